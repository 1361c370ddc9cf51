// Reads the files that were found.

import { core } from '../core.js';
import { Cache } from './cache.js';
import { closing, DatabaseOnDisk, type OnRead, openFile, quietly, statsOf } from './files.js';
import type { DiskInput } from './find.js';
import { Helper } from './helper.js';

export interface Progress {
  bytesRead: number;
  totalBytes: number;
}

export interface Reading {
  /** Whether to pass over the messages of databases. */
  sessionsOnly: boolean;
  cache: boolean;
  onProgress: ((progress: Progress) => void) | undefined;
}

/**
 * Hands over the facts of each input in turn. `take` must add them to a ledger, or free them.
 * @internal
 */
export async function readFacts(
  inputs: readonly DiskInput[],
  reading: Reading,
  take: (input: DiskInput, facts: core.CoreFacts) => void,
): Promise<void> {
  const onRead = reading.onProgress && countBytes(inputs, reading.onProgress);
  const cache = reading.cache ? new Cache() : undefined;
  for (const input of inputs) {
    const { path } = input.file;
    const read = () => readFile(input, onRead);
    take(input, input.isDatabase ? readDatabase(path, reading, cache, onRead) : (cache?.factsOf(path, read) ?? read()));
  }
}

function readDatabase(path: string, { sessionsOnly }: Reading, cache?: Cache, onRead?: OnRead): core.CoreFacts {
  const [onDisk, helper] = [new DatabaseOnDisk(path, onRead), new Helper(path, onRead)];
  const database = { open: () => onDisk.open(), stamp: () => onDisk.stamp(), helper };
  const memory = sessionsOnly ? undefined : cache?.memoryOf(path);
  try {
    return memory
      ? core.CoreFacts.ofRememberedDatabase(path, database, memory)
      : core.CoreFacts.ofDatabase(path, database, sessionsOnly);
  } finally {
    for (const open of [onDisk, helper, memory]) open?.close();
  }
}

function readFile({ file: { path }, onlyIfFamiliar = false }: DiskInput, onRead?: OnRead): core.CoreFacts {
  try {
    return closing(openFile(path, onRead), (file) => core.CoreFacts.ofFile(path, file, onlyIfFamiliar));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return core.CoreFacts.ofUnreadable(path, error.message);
  }
}

function countBytes(inputs: readonly DiskInput[], onProgress: (progress: Progress) => void): OnRead {
  const totalBytes = totalSize(inputs);
  let bytesRead = 0;
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}

export function totalSize(inputs: readonly DiskInput[]): number {
  const paths = inputs.flatMap(({ file, isDatabase }) => (isDatabase ? [file.path, `${file.path}-wal`] : [file.path]));
  return paths.reduce((sum, path) => sum + Number(quietly(() => statsOf(path)?.size) ?? 0), 0);
}
