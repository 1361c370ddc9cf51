// The steps of writing to disk, each of which completes or throws. save.ts makes whole files of them.

import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { LedgerError, messageOf } from '../errors.js';

/** Windows will not replace or remove what another program has open, be it only a virus scanner. */
const BUSY = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY'];
const BUSY_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];
/** The error codes of a file system that does not support fsync. */
const CANNOT_SYNC = ['EINVAL', 'ENOTSUP', 'ENOSYS'];

/** When a disk fills up, a write takes what fits and reports no error. Only the next one fails. */
export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    const count = writeSync(descriptor, bytes, done, bytes.length - done);
    if (count === 0) throw new Error('the disk took no more bytes');
    done += count;
  }
}

/** A network file system may not report a full disk before this. */
export function sync(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!hasCode(error, ...CANNOT_SYNC)) throw error;
  }
}

/** Syncs a folder, so that its entries survive a power cut. Not possible on Windows, or without read permission. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  try {
    withDescriptor(openSync(folder, 'r'), sync);
  } catch (error) {
    if (!hasCode(error, 'EACCES')) throw error;
  }
}

export function withDescriptor(descriptor: number, use: (descriptor: number) => void): void {
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Tries again for three seconds while another program has the file open. */
export function whenNotBusy<T>(attempt: () => T): T {
  for (const pauseMs of BUSY_PAUSES_MS) {
    try {
      return attempt();
    } catch (error) {
      if (!hasCode(error, ...BUSY)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
  return attempt();
}

export function unwritable(path: string, cause: unknown): LedgerError {
  const problem = `${path} could not be written (${messageOf(cause)}), and was left as it is`;
  return new LedgerError('unwritable-file', `${problem}. ${remedyFor(cause, dirname(path))}`, { cause });
}

export function remedyFor(error: unknown, place: string): string {
  if (hasCode(error, 'ENOSPC', 'EDQUOT')) return 'Free some space on its disk, and try again.';
  if (hasCode(error, 'EFBIG')) return 'Raise the limit on the size of a file (ulimit -f), or use another disk.';
  if (hasCode(error, ...BUSY)) return `Close any program that has it open, and check that you may write to ${place}.`;
  return `Check that you may write to ${place} and that its disk is sound, and try again.`;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(Object(error).code);
}
