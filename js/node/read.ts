// Reads the files that were found into a ledger.

import { statSync } from 'node:fs';
import { callCore, core } from '../core.js';
import type { Ledger } from '../ledger.js';
import { toHostDatabase } from '../sources.js';
import { closing, DatabaseOnDisk, type OnRead, openFile } from './files.js';
import { type DiskInput, unreadable } from './find.js';

export interface Progress {
  bytesRead: number;
  totalBytes: number;
}

export interface Reading {
  /** Whether to pass over the messages of databases. */
  sessionsOnly: boolean;
  cache: boolean;
  onProgress: ((progress: Progress) => void) | undefined;
}

export async function readInputs(ledger: Ledger, inputs: readonly DiskInput[], reading: Reading): Promise<void> {
  const onRead = reading.onProgress && countBytes(inputs, reading.onProgress);
  for (const input of inputs) {
    try {
      const facts = readInput(input, reading.sessionsOnly, onRead);
      callCore(() => ledger.core.add(facts, input.origin));
    } catch (error) {
      if (!(error instanceof Error && 'errno' in error)) throw error;
      ledger.note(unreadable(input.file.path, error));
    }
  }
}

function readInput(input: DiskInput, sessionsOnly: boolean, onRead: OnRead | undefined): core.CoreFacts {
  const { path } = input.file;
  return input.isDatabase
    ? closing(new DatabaseOnDisk(path, onRead), (database) =>
        core.CoreFacts.ofDatabase(path, toHostDatabase(database), sessionsOnly),
      )
    : closing(openFile(path, onRead), (file) => core.CoreFacts.ofFile(path, file, input.onlyIfFamiliar ?? false));
}

function countBytes(inputs: readonly DiskInput[], onProgress: (progress: Progress) => void): OnRead {
  const paths = inputs.flatMap(({ file, isDatabase }) => (isDatabase ? [file.path, `${file.path}-wal`] : [file.path]));
  const totalBytes = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  let bytesRead = 0;
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}
