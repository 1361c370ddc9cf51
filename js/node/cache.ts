// The cache on disk: a private folder that can be deleted at any time. A failure here costs only time, and is ignored.

import { type BigIntStats, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CacheStore } from '../cache-store.js';
import { CORE_HASH } from '../generated/core-hash.js';
import { companionPaths } from '../layout.js';
import { closing, openFile, quietly, stampOf, statsOf } from './files.js';
import type { DiskInput } from './find.js';
import { cacheFolder } from './locations.js';

const DAY_MS = 86_400_000;
const MAX_ENTRY_AGE_MS = 30 * DAY_MS;
const ENTRY_NAME = /^[0-9a-f]{16}\.\w+$/;

export class Cache {
  readonly #folder = cacheFolder();
  #isPrepared = false;
  readonly #build: string;
  /** An empty entry, written whenever old ones are removed. */
  readonly #mark: string;

  /** Readings that measure text have entries of their own, so that no other report loads them. */
  constructor(measures = false) {
    this.#build = `${CORE_HASH} ${measures ? 'measured' : 'counted'}`;
    this.#mark = join(this.#folder, `${nameFor(this.#build)}.pruned`);
  }

  /** Whether the cache is cold for this build and kind of entry, so that every input will probably be parsed. */
  isNew(): boolean {
    return !existsSync(this.#mark);
  }

  storeFor(path: string, stamp: () => string | undefined): CacheStore {
    const key = `${this.#build} ${path}`;
    const prefix = join(this.#folder, nameFor(key));
    return {
      key,
      stamp,
      mainStamp: () => settledStamp([path]),
      read: (name) => quietly(() => readEntry(`${prefix}.${name}`)),
      write: (name, bytes) => {
        quietly(() => this.#prepare());
        quietly(() => writeFileSync(`${prefix}.${name}`, bytes, { mode: 0o600 }));
      },
    };
  }

  /** Makes the folder, and once a day removes old entries, whose files may be long gone. */
  #prepare(): void {
    if (this.#isPrepared) return;
    this.#isPrepared = true;
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const ageOf = (path: string) => Date.now() - (quietly(() => statSync(path).mtimeMs) ?? 0);
    if (ageOf(this.#mark) < DAY_MS) return;
    writeFileSync(this.#mark, '\n', { mode: 0o600 });
    for (const name of readdirSync(this.#folder)) {
      const path = join(this.#folder, name);
      if (ENTRY_NAME.test(name) && ageOf(path) > MAX_ENTRY_AGE_MS) rmSync(path, { force: true });
    }
  }
}

/** One buffer is reused for all entries, to avoid allocation and garbage collection. */
let scratch = Buffer.alloc(0);

function readEntry(path: string): Buffer {
  return closing(openFile(path), (file) => {
    if (scratch.length < file.size) scratch = Buffer.allocUnsafeSlow(2 * file.size);
    const bytes = scratch.subarray(0, file.size);
    return bytes.subarray(0, file.read(bytes, 0));
  });
}

/** The file, and a database's WAL and journal. */
export function filesOf({ file: { path }, isDatabase }: DiskInput): string[] {
  return isDatabase ? [path, ...Object.values(companionPaths(path))] : [path];
}

/** A stamp that changes whenever one of the files does. `undefined` if one changed too recently: see `isSettled`. */
export function settledStamp(paths: string[]): string | undefined {
  const files = paths.map((path) => quietly(() => statsOf(path)));
  return files.every((stats) => !stats || isSettled(stats)) ? files.map(stampOf).join() : undefined;
}

/**
 * Whether the last change is over one file system clock tick old. Until then, a write may not change the timestamps.
 */
export function isSettled({ ctimeMs, mtimeMs, mtimeNs }: BigIntStats): boolean {
  const tickMs = mtimeNs % 1_000_000_000n === 0n ? 2100 : 30;
  return [ctimeMs, mtimeMs].every((time) => Math.abs(Date.now() - Number(time)) > tickMs);
}

/** A simple hash, since node:crypto is slow to load. A collision only causes cache misses. */
function nameFor(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 127 + text.charCodeAt(index)) % 70_368_744_177_643;
  return hash.toString(16).padStart(16, '0');
}
