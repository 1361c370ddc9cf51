// The ledger keeps no text, so a question about text is given its inputs again, in whichever shape the caller has them.

import { callCore, type core } from './core.js';
import { LedgerError } from './errors.js';
import { type DatabaseFiles, type FileContent, type LiveDatabase, toByteSource, toHostDatabase } from './sources.js';

/** Inputs under the paths that they were added with: a list, a `Map`, or an object from path to content. */
export type InputsByPath<Content, Listed> =
  Iterable<(Listed & { path: string }) | readonly [path: string, content: Content]> | Readonly<Record<string, Content>>;

/** Inputs that the ledger knows to be of no use for the question are not read, so all of them may be given. */
export interface TextInputs {
  files?: InputsByPath<FileContent, { content: FileContent }> | undefined;
  databases?: InputsByPath<DatabaseFiles | LiveDatabase | FileContent, DatabaseFiles | LiveDatabase> | undefined;
}

/** @internal */
export type TextReader = core.CoreExplainer | core.CorePromptSearch;
/** @internal Lets a host bring the inputs that the caller did not. */
export type AddMore = (reader: TextReader, givenPaths: Set<string>) => void;

/** @internal Gives the reader its inputs, and returns its answer. */
export function readText<Answer>(reader: TextReader, { files, databases }: TextInputs, addMore?: AddMore): Answer {
  try {
    const [givenFiles, givenDatabases] = [entriesOf('files', files), entriesOf('databases', databases)];
    for (const [path, file] of givenFiles) reader.addFile(path, toByteSource(contentOf(file)));
    for (const [path, database] of givenDatabases) reader.addDatabase(path, toHostDatabase(filesOf(database)));
    addMore?.(reader, new Set([...givenFiles, ...givenDatabases].map(([path]) => path)));
  } catch (error) {
    reader.free();
    throw error;
  }
  return callCore(() => reader.finish());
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
