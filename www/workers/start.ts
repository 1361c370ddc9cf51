// Starts the page's workers from blobs, which inherit the page's Content Security Policy. A worker started from a URL
// would get whatever policy the host sends.

import { type Remote, wrap } from 'comlink';
import type { LedgerApi } from './ledger.worker.js';
import type { Reader } from './reader.worker.js';

const NOT_LOADED = 'A part of the page could not be loaded. Check its server, and reload.';

export interface Started<Api> {
  /** Rejects if the worker does not start, or is stopped first. */
  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export function startLedger(): Started<LedgerApi> {
  return startWorker(scriptUrl(`import ${JSON.stringify(new URL('ledger.worker.js', import.meta.url))};`));
}

/** Each reading has a worker of its own. The script is fetched with the page, as the server may be gone by then. */
const readerUrl = fetch(new URL('reader.worker.js', import.meta.url))
  .then(async (response) => (response.ok ? scriptUrl(await response.text()) : undefined))
  .catch(() => undefined);

export async function startReader(): Promise<Started<Reader>> {
  const url = await readerUrl;
  if (!url) throw new Error(NOT_LOADED);
  return startWorker(url);
}

function scriptUrl(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
}

function startWorker<Api>(url: string): Started<Api> {
  const worker = new Worker(url, { type: 'module' });
  const api = wrap<Api>(worker);
  const waiting = new Set<(reason: Error) => void>();
  let ending: Error | undefined;
  const end = (reason: Error) => {
    ending = reason;
    worker.terminate();
    for (const reject of waiting) reject(reason);
  };
  worker.onerror = () => end(new Error(NOT_LOADED));
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (ending) throw ending;
        waiting.add(reject);
        question(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: () => end(new DOMException('Cancelled.', 'AbortError')),
  };
}
