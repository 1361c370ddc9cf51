// Opens inputs again, for a question about their text.

import type { Diagnostic } from '../../js/generated/types.js';
import type { Ledger } from '../../js/ledger.js';
import type { ByteSource, DatabaseFiles, LiveDatabase } from '../../js/sources.js';
import type { TextInputs } from '../../js/text-inputs.js';
import type { Input } from './inputs.js';
import { changedFile, pickedDatabase, pickedSource } from './picked-source.js';
import { servedDatabase, servedFile } from './served-source.js';

/** Those that mention a session. */
export function inputsOf(ledger: Ledger, session: string, inputs: Input[]): Input[] {
  const paths = new Set(ledger.explain(session, { top: 1 }).session.paths);
  return inputs.filter(({ path }) => paths.has(path));
}

/** `loss` describes what is missing if the browser refuses to read a file. */
export function withText<Answer extends { diagnostics: Diagnostic[] }>(
  inputs: Input[],
  loss: string,
  ask: (text: TextInputs) => Answer,
): Answer {
  const changed = new Set<string | null>();
  const files = new Map<string, ByteSource>();
  const databases = new Map<string, DatabaseFiles | LiveDatabase>();
  for (const { path, isDatabase, picked } of inputs) {
    const watcher = { onRefused: () => changed.add(path) };
    if (isDatabase) databases.set(path, picked ? pickedDatabase(picked, watcher) : servedDatabase(path));
    else files.set(path, picked ? pickedSource(picked.main, watcher) : servedFile(path));
  }
  const answer = ask({ files, databases });
  const diagnostics = [
    ...[...changed].map((path) => changedFile(String(path), loss)),
    ...answer.diagnostics.filter(({ path }) => !changed.has(path)),
  ];
  return { ...answer, diagnostics };
}
