import type { UsageLine } from '../../js/web/protocol.js';
import type { OnProgress, ReadInput, ServedConfig, Source } from './inputs.js';
import { SERVER_GONE } from './served-source.js';

const NAME = "This machine's Devin data";

/** `url` is that of the server's usage. */
export async function readServed(
  url: string,
  onProgress: OnProgress,
): Promise<{ source: Source; config: ServedConfig }> {
  const inputs: ReadInput[] = [];
  for await (const line of usageLines(url)) {
    if (line.type === 'failure') throw new Error(line.message);
    if (line.type === 'end') return { source: { path: NAME, name: NAME, kind: 'served', inputs }, config: line };
    if (line.type === 'progress') {
      onProgress(line);
    } else {
      const { path, origin, isDatabase, isDevins, facts } = line;
      inputs.push({ path, origin, isDatabase, isDevins, encoded: decode(facts) });
    }
  }
  throw new Error(`${SERVER_GONE}.`);
}

/** Ends early if the server does. */
async function* usageLines(url: string): AsyncGenerator<UsageLine> {
  const response = await fetch(url).catch(() => undefined);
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
