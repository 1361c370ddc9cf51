// Reads the inputs that are not databases.

import { core } from '../core.js';
import { type Cache, keyOf } from './cache.js';
import { closing, type OnRead, openFile, quietly, statsOf } from './files.js';
import type { DiskInput } from './find.js';

export interface Document {
  input: DiskInput;
  size: number;
  /** It can be read only once. */
  isPipe: boolean;
  /** What it is cached under, if it may be. */
  key: string | undefined;
}

/** A smaller file is read as quickly as its entry. */
const MIN_CACHED_BYTES = 16_384;

export function documentOf(input: DiskInput, mayCache: boolean): Document {
  const { path } = input.file;
  const stats = quietly(() => statsOf(path));
  const key = mayCache && stats?.isFile() ? keyOf(path, stats) : undefined;
  return { input, size: Number(stats?.size ?? 0), isPipe: !!stats && !stats.isFile() && !stats.isDirectory(), key };
}

export function readDocument(
  { input, size, key }: Document,
  cache: Cache,
  onRead?: OnRead,
  onMiss?: () => void,
): core.CoreFacts {
  const read = () => {
    if (size >= MIN_CACHED_BYTES) onMiss?.();
    return readFile(input, onRead);
  };
  return key === undefined || size < MIN_CACHED_BYTES ? read() : cache.factsOf(input.file.path, key, read);
}

function readFile({ file: { path }, onlyIfFamiliar = false }: DiskInput, onRead?: OnRead): core.CoreFacts {
  try {
    return closing(openFile(path, onRead), (file) => core.CoreFacts.ofFile(path, file, onlyIfFamiliar));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return core.CoreFacts.ofUnreadable(path, error.message);
  }
}
