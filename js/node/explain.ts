// Reads the files of one session from disk again.

import { statSync } from 'node:fs';
import type { core } from '../core.js';
import { messageOf } from '../errors.js';
import { toHostDatabase } from '../sources.js';
import { closing, DatabaseOnDisk, openFile } from './files.js';
import type { DiskInput } from './find.js';

/** Gives the explainer the inputs that mention its session, apart from those that the caller gave. */
export function addFromDisk(explainer: core.CoreExplainer, inputs: DiskInput[], givenPaths: Set<string>): void {
  const paths = new Set<string>(explainer.paths());
  for (const input of inputs.filter(({ file }) => paths.has(file.path) && !givenPaths.has(file.path))) {
    try {
      addInput(explainer, input);
    } catch (error) {
      if (!(error instanceof Error && 'errno' in error)) throw error;
      explainer.noteUnreadable(input.file.path, messageOf(error));
    }
  }
}

function addInput(explainer: core.CoreExplainer, { file: { path }, isDatabase }: DiskInput): void {
  // A pipe has been read to its end, and opening it again could wait for ever.
  if (!statSync(path).isFile()) return;
  if (isDatabase) closing(new DatabaseOnDisk(path), (files) => explainer.addDatabase(path, toHostDatabase(files)));
  else closing(openFile(path), (file) => explainer.addFile(path, file));
}
