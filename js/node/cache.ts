// Keeps what the core read of each file, in a private folder that can be deleted at any time.
// The core checks every entry, so a torn or stale one is only a miss, and no failure here is worth a word.

import { type BigIntStats, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { core } from '../core.js';
import { CORE_HASH } from '../generated/core-hash.js';
import { type OpenFile, openFile, quietly, stampOf, statsOf } from './files.js';
import { cacheFolder } from './locations.js';

const DAY_MS = 86_400_000;
const MAX_ENTRY_AGE_MS = 30 * DAY_MS;
const ENTRY_NAME = /^[0-9a-f]{16}\.\w+$/;
const PRUNED_MARK = 'pruned';

export class Cache {
  readonly #folder = cacheFolder();
  readonly #opened: (OpenFile | undefined)[] = [];
  #isPrepared = false;

  /** The facts of a file, from the cache or else from `read`. */
  factsOf(path: string, key: string, read: () => core.CoreFacts): core.CoreFacts {
    const kept = quietly(() => readFileSync(this.#entryPath(path, 'file')));
    const cached = kept && core.CoreFacts.fromCache(key, kept);
    if (cached) return cached;
    const facts = read();
    const bytes = facts.toCache(key);
    if (bytes) this.#store(path, 'file', bytes);
    return facts;
  }

  /** The `Memory` of src/cache/entry.rs. The entries that it opens stay open until `close`. */
  memoryOf(path: string): object {
    return {
      key: `${CORE_HASH} ${path}`,
      open: (entry: string) => {
        this.#opened.push(quietly(() => openFile(this.#entryPath(path, entry))));
        return this.#opened.at(-1);
      },
      write: (entry: string, bytes: Uint8Array, append: boolean) => this.#store(path, entry, bytes, append),
      stamp: () =>
        quietly(() => {
          const files = [statsOf(path), statsOf(`${path}-wal`)];
          return files.every((stats) => !stats || isSettled(stats)) ? files.map(stampOf).join() : undefined;
        }),
    };
  }

  close(): void {
    for (const file of this.#opened.splice(0)) file?.close();
  }

  #store(path: string, entry: string, bytes: Uint8Array, append = false): void {
    quietly(() => this.#prepare());
    quietly(() => writeFileSync(this.#entryPath(path, entry), bytes, { mode: 0o600, flag: append ? 'a' : 'w' }));
  }

  #entryPath(path: string, entry: string): string {
    return join(this.#folder, `${nameFor(`${CORE_HASH} ${path}`)}.${entry}`);
  }

  /** Makes the folder, and once a day removes old entries, whose files may be long gone. */
  #prepare(): void {
    if (this.#isPrepared) return;
    this.#isPrepared = true;
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const ageOf = (name: string) => Date.now() - (quietly(() => statSync(join(this.#folder, name)).mtimeMs) ?? 0);
    if (ageOf(PRUNED_MARK) < DAY_MS) return;
    writeFileSync(join(this.#folder, PRUNED_MARK), '\n', { mode: 0o600 });
    for (const name of readdirSync(this.#folder)) {
      if (ENTRY_NAME.test(name) && ageOf(name) > MAX_ENTRY_AGE_MS) rmSync(join(this.#folder, name), { force: true });
    }
  }
}

/** Changes whenever the file does. There is none while a change could still go unnoticed. */
export function keyOf(path: string, stats: BigIntStats): string | undefined {
  return isSettled(stats) ? `${CORE_HASH} ${stampOf(stats)} ${path}` : undefined;
}

/** Two paths may share a name: each then finds the other's entry stale. node:crypto is too slow to load. */
function nameFor(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 127 + text.charCodeAt(index)) % 70_368_744_177_643;
  return hash.toString(16).padStart(16, '0');
}

/** Whether any further write must change the file's times. Within one tick of the file system's clock it need not. */
function isSettled({ ctimeMs, mtimeMs, mtimeNs }: BigIntStats): boolean {
  const tickMs = mtimeNs % 1_000_000_000n === 0n ? 2100 : 30;
  return [ctimeMs, mtimeMs].every((time) => Math.abs(Date.now() - Number(time)) > tickMs);
}
