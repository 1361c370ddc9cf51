import { ROUTES, type UsageLine } from '../../js/web/protocol.js';
import type { Batch, OnProgress, ReadInput } from './inputs.js';
import { SERVER_GONE, servedUrl } from './served-source.js';

export async function readServed(onProgress: OnProgress): Promise<Batch> {
  const inputs: ReadInput[] = [];
  for await (const line of usageLines()) {
    if (line.type === 'failure') throw new Error(line.message);
    if (line.type === 'end')
      return { inputs, notes: line.notes, settings: line.settings, accountPrices: line.accountPrices };
    if (line.type === 'progress') onProgress(line);
    else
      inputs.push({ path: line.path, origin: line.origin, isDatabase: line.isDatabase, encoded: decode(line.facts) });
  }
  throw new Error(`${SERVER_GONE}.`);
}

/** Ends early if the server does. */
async function* usageLines(): AsyncGenerator<UsageLine> {
  const response = await fetch(servedUrl(ROUTES.usage)).catch(() => undefined);
  const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
  const next = async () => (await reader?.read().catch(() => undefined))?.value;
  let unfinished = '';
  for (let text = await next(); text !== undefined; text = await next()) {
    const [first, ...lines] = text.split('\n');
    unfinished += first;
    for (const line of lines) {
      yield JSON.parse(unfinished);
      unfinished = line;
    }
  }
}

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
