// Reads the files that were found.

import { statSync } from 'node:fs';
import { core } from '../core.js';
import { Cache } from './cache.js';
import { closing, DatabaseOnDisk, type OnRead, openFile } from './files.js';
import type { DiskInput } from './find.js';
import { Helper } from './helper.js';

/** An entry is all calls, and a file mostly text that is stepped over. */
const WORK_PER_CACHED_BYTE = 8;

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

/** Whether reading the inputs looks like more work than reading `limit` bytes afresh. */
export function isMoreWorkThan(limit: number, inputs: readonly DiskInput[], useCache: boolean): boolean {
  const cache = useCache ? new Cache() : undefined;
  let work = 0;
  return inputs.some((input) => {
    const { size, changedAt } = measure(input);
    const entrySize = cache?.likelyEntrySize(input.file.path, input.isDatabase ?? false, changedAt);
    work += entrySize === undefined ? size : entrySize * WORK_PER_CACHED_BYTE;
    return work > limit;
  });
}

function countBytes(inputs: readonly DiskInput[], onProgress: (progress: Progress) => void): OnRead {
  const totalBytes = inputs.reduce((sum, input) => sum + measure(input).size, 0);
  let bytesRead = 0;
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}

function measure({ file: { path }, isDatabase }: DiskInput): { size: number; changedAt: number } {
  try {
    const [main, wal] = [statSync(path), isDatabase ? statSync(`${path}-wal`, { throwIfNoEntry: false }) : undefined];
    return { size: main.size + (wal?.size ?? 0), changedAt: Math.max(main.ctimeMs, wal?.ctimeMs ?? 0) };
  } catch {
    return { size: 0, changedAt: 0 };
  }
}
