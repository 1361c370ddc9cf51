// The state folder's files: private, versioned, replaced atomically, and shared by several servers through locks.

import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { isMissing } from '../node/files.js';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
const RECORD_VERSION = 1;
const LOCK_RETRY_MS = 25;
/** A lock that its holder has not renewed for this long was left by a killed process. */
const LOCK_OPTIONS = { stale: 10_000, update: 2000, realpath: false };

export type Log = (message: string) => void;

export function privateFolder(...parts: string[]): string {
  const path = join(...parts);
  mkdirSync(path, { recursive: true, mode: PRIVATE_FOLDER });
  chmodSync(path, PRIVATE_FOLDER);
  return path;
}

/** A file name for texts that callers choose. */
export function digest(...texts: string[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 40);
}

export function writeRecord(path: string, record: object): void {
  writePrivately(path, JSON.stringify({ version: RECORD_VERSION, ...record }));
}

/** The rename alone keeps a killed process from leaving half a file. A flush would stall every job for the disk. */
export function writePrivately(path: string, content: string | Buffer): void {
  writeFileAtomic.sync(path, content, { mode: PRIVATE_FILE, fsync: false });
}

/** A record that is damaged, or of another version, is logged and counts as missing. */
export function readRecord<Shape>(path: string, log: Log): Shape | undefined {
  try {
    const { version, ...record } = JSON.parse(readFileSync(path, 'utf8')) ?? {};
    if (version === RECORD_VERSION) return record;
    log(`${path} has version ${version}, and is passed over. Update devin-ledger to read it.`);
  } catch (error) {
    if (error instanceof SyntaxError) log(`${path} is damaged, and is passed over. It can be deleted.`);
    else if (!isMissing(error)) throw error;
  }
  return undefined;
}

/** Named locks, which hold across the processes that share a folder. */
export class Locks {
  readonly #folder: string;
  readonly #log: Log;

  constructor(folder: string, log: Log) {
    this.#folder = privateFolder(folder);
    this.#log = log;
  }

  async holding<T>(name: string, use: () => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    const release = await this.#acquire(name, signal);
    try {
      return await use();
    } finally {
      await release().catch(() => {});
    }
  }

  isHeld(name: string): Promise<boolean> {
    return lockfile.check(this.#pathOf(name), LOCK_OPTIONS);
  }

  async #acquire(name: string, signal: AbortSignal | undefined): Promise<() => Promise<void>> {
    // The default is to throw, which would end the server whenever the machine wakes from sleep.
    const onCompromised = () => this.#log(`The lock on ${name} was lost, perhaps while the machine slept.`);
    for (;;) {
      signal?.throwIfAborted();
      try {
        return await lockfile.lock(this.#pathOf(name), { ...LOCK_OPTIONS, onCompromised });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
        await sleep(LOCK_RETRY_MS);
      }
    }
  }

  #pathOf(name: string): string {
    return join(this.#folder, digest(name));
  }
}
