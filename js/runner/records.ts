// The state folder's files: private, versioned, replaced atomically, and shared by several servers through locks.

import { createHash } from 'node:crypto';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing } from '../node/files.js';
import { isLocked, type Lock, withLock } from '../node/lock.js';
import { makeFolder, saveFile } from '../node/save.js';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
const RECORD_VERSION = 1;

export type Log = (message: string) => void;

export function privateFolder(...parts: string[]): string {
  const path = join(...parts);
  makeFolder(path, PRIVATE_FOLDER);
  chmodSync(path, PRIVATE_FOLDER);
  return path;
}

/** A file name for texts that callers choose. */
export function digest(...texts: string[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 40);
}

/** Pass the lock under which the record was read, so that the write fails if the lock was lost. */
export function writeRecord(path: string, record: object, lock?: Lock): void {
  writePrivately(path, JSON.stringify({ version: RECORD_VERSION, ...record }), lock);
}

export function writePrivately(path: string, content: string | Buffer, lock?: Lock): void {
  saveFile(path, content, { mode: PRIVATE_FILE, lock });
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

/** Named locks, which hold across the servers that share a store. */
export interface SharedLocks {
  /** With a signal, it waits for an unavailable store. Without one, it fails. */
  holding<T>(name: string, use: () => T | Promise<T>, signal?: AbortSignal): Promise<T>;
}

/** Locks that hold across the processes that share a folder. */
export class Locks implements SharedLocks {
  readonly #folder: string;
  readonly #log: Log;

  constructor(folder: string, log: Log) {
    this.#folder = privateFolder(folder);
    this.#log = log;
  }

  holding<T>(name: string, use: (lock: Lock) => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    const onWait = (holder: string) => this.#log(`Waiting for ${holder}, which has the lock on ${name}.`);
    const onLost = () => this.#log(`The lock on ${name} was lost, perhaps while the machine slept.`);
    return withLock(this.#pathOf(name), { signal, onWait, onLost }, use);
  }

  isHeld(name: string): boolean {
    return isLocked(this.#pathOf(name));
  }

  #pathOf(name: string): string {
    return join(this.#folder, digest(name));
  }
}
