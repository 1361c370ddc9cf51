// Asks `devin-ledger web` for what has changed, and finds it again when it has been restarted.

import { HANDOVER_HEADER, HANDOVER_IV_BYTES, HEARTBEAT_MS, ROUTES, type UsageLine } from '../../js/web/protocol.js';
import { readUpdate, type ServedUpdate } from '../workers/read-served.js';
import { ask } from './ledger.js';

/** A timeout, since a dead tunnel or a suspended server goes silent without closing the connection. */
const SILENCE_MS = 5 * HEARTBEAT_MS;

let root = new URL('.', import.meta.url);

/** What answers on the page's port is not a run of the same command. */
export class OtherServer extends Error {}

export function usageUrl(query: Record<string, string> = {}): string {
  const url = new URL(ROUTES.usage, root);
  url.search = String(new URLSearchParams(query));
  return url.href;
}

interface Question {
  /** The version that the page has. */
  after: string;
  /** Whether to wait for a newer one. */
  waits: boolean;
  handoverKey: string | undefined;
  signal: AbortSignal;
  /** Is called each time that the server says that there is nothing newer. */
  onCurrent(): void;
}

export async function fetchUpdate(question: Question): Promise<ServedUpdate> {
  const { after, waits, handoverKey, signal, onCurrent } = question;
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onHeard = (line?: UsageLine) => {
    if (line?.type === 'end' || (line?.type === 'heartbeat' && waits)) onCurrent();
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  const request = () =>
    fetch(usageUrl({ after, ...(waits && { wait: '1' }) }), { signal: AbortSignal.any([signal, silence.signal]) });
  try {
    onHeard();
    const response = await request();
    if (response.status !== 403) return await readUpdate(response, onHeard);
    await moveTo(await unseal(response.headers.get(HANDOVER_HEADER), handoverKey));
    return await readUpdate(await request(), onHeard);
  } finally {
    clearTimeout(timer);
  }
}

async function moveTo(path: string): Promise<void> {
  root = new URL(path, root);
  // Update the URL, so that a reload works too.
  history.replaceState(history.state, '', root + location.hash);
  await ask((ledger) => ledger.useServer(root.href));
}

async function unseal(sealedRoot: string | null, handoverKey: string | undefined): Promise<string> {
  try {
    const sealed = fromHex(sealedRoot ?? '');
    const key = await crypto.subtle.importKey('raw', fromHex(handoverKey ?? ''), 'AES-GCM', false, ['decrypt']);
    const [iv, content] = [sealed.slice(0, HANDOVER_IV_BYTES), sealed.slice(HANDOVER_IV_BYTES)];
    return new TextDecoder().decode(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, content));
  } catch (cause) {
    throw new OtherServer('It is another run.', { cause });
  }
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
