// Reads the files of one session from disk again.

import { statSync } from 'node:fs';
import { askCore, type core } from '../core.js';
import { messageOf } from '../errors.js';
import { type ExplainOptions, explainSession } from '../explain.js';
import type { Explanation } from '../generated/types.js';
import { toHostDatabase } from '../sources.js';
import { closing, DatabaseOnDisk, openFile } from './files.js';
import type { DiskInput } from './find.js';
import type { LocalLedger } from './index.js';

export function explainFromDisk(ledger: LocalLedger, sessionId: string, options: ExplainOptions): Explanation {
  return explainSession(ledger, sessionId, options, (explainer, givenPaths) => {
    const paths = new Set(askCore<string[]>(() => explainer.paths()).filter((path) => !givenPaths.has(path)));
    for (const input of ledger.diskInputs.filter(({ file }) => paths.has(file.path))) {
      try {
        addInput(explainer, input);
      } catch (error) {
        if (!(error instanceof Error && 'errno' in error)) throw error;
        explainer.noteUnreadable(input.file.path, messageOf(error));
      }
    }
  });
}

function addInput(explainer: core.CoreExplainer, { file: { path }, isDatabase }: DiskInput): void {
  // A pipe has been read to its end, and opening it again could wait for ever.
  if (!statSync(path).isFile()) return;
  if (isDatabase) closing(new DatabaseOnDisk(path), (files) => explainer.addDatabase(path, toHostDatabase(files)));
  else closing(openFile(path), (file) => explainer.addFile(path, file));
}
