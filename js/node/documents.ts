// Reads the inputs that are not databases.

import { core } from '../core.js';
import { type Cache, isSettled } from './cache.js';
import { closing, type OnRead, openFile, quietly, stampOf, statsOf } from './files.js';
import type { DiskInput } from './find.js';

export interface Document {
  input: DiskInput;
  size: number;
  /** It can be read only once. */
  isPipe: boolean;
  /** Changes whenever the file does. `undefined` if the file changed too recently for its timestamps to be trusted. */
  stamp: string | undefined;
}

/** Smaller files are not cached: parsing them is as fast as reading a cache entry. */
const MIN_CACHED_BYTES = 16_384;

export function documentOf(input: DiskInput): Document {
  const stats = quietly(() => statsOf(input.file.path));
  const stamp = stats?.isFile() && isSettled(stats) ? stampOf(stats) : undefined;
  return { input, size: Number(stats?.size ?? 0), isPipe: !!stats && !stats.isFile() && !stats.isDirectory(), stamp };
}

export function cachedDocument(document: Document, cache: Cache | undefined, lazy = false): core.CoreInput | undefined {
  const store = storeOf(document, cache);
  return store && core.CoreInput.ofCachedFile(store, lazy);
}

/** Reads the file itself, and keeps the result in the cache. */
export function readDocument(
  document: Document,
  cache: Cache | undefined,
  measures: boolean,
  onRead?: OnRead,
): core.CoreInput {
  // A pipe cannot be read again if causes are asked for later.
  const [parsed, store] = [parse(document.input, measures || document.isPipe, onRead), storeOf(document, cache)];
  if (store) parsed.storeFile(store);
  return parsed;
}

function storeOf({ input, size, stamp }: Document, cache: Cache | undefined) {
  return stamp && size >= MIN_CACHED_BYTES ? cache?.storeFor(input.file.path, () => stamp) : undefined;
}

function parse(
  { file: { path }, onlyIfFamiliar = false }: DiskInput,
  measures: boolean,
  onRead?: OnRead,
): core.CoreInput {
  try {
    return closing(openFile(path, onRead), (file) => core.CoreInput.ofFile(path, file, onlyIfFamiliar, measures));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return core.CoreInput.ofUnreadable(path, error.message);
  }
}
