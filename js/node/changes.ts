// Keeps a ledger up to date with its files. File events make that prompt, but some file systems lose them, so the files
// that are likeliest to change are also polled often, and all of them now and then.

import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { filesOf, settledStamp } from './cache.js';
import { quietly, statsOf } from './files.js';
import type { LocalLedger } from './local-ledger.js';
import { devinCacheFolder } from './locations.js';

const POLL_MS = 500;
/** Debounces the many events of one commit. It also lets the file's stamp settle, so that it is read only once. */
const SETTLE_MS = 35;
/** The pause between full scans is `pauseFactor` times the length of a scan, within these limits. */
const FULL_SCAN = { pauseFactor: 300, minPauseMs: 2000, maxPauseMs: 30_000 };
const MAX_POLLED_DOCUMENTS = 8;
/** The file store has a folder for each session. */
const MAX_WATCHED_FOLDERS = 24;

export class ChangeFollower {
  readonly #ledger: LocalLedger;
  /** By inode and path, since a folder that was replaced needs a new watcher. */
  readonly #watchers = new Map<string, FSWatcher | undefined>();
  #polledPaths: string[] = [];
  #polledStamp: string | undefined;
  #hasEvent = false;
  #wake: (() => void) | undefined;
  #lastScanAt = 0;
  #pauseMs = FULL_SCAN.minPauseMs;

  constructor(ledger: LocalLedger) {
    this.#ledger = ledger;
    this.#follow();
  }

  /** Waits for an event, or else for the next poll, and refreshes the ledger if its files may have changed. */
  async next(signal: AbortSignal | undefined): Promise<void> {
    if (!this.#hasEvent) await this.#sleep(signal);
    if (this.#hasEvent) await pause(SETTLE_MS);
    if (signal?.aborted) return;
    const stamp = settledStamp(this.#polledPaths);
    // The wall clock, since timers stand still while a laptop sleeps.
    const isDue = Math.abs(Date.now() - this.#lastScanAt) > this.#pauseMs;
    if (!this.#hasEvent && !isDue && stamp !== undefined && stamp === this.#polledStamp) return;
    [this.#hasEvent, this.#polledStamp] = [false, stamp];
    this.#scan();
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher?.close();
    this.#watchers.clear();
  }

  #scan(): void {
    const [start, { revision }] = [Date.now(), this.#ledger];
    this.#ledger.refresh();
    this.#follow();
    this.#lastScanAt = Date.now();
    if (this.#ledger.revision !== revision) return;
    const { pauseFactor, minPauseMs, maxPauseMs } = FULL_SCAN;
    this.#pauseMs = Math.min(Math.max((this.#lastScanAt - start) * pauseFactor, minPauseMs), maxPauseMs);
  }

  /**
   * Chooses what to poll and watch. A new set of paths changes the stamp, so the next poll rescans and misses nothing.
   */
  #follow(): void {
    const { diskInputs, locations, sidePaths } = this.#ledger;
    const databases = diskInputs.filter(({ isDatabase }) => isDatabase);
    const documents = diskInputs.filter(({ isDatabase }) => !isDatabase).reverse();
    const ofInputs = [...databases, ...documents].map(({ file }) => dirname(file.path));
    const existing = locations.filter(({ exists }) => exists).map(({ path }) => path);
    const folders = [...new Set([...existing, ...ofInputs])].slice(0, MAX_WATCHED_FOLDERS);
    const files = [...databases, ...documents.slice(0, MAX_POLLED_DOCUMENTS)].flatMap(filesOf);
    const places = [...locations.map(({ path }) => path), ...folders, devinCacheFolder()];
    this.#polledPaths = [...new Set([...files, ...places, ...sidePaths])].sort();

    const wanted = new Map(folders.map((path) => [`${quietly(() => statsOf(path)?.ino)} ${path}`, path]));
    for (const [key, watcher] of this.#watchers) {
      if (!wanted.has(key) && this.#watchers.delete(key)) watcher?.close();
    }
    for (const [key, path] of wanted) if (!this.#watchers.has(key)) this.#watchers.set(key, this.#watch(path));
  }

  /** The system may be out of watchers, or have none for this file system. The polls still find every change. */
  #watch(path: string): FSWatcher | undefined {
    const onEvent = () => {
      this.#hasEvent = true;
      this.#wake?.();
    };
    return quietly(() => watch(path, { persistent: false }, onEvent).on('error', onEvent));
  }

  #sleep(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const timer = setTimeout(wake, signal?.aborted ? 0 : POLL_MS);
      signal?.addEventListener('abort', wake);
      this.#wake = wake;
    });
  }
}
