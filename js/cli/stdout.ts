// Stdout, such that output which was cut off is always an error.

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

/** The last step of a command, since a network file system may report a full disk no sooner. */
export function syncStdout(): void {
  try {
    const stats = fstatSync(DESCRIPTOR);
    if (stats.isFile() && stats.size > 0) sync(DESCRIPTOR);
  } catch (error) {
    // Windows will not describe every kind of stdout, nor sync one that was opened only to append.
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
