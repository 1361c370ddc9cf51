// Reads the files that were found.

import { statSync } from 'node:fs';
import { core } from '../core.js';
import { toHostDatabase } from '../sources.js';
import { Cache } from './cache.js';
import { closing, DatabaseOnDisk, type OnRead, openFile } from './files.js';
import type { DiskInput } from './find.js';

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
  return closing(new DatabaseOnDisk(path, onRead), (onDisk) => {
    const database = toHostDatabase(onDisk);
    return cache && !sessionsOnly
      ? core.CoreFacts.ofRememberedDatabase(path, database, cache.memoryOf(path))
      : core.CoreFacts.ofDatabase(path, database, sessionsOnly);
  });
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
  const paths = inputs.flatMap(({ file, isDatabase }) => (isDatabase ? [file.path, `${file.path}-wal`] : [file.path]));
  const totalBytes = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  let bytesRead = 0;
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}
