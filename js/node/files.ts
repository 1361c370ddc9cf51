// Files on disk, as the core reads them. They are opened for reading only, and never locked.

import {
  type BigIntStats,
  closeSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { companionPaths } from '../layout.js';
import { type ByteSource, type DatabaseFiles, type LiveDatabase, toByteSource } from '../sources.js';

/** Is told the number of bytes of each read. */
export type OnRead = (bytes: number) => void;

export interface OpenFile extends ByteSource {
  close(): void;
}

export function openFile(path: string, onRead?: OnRead): OpenFile {
  const descriptor = openSync(path, 'r');
  try {
    const stats = fstatSync(descriptor);
    const close = () => closeSync(descriptor);
    // A pipe has no size and no offsets.
    if (!stats.isFile()) return { ...toByteSource(readFileSync(descriptor)), close };
    const read = (into: Uint8Array, offset: number) => {
      const count = readSync(descriptor, into, 0, into.length, offset);
      onRead?.(count);
      return count;
    };
    return { size: stats.size, read, close };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

export function openFileIfExists(path: string, onRead?: OnRead): OpenFile | undefined {
  try {
    return openFile(path, onRead);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Closes a file or a database after `use`. */
export function closing<Open extends { close(): void } | undefined, T>(open: Open, use: (open: Open) => T): T {
  try {
    return use(open);
  } finally {
    open?.close();
  }
}

/** Returns `undefined` if `attempt` throws. Use it only where a failure cannot affect the report. */
export function quietly<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export function statsOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Changes whenever the file does. */
export function stampOf(stats: BigIntStats | undefined): string {
  return stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join(' ') : 'missing';
}

/** A database, with its WAL or its journal. Nothing is opened until the core asks. */
export class DatabaseOnDisk implements LiveDatabase {
  readonly #path: string;
  readonly #onRead: OnRead | undefined;
  #opened: (OpenFile | undefined)[] = [];

  constructor(path: string, onRead?: OnRead) {
    this.#path = path;
    this.#onRead = onRead;
  }

  open(): DatabaseFiles {
    this.close();
    const main = openFile(this.#path, this.#onRead);
    this.#opened.push(main);
    const paths = companionPaths(this.#path);
    const wal = openFileIfExists(paths.wal, this.#onRead);
    this.#opened.push(wal);
    const journal = openFileIfExists(paths.journal, this.#onRead);
    this.#opened.push(journal);
    return { main, wal, journal };
  }

  stamp(): string {
    return stampOf(statsOf(this.#path));
  }

  close(): void {
    for (const file of this.#opened.splice(0)) file?.close();
  }
}

/** With links resolved. A path that cannot be resolved stays as it is. */
export function realPathOf(path: string): string {
  return quietly(() => realpathSync(path)) ?? path;
}
