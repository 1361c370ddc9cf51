// Reads the usage that `devin-ledger web` sends: all of it at first, and later what has changed.

import type { InputHead, ServedConfig, UsageEnd, UsageLine } from '../../js/web/protocol.js';
import type { OnProgress, ReadInput, Source } from './inputs.js';
import { SERVER_GONE } from './served-source.js';

const NAME = "This machine's Devin data";

export interface ServedUpdate extends UsageEnd {
  /** A part has no bytes if the page has them already. */
  inputs: { head: InputHead; parts: { id: string; bytes: Uint8Array | undefined }[] }[];
}

/** The server said why it could not read. */
export class ServerFailure extends Error {}

/** `url` is that of the server's usage. */
export async function readServed(
  url: string,
  onProgress: OnProgress,
): Promise<{ source: Source; config: ServedConfig | undefined }> {
  const response = await fetch(url).catch(() => undefined);
  const update = await readUpdate(response, (line) => line?.type === 'progress' && onProgress(line));
  const { version, config } = update;
  return { source: { path: NAME, name: NAME, kind: 'served', inputs: updated([], update), version }, config };
}

/** `onHeard` is called with no argument for each chunk, and with each complete line. */
export async function readUpdate(
  response: Response | undefined,
  onHeard: (line?: UsageLine) => void,
): Promise<ServedUpdate> {
  const inputs: ServedUpdate['inputs'] = [];
  let end: UsageEnd | undefined;
  for await (const line of usageLines(response, onHeard)) {
    onHeard(line);
    if (line.type === 'failure') throw new ServerFailure(line.message);
    if (line.type === 'end') end = line;
    if (line.type !== 'input') continue;
    inputs.push({
      head: line.head,
      parts: line.parts.map(({ id, facts: encoded }) => ({ id, bytes: decode(encoded) })),
    });
  }
  if (!end) throw new Error(`${SERVER_GONE}.`);
  return { ...end, inputs };
}

/** An input that has not changed stays the same object. */
export function updated(inputs: ReadInput[], update: ServedUpdate): ReadInput[] {
  const byPath = new Map(update.isWhole ? [] : inputs.map((input) => [input.path, input]));
  for (const path of update.removed) byPath.delete(path);
  for (const { head, parts } of update.inputs) {
    const old = byPath.get(head.path);
    const known = new Map(old?.partIds?.map((id, index) => [id, old.encoded[index]]));
    // The core refuses a part with no bytes.
    const encoded = parts.map(({ id, bytes }) => bytes ?? known.get(id) ?? new Uint8Array());
    byPath.set(head.path, { ...head, encoded, partIds: parts.map(({ id }) => id) });
  }
  return [...byPath.values()];
}

/** Ends early if the server does. */
async function* usageLines(response: Response | undefined, onText: () => void): AsyncGenerator<UsageLine> {
  const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
  const next = async () => (await reader?.read().catch(() => undefined))?.value;
  let unfinished = '';
  for (let text = await next(); text !== undefined; text = await next()) {
    onText();
    const [first, ...lines] = text.split('\n');
    unfinished += first;
    for (const line of lines) {
      yield JSON.parse(unfinished);
      unfinished = line;
    }
  }
}

function decode(base64: string | undefined): Uint8Array | undefined {
  if (base64 === undefined) return undefined;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
