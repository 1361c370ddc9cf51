import { readFileSync } from 'node:fs';
import { LedgerError, messageOf } from '../errors.js';
import { isMissing } from '../node/files.js';

/** Reads a file that a command requires. It may be a pipe. */
export function readNamedFile(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw isMissing(error)
      ? new LedgerError('path-not-found', `${path} does not exist. Check the path.`)
      : new LedgerError(
          'unreadable-file',
          `${path} could not be read (${messageOf(error)}). Give a file that you may read.`,
        );
  }
}
