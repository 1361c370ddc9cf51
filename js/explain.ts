// Hands a session's inputs to the core again, in whichever shape the caller has them.

import { inSystemZone } from './clock.js';
import { callCore, core } from './core.js';
import { LedgerError, refuseUnknownOptions } from './errors.js';
import type { ExplainSettings, Explanation } from './generated/types.js';
import { type Rows, rowsAsJson } from './rows.js';
import { type DatabaseFiles, type FileContent, type LiveDatabase, toByteSource, toHostDatabase } from './sources.js';

/** Inputs under the paths that they were added with: a list, a `Map`, or an object from path to content. */
export type InputsByPath<Content, Listed> =
  Iterable<(Listed & { path: string }) | readonly [path: string, content: Content]> | Readonly<Record<string, Content>>;

/** Inputs that the ledger knows not to mention the session are not read, so all of them may be given. */
export interface ExplainOptions extends ExplainSettings {
  files?: InputsByPath<FileContent, { content: FileContent }> | undefined;
  databases?: InputsByPath<DatabaseFiles | LiveDatabase | FileContent, DatabaseFiles | LiveDatabase> | undefined;
  /** Rows of `message_nodes`, with `parent_node_id` if branches are to be told apart. */
  messageRows?: Rows | undefined;
}

const OPTIONS = ['files', 'databases', 'messageRows', 'acuUsdRate', 'timezone', 'source', 'textLimit', 'expand', 'top'];

/** @internal `addMore` lets a host bring the inputs that the caller did not. */
export function explainSession(
  ledger: { ask<Answer>(question: (ledger: core.CoreLedger) => Answer): Answer },
  sessionId: string,
  options: ExplainOptions,
  addMore?: (explainer: core.CoreExplainer, givenPaths: Set<string>) => void,
): Explanation {
  if (typeof sessionId !== 'string') throw new LedgerError('invalid-argument', "The session's id must be a string.");
  refuseUnknownOptions(options, OPTIONS);
  const { files, databases, messageRows, ...settings } = options;
  const [givenFiles, givenDatabases] = [entriesOf('files', files), entriesOf('databases', databases)];
  const explainer = ledger.ask((ledger) => new core.CoreExplainer(ledger, sessionId, inSystemZone(settings)));
  try {
    for (const [path, file] of givenFiles) explainer.addFile(path, toByteSource(contentOf(file)));
    for (const [path, database] of givenDatabases) explainer.addDatabase(path, toHostDatabase(filesOf(database)));
    if (messageRows) explainer.addMessageRows(rowsAsJson(messageRows));
    addMore?.(explainer, new Set([...givenFiles, ...givenDatabases].map(([path]) => path)));
  } catch (error) {
    explainer.free();
    throw error;
  }
  return callCore(() => explainer.finish());
}

function entriesOf(option: string, inputs: object | null | undefined): [path: string, input: unknown][] {
  if (inputs == null) return [];
  if (typeof inputs !== 'object' || ArrayBuffer.isView(inputs)) {
    throw new LedgerError('invalid-option', `${option} must be a list, a Map, or an object from path to content.`);
  }
  if (!(Symbol.iterator in inputs)) return Object.entries(inputs);
  return Array.from(inputs as Iterable<unknown>, (item) => {
    if (Array.isArray(item)) return [String(item[0]), item[1]];
    const { path, name } = Object(item);
    return [String(path ?? name ?? ''), item];
  });
}

function contentOf(file: unknown): FileContent {
  return Object(file).content ?? file;
}

function filesOf(database: unknown): DatabaseFiles | LiveDatabase {
  const given = Object(database);
  if (typeof given.open === 'function') return given;
  if (given.main === undefined) return { main: contentOf(database) };
  // The other keys go on, so that a misspelt `wal` is refused.
  const { path: _path, name: _name, origin: _origin, ...files } = given;
  return files;
}
