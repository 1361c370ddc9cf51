// Wraps stdout so that truncated output is always reported as an error.

import { fstatSync } from 'node:fs';
import { Duplex, Writable } from 'node:stream';
import { LedgerError, messageOf } from '../errors.js';
import { hasCode, remedyFor, sync, writeAll } from '../node/write.js';

const DESCRIPTOR = 1;

let stream: Writable | undefined;

/** For a pipe or a terminal Node has a socket. For a file it has a stream that drops the rest of a short write. */
export function stdout(): Writable {
  stream ??= process.stdout instanceof Duplex ? process.stdout : new Writable({ write: writeToFile });
  return stream;
}

/** Call this last in a command: a network file system may only report a full disk on sync. */
export function syncStdout(): void {
  try {
    const stats = fstatSync(DESCRIPTOR);
    if (stats.isFile() && stats.size > 0) sync(DESCRIPTOR);
  } catch (error) {
    // On Windows, fstat fails for some kinds of stdout, and sync fails for one opened in append mode.
    if (!hasCode(error, 'EBADF', 'EISDIR', 'EINVAL', 'EPERM')) throw stdoutError(error);
  }
}

export function isReaderGone(error: Error): boolean {
  return hasCode(error, 'EPIPE', 'ERR_STREAM_DESTROYED');
}

export function stdoutError(cause: unknown): LedgerError {
  const problem = `The output is cut off: stdout could not be written (${messageOf(cause)})`;
  return new LedgerError('unwritable-file', `${problem}. ${remedyFor(cause, 'it')}`, { cause });
}

function writeToFile(bytes: Buffer, _encoding: string, done: (error?: Error) => void): void {
  let failure: Error | undefined;
  try {
    writeAll(DESCRIPTOR, bytes);
  } catch (error) {
    failure = error as Error;
  }
  done(failure);
}
