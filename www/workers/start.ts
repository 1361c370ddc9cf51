import { type Remote, wrap } from 'comlink';

export interface Started<Api> {
  /** Rejects if the worker does not start, or is stopped first. */
  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export function startWorker<Api>(name: 'ledger' | 'reader'): Started<Api> {
  // A worker that is started from a URL has whatever policy its host sends. One from a blob has the page's.
  const source = `import ${JSON.stringify(new URL(`${name}.worker.js`, import.meta.url))};`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { type: 'module' });
  const api = wrap<Api>(worker);
  const waiting = new Set<(reason: Error) => void>();
  let ending: Error | undefined;
  const end = (reason: Error) => {
    ending = reason;
    worker.terminate();
    for (const reject of waiting) reject(reason);
  };
  worker.onerror = () => end(new Error('A part of the page could not be loaded. Check its server, and reload.'));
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
