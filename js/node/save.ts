// Saves files atomically and durably. On an error, the old file is left intact. The cache does not use this.

import {
  fchmodSync,
  fchownSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LedgerError, messageOf } from '../errors.js';
import { isMissing, quietly, realPathOf } from './files.js';
import type { Lock } from './lock.js';
import { hasCode, remedyFor, sync, syncFolder, unwritable, whenNotBusy, withDescriptor, writeAll } from './write.js';

/** Limits retries: on a very slow disk, two writers could take the lock from each other for ever. */
const MOST_LOST_LOCKS = 3;

type Content = string | Uint8Array;

export interface SaveOptions {
  /** By default the old file's, or else what the umask allows. */
  mode?: number;
  /** The file is saved only if this is still held. It must be on the same file system. */
  lock?: Lock | undefined;
}

/** Replaces a file in one step. A link is followed, and the owner is kept where we may set it. */
export function saveFile(path: string, content: Content, { mode, lock }: SaveOptions = {}): void {
  const target = realPathOf(path);
  // Every report loads this file, and few save anything. So node:crypto and the lock are loaded only when they are used.
  const { randomBytes } = process.getBuiltinModule('node:crypto');
  const draft = lock?.draft ?? join(dirname(target), `.${randomBytes(8).toString('hex')}.tmp`);
  try {
    const old = statSync(target, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error('it is not a file');
    writeDraft(draft, content, mode ?? (old && old.mode & 0o7777), old);
    whenNotBusy(() => renameSync(draft, target));
  } catch (error) {
    quietly(() => rmSync(draft, { force: true }));
    throw lock && hasCode(error, 'ENOENT', 'ESTALE') ? new LockLost(path) : unwritable(path, error);
  }
  syncing(path, () => syncFolder(dirname(target)));
}

/**
 * Changes a file that others may be changing too, and says whether there was anything to save. `change` gets the
 * file's bytes, if it exists, and returns the new content, or nothing to leave it. It runs with no lock, so it may be
 * slow; if the file has changed by the time the lock is ours, it runs again.
 */
export async function updateFile(
  path: string,
  change: (old: Buffer | undefined) => Content | undefined,
  say: (message: string) => void,
): Promise<boolean> {
  const { withLock } = await import('./lock.js');
  const onWait = (holder: string) => say(`Waiting for ${holder}, which is saving ${path}.`);
  for (let lostLocks = 0; ; ) {
    const old = readIfExists(path);
    const changed = change(old);
    if (changed === undefined) return false;
    const content = bytesOf(changed);
    if (old?.equals(content)) return false;
    try {
      const isSaved = await withLock(realPathOf(path), { onWait }, (lock) => {
        const current = readIfExists(path);
        const isSame = current && old ? current.equals(old) : current === old;
        if (isSame) saveFile(path, content, { lock });
        return isSame;
      });
      if (isSaved) return true;
    } catch (error) {
      if (!(error instanceof LockLost) || ++lostLocks === MOST_LOST_LOCKS) throw error;
    }
  }
}

/** Adds all of `bytes` to a file that has one writer, or none of them. `syncFile` follows the last addition. */
export function appendToFile(path: string, bytes: Uint8Array, mode: number): void {
  try {
    withDescriptor(openSync(path, 'a', mode), (descriptor) => {
      const { size } = fstatSync(descriptor);
      try {
        writeAll(descriptor, bytes);
      } catch (error) {
        quietly(() => ftruncateSync(descriptor, size));
        throw error;
      }
    });
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** For a file that was not written by `saveFile`. Its name is synced by the next file that is saved beside it. */
export function syncFile(path: string): void {
  syncing(path, () => withDescriptor(openSync(path, 'r+'), sync));
}

/** Makes a folder and its parents, so that they outlast a power cut as the files in them do. */
export function makeFolder(path: string, mode?: number): void {
  try {
    const first = mkdirSync(path, { recursive: true, mode });
    if (first === undefined) return;
    for (let made = resolve(path); made.length >= resolve(first).length; made = dirname(made))
      syncFolder(dirname(made));
  } catch (cause) {
    const message = `The folder ${path} could not be made (${messageOf(cause)}). ${remedyFor(cause, dirname(path))}`;
    throw new LedgerError('unwritable-file', message, { cause });
  }
}

class LockLost extends LedgerError {
  constructor(path: string) {
    super('unwritable-file', `${path} was left as it is: another process took its lock over meanwhile. Try again.`);
  }
}

function writeDraft(draft: string, content: Content, mode: number | undefined, old: Stats | undefined): void {
  withDescriptor(openSync(draft, 'wx', mode), (descriptor) => {
    // Best effort: some file systems have no owners or modes. The group is set apart, as only root may set the owner.
    if (old) quietly(() => fchownSync(descriptor, -1, old.gid));
    if (old) quietly(() => fchownSync(descriptor, old.uid, -1));
    if (mode !== undefined) quietly(() => fchmodSync(descriptor, mode));
    writeAll(descriptor, bytesOf(content));
    sync(descriptor);
  });
}

function syncing(path: string, attempt: () => void): void {
  try {
    attempt();
  } catch (cause) {
    const problem = `${path} was written, but may not have reached the disk (${messageOf(cause)})`;
    throw new LedgerError('unwritable-file', `${problem}. ${remedyFor(cause, dirname(path))}`, { cause });
  }
}

function readIfExists(path: string): Buffer | undefined {
  try {
    return whenNotBusy(() => readFileSync(path));
  } catch (cause) {
    if (isMissing(cause)) return undefined;
    const problem = `${path} was left as it is, since it could not be read (${messageOf(cause)})`;
    throw new LedgerError('unreadable-file', `${problem}. Make it a file that you may read.`, { cause });
  }
}

function bytesOf(content: Content): Uint8Array {
  return typeof content === 'string' ? Buffer.from(content) : content;
}
