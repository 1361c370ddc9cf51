// Reads a file that `devin-ledger web` serves. The core reads synchronously, which in a worker only XHR can.

import { companionPaths } from '../../js/layout.js';
import type { ByteSource, LiveDatabase } from '../../js/sources.js';
import { type FileState, MAX_READ_BYTES, ROUTES } from '../../js/web/protocol.js';
import { buffered } from './buffered.js';

export const SERVER_GONE = 'devin-ledger web has stopped. Start it again';

let root = import.meta.url;

/** For when a new run has taken over. */
export function useServer(url: string): void {
  root = url;
}

function servedUrl(route: string, query: Record<string, string>): URL {
  return new URL(`${route}?${new URLSearchParams(query)}`, root);
}

/** An unavailable file gives a source that throws when read, so that the core reports the error. */
export function servedFile(path: string): ByteSource {
  try {
    return openServed(path);
  } catch (error) {
    const read = () => {
      throw error;
    };
    return { size: 1, read };
  }
}

function openServed(path: string): ByteSource {
  const { size } = stateOf(path);
  if (size === null) throw new Error('it is no longer there');
  return buffered(size, (start, end) => bytesOf(path, start, end - start));
}

export function servedDatabase(path: string): LiveDatabase {
  const { wal, journal } = companionPaths(path);
  return {
    open: () => ({ main: openServed(path), wal: servedCompanion(wal), journal: servedCompanion(journal) }),
    stamp: () => stateOf(path).stamp,
  };
}

/** Unbuffered, since the core rereads the header to see whether Devin has reset the file. */
function servedCompanion(path: string): ByteSource | undefined {
  const { size } = stateOf(path);
  const read = (into: Uint8Array, offset: number) => {
    const bytes = new Uint8Array(bytesOf(path, offset, Math.min(into.length, MAX_READ_BYTES)));
    into.set(bytes);
    return bytes.length;
  };
  return size === null ? undefined : { size, read };
}

function stateOf(path: string): FileState {
  return JSON.parse(new TextDecoder().decode(get(servedUrl(ROUTES.state, { path }))));
}

function bytesOf(path: string, offset: number, length: number): ArrayBuffer {
  return get(servedUrl(ROUTES.bytes, { path, offset: String(offset), length: String(length) }));
}

function get(url: URL): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.responseType = 'arraybuffer';
  try {
    request.send();
  } catch (cause) {
    throw new Error(SERVER_GONE, { cause });
  }
  if (request.status !== 200) throw new Error(new TextDecoder().decode(request.response));
  return request.response;
}
