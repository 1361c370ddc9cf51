// Turns paths into the list of files to read.

import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { core } from '../core.js';
import { LedgerError } from '../errors.js';
import {
  CLI_FOLDER_NAME,
  COMPANION_NAME,
  CREDENTIALS_NAME,
  type FileEntry,
  type Folder,
  type Plan,
  type PlannedInput,
  planFile,
  planFiles,
  planFolder,
  type Skipped,
} from '../layout.js';
import { archiveFiles } from './archive.js';
import { closing, isMissing, openFile, quietly } from './files.js';
import { archiveFolder, defaultLocations } from './locations.js';

/** A `skipped` input is never opened. It is added to the ledger only to carry its warning. */
export type DiskInput = PlannedInput<FileEntry> & { skipped?: Skipped };

/** A path that was named, or a default location. */
export interface Location {
  path: string;
  exists: boolean;
  /** The files there that may be Devin's, less those that an earlier location has too. */
  files: string[];
}

export interface Found {
  locations: Location[];
  inputs: DiskInput[];
}

/** With no paths, looks in the default locations and the archive. A named path that does not exist is an error. */
export function findInputs(
  paths: readonly string[],
  { mayBeMissing = false, isDatabase = startsAsDatabase } = {},
): Found {
  const inputs = new Map<string, DiskInput>();
  const locations = (paths.length > 0 ? paths : defaultLocations()).map((given): Location => {
    const found = plan(given, isDatabase);
    // Warn of skipped files only in paths that the user named, not in Devin's default folders.
    const planned = found && [...found.inputs, ...(paths.length > 0 ? found.skipped.map(asInput) : [])];
    if (paths.length > 0 && !planned && !mayBeMissing) {
      throw new LedgerError('path-not-found', `${given} does not exist. Give a Devin cli folder, or a file of one.`);
    }
    const files = (planned ?? []).map(({ file }) => file.path).filter((path) => !inputs.has(path));
    for (const input of planned ?? []) inputs.set(input.file.path, moreSpecific(input, inputs.get(input.file.path)));
    return { path: resolve(given), exists: planned !== undefined, files };
  });
  const archived = paths.length > 0 ? [] : archiveFiles();
  if (archived.length > 0) locations.push({ path: archiveFolder(), exists: true, files: archived });
  return { locations, inputs: [...inputs.values(), ...archived.map((path) => ({ file: entryAt(path) }))] };
}

function asInput(skipped: Skipped): DiskInput {
  return { file: entryAt(skipped.path), skipped };
}

/** Picks the more specific of two plans for one file, so that the order of the paths does not matter. */
function moreSpecific(input: DiskInput, known: DiskInput | undefined): DiskInput {
  const rank = ({ file, skipped, origin, onlyIfFamiliar }: DiskInput) =>
    skipped ? 0 : 1 + (onlyIfFamiliar ? 0 : 1) + (origin === undefined || origin === file.path ? 0 : 2);
  return known && rank(known) >= rank(input) ? known : input;
}

/** A path that cannot be opened is planned as a file, so that reading it reports the error. */
function plan(given: string, isDatabase: (file: FileEntry) => boolean): Plan<FileEntry> | undefined {
  try {
    const stats = statSync(given);
    if (!stats.isFile() && !stats.isDirectory()) return { inputs: [{ file: entryAt(given) }], skipped: [] };
    const path = realpathSync(given);
    if (stats.isDirectory()) {
      const unlisted: string[] = [];
      const folder = diskFolder(path, unlisted);
      // A link named cli is a cli folder, wherever it leads.
      const name = CLI_FOLDER_NAME.test(basename(given)) ? basename(given) : folder.name;
      const { inputs, skipped } = planFolder({ ...folder, name }, isDatabase);
      return { inputs: [...inputs, ...unlisted.map((folder) => ({ file: entryAt(folder) }))], skipped };
    }
    const database = path.match(COMPANION_NAME)?.[1];
    if (database && existsSync(database)) return plan(database, isDatabase);
    return planFiles([entryAt(path)], isDatabase);
  } catch (error) {
    return isMissing(error) ? undefined : { inputs: [planFile(entryAt(resolve(given)))], skipped: [] };
  }
}

function startsAsDatabase({ path }: FileEntry): boolean {
  return quietly(() => closing(openFile(path), core.isDatabase)) ?? false;
}

function entryAt(path: string): FileEntry {
  return { name: basename(path), path };
}

function diskFolder(path: string, unlisted: string[]): Folder<FileEntry> {
  const list = () => {
    const [files, folders]: [FileEntry[], Folder<FileEntry>[]] = [[], []];
    for (const entry of entriesOf(path, unlisted)) {
      const { name } = entry;
      const { target, kind } = follow(join(path, name), entry);
      if (kind?.isDirectory()) folders.push({ ...diskFolder(target, unlisted), name });
      // Name a symlink to the credentials file by its target, so that it is never read.
      else if (CREDENTIALS_NAME.test(basename(target))) files.push(entryAt(target));
      // A broken link is kept, so that reading it says so. A database's WAL lies beside its real file.
      else if (!kind || kind.isFile()) files.push({ name, path: name.endsWith('.db') ? target : join(path, name) });
    }
    return { files, folders };
  };
  let listing: ReturnType<typeof list> | undefined;
  return { name: basename(path), path, list: () => (listing ??= list()) };
}

function entriesOf(path: string, unlisted: string[]): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    unlisted.push(path);
    return [];
  }
}

function follow(path: string, entry: Dirent): { target: string; kind?: Dirent | Stats } {
  try {
    return entry.isSymbolicLink()
      ? { target: realpathSync(path), kind: statSync(path) }
      : { target: path, kind: entry };
  } catch {
    return { target: path };
  }
}
