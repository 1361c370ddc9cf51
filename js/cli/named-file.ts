import { readFileSync } from 'node:fs';
import { LedgerError, messageOf } from '../errors.js';
import { isMissing } from '../node/files.js';

export interface NamedFile {
  /** What to call it in messages. */
  name: string;
  content: Uint8Array;
}

/** Reads a file that a command requires. It may be a pipe, or `-` for standard input. */
export async function readNamedFile(path: string): Promise<NamedFile> {
  const name = path === '-' ? 'standard input' : path;
  try {
    return { name, content: path === '-' ? Buffer.concat(await process.stdin.toArray()) : readFileSync(path) };
  } catch (error) {
    throw isMissing(error)
      ? new LedgerError('path-not-found', `${name} does not exist. Check the path.`)
      : new LedgerError(
          'unreadable-file',
          `${name} could not be read (${messageOf(error)}). Give a file that you may read.`,
        );
  }
}
