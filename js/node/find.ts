// Turns paths into the list of files to read.

import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { core } from '../core.js';
import { LedgerError, messageOf } from '../errors.js';
import type { Diagnostic } from '../generated/types.js';
import { type FileEntry, type Folder, type PlannedInput, planFile, planFolder } from '../layout.js';
import { closing, isMissing, openFile } from './files.js';
import { defaultLocations } from './locations.js';

export type DiskInput = PlannedInput<FileEntry>;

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
  diagnostics: Diagnostic[];
}

/** With no paths, looks in the default locations. A named path that does not exist is an error. */
export function findInputs(paths: readonly string[]): Found {
  const isNamed = paths.length > 0;
  const diagnostics: Diagnostic[] = [];
  const inputs = new Map<string, DiskInput>();
  const locations = (isNamed ? paths : defaultLocations()).map((given): Location => {
    const problemsBefore = diagnostics.length;
    const planned = plan(given, diagnostics);
    if (isNamed && !planned) {
      throw new LedgerError('path-not-found', `${given} does not exist. Give a Devin cli folder, or a file of one.`);
    }
    if (isNamed && planned?.length === 0 && diagnostics.length === problemsBefore) {
      const message = "There is nothing of Devin's in this folder. Give its cli folder, or a folder of transcripts.";
      diagnostics.push({ severity: 'info', code: 'empty-folder', path: resolve(given), message });
    }
    const files = (planned ?? []).map(({ file }) => file.path).filter((path) => !inputs.has(path));
    for (const input of planned ?? []) inputs.set(input.file.path, moreSpecific(input, inputs.get(input.file.path)));
    return { path: resolve(given), exists: planned !== undefined, files };
  });
  return { locations, inputs: [...inputs.values()], diagnostics };
}

/** Of two ways to reach one file, so that their order does not matter. */
function moreSpecific(input: DiskInput, known: DiskInput | undefined): DiskInput {
  return known && (known.origin !== undefined || (input.origin === undefined && input.onlyIfFamiliar)) ? known : input;
}

function plan(given: string, diagnostics: Diagnostic[]): DiskInput[] | undefined {
  try {
    const stats = statSync(given);
    if (!stats.isFile() && !stats.isDirectory()) return [{ file: { name: basename(given), path: given } }];
    const path = realpathSync(given);
    if (stats.isDirectory()) return planFolder(diskFolder(path, diagnostics));
    if (path.endsWith('-wal') && statSync(path.slice(0, -4), { throwIfNoEntry: false })?.isFile()) {
      return plan(path.slice(0, -4), diagnostics);
    }
    return [planFile({ name: basename(path), path }, closing(openFile(path), core.isDatabase))];
  } catch (error) {
    if (isMissing(error)) return undefined;
    diagnostics.push(unreadable(resolve(given), error));
    return [];
  }
}

function diskFolder(path: string, diagnostics: Diagnostic[]): Folder<FileEntry> {
  const list = () => {
    const [files, folders]: [FileEntry[], Folder<FileEntry>[]] = [[], []];
    for (const entry of entriesOf(path, diagnostics)) {
      const { name } = entry;
      const { target, kind } = follow(join(path, name), entry);
      if (kind?.isDirectory()) folders.push({ ...diskFolder(target, diagnostics), name });
      // A broken link is kept, so that reading it says so. A database's WAL lies beside its real file.
      else if (!kind || kind.isFile()) files.push({ name, path: name.endsWith('.db') ? target : join(path, name) });
    }
    return { files, folders };
  };
  let listing: ReturnType<typeof list> | undefined;
  return { name: basename(path), path, list: () => (listing ??= list()) };
}

function entriesOf(path: string, diagnostics: Diagnostic[]): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch (error) {
    diagnostics.push(unreadable(path, error));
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

export function unreadable(path: string, error: unknown): Diagnostic {
  return JSON.parse(core.unreadable(path, messageOf(error)));
}
