// Reads files from disk again, for their text.

import { statSync } from 'node:fs';
import { messageOf } from '../errors.js';
import { toHostDatabase } from '../sources.js';
import type { TextReader } from '../text-inputs.js';
import { closing, DatabaseOnDisk, openFile } from './files.js';
import type { DiskInput } from './find.js';

/** Gives the reader the inputs that it needs, apart from those that the caller gave. */
export function addFromDisk(reader: TextReader, inputs: DiskInput[], givenPaths: Set<string>): void {
  const paths = new Set<string>(reader.paths());
  for (const input of inputs.filter(({ file }) => paths.has(file.path) && !givenPaths.has(file.path))) {
    try {
      addInput(reader, input);
    } catch (error) {
      if (!(error instanceof Error && 'errno' in error)) throw error;
      reader.noteUnreadable(input.file.path, messageOf(error));
    }
  }
}

export function addInput(reader: Pick<TextReader, 'addFile' | 'addDatabase'>, input: DiskInput): void {
  const { path } = input.file;
  // A pipe has been read to its end, and opening it again could wait for ever.
  if (!statSync(path).isFile()) return;
  if (input.isDatabase) closing(new DatabaseOnDisk(path), (files) => reader.addDatabase(path, toHostDatabase(files)));
  else closing(openFile(path), (file) => reader.addFile(path, file));
}
