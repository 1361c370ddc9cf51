// Which files of a folder are Devin's. The CLI and the page both go by it, and open no other file.

export interface FileEntry {
  name: string;
  /** What diagnostics call it. */
  path: string;
}

export interface Folder<File extends FileEntry> extends FileEntry {
  list(): { files: File[]; folders: Folder<File>[] };
}

export interface PlannedInput<File extends FileEntry> {
  file: File;
  /** A database goes with its `companionPaths`. */
  isDatabase?: boolean;
  /** The path of its `cli/` folder. A loose file has none. */
  origin?: string;
  /** The file was only found in a folder, so it is skipped silently unless its content looks like Devin's. */
  onlyIfFamiliar?: boolean;
}

/** A file or folder that is not read, and the warning that names it. */
export interface Skipped {
  path: string;
  code: string;
  message: string;
}

export interface Plan<File extends FileEntry> {
  inputs: PlannedInput<File>[];
  skipped: Skipped[];
}

/** Whether a file starts as an SQLite database does. */
export type IsDatabase<File> = (file: File) => boolean;

/** How many levels of subfolders are searched. A `cli/` folder on the last level is still read whole. */
export const SEARCH_DEPTH = 4;
export const DATABASE_NAME = 'sessions.db';
export const CLI_FOLDER_NAME = /^cli(-\w+)?$/;
/** The login token, or a copy of it. */
export const CREDENTIALS_NAME = /^credentials\b.*\.toml\b/i;
/** Devin's cache of prices. There is one for each account, with a digest of its identity in the name. */
export const ACCOUNT_PRICES_NAME = /^model_configs_v\d+\..+\.bin$/;
/** A file that SQLite keeps beside a database. The groups are the database's name and the file's role. */
export const COMPANION_NAME = /^(.+)-(wal|shm|(?<=\.db-)journal)$/;

const DATABASE_NAMES = [DATABASE_NAME, 'cli_sessions.db'];
const STORE_FILE_NAMES = ['meta.json', 'log.jsonl'];
const DEVINS_CLI_FOLDER_NAME = /^cli(-next|-federal)?$/;
const LIKELY_DATABASE_NAME = /(?<!^Thumbs)\.(db|sqlite3?)\b/i;
const LIKELY_ARCHIVE_NAME = /^(cli|transcripts)\b.*\.(zip|tar|tgz|gz)$|\.(json|db)\.(zip|gz|xz|zst)$/i;
/** What Devin has not finished writing, and our own drafts. */
const UNFINISHED_NAME = /\.partial$|^\..*\.tmp$/i;
/** Hidden folders, such as .git and .ssh, packages, our own locks, and what macOS adds to a zip file. */
const UNSEARCHED_FOLDER_NAME = /^\.|^node_modules$|\.lock$|^__MACOSX$/;
/** The path from a home folder to Devin's data. `.local` is the only hidden folder that is searched. */
const [LOCAL_FOLDER, ...WAY_TO_DEVIN] = ['.local', 'share', 'devin'];
/** The greatest depth of a file that is read: the search depth, plus `share/devin`, plus `sessions/<id>/`. */
export const DEEPEST_FOLDER = SEARCH_DEPTH + WAY_TO_DEVIN.length + 2;

/** The inputs in a folder that the user named, and in its subfolders. */
export function planFolder<File extends FileEntry>(top: Folder<File>, isDatabase: IsDatabase<File>): Plan<File> {
  const plans: Plan<File>[] = [];
  // A link can lead to a folder that has been searched.
  const seen = new Set([top.path]);
  let level = [top];
  for (let depth = 0; depth <= SEARCH_DEPTH; depth++) {
    for (const folder of level) {
      plans.push(isCliFolder(folder) ? planCliFolder(folder) : planOtherFolder(folder, folder === top, isDatabase));
    }
    level = level.flatMap(subfoldersToSearch).filter(({ path }) => !seen.has(path) && seen.add(path));
  }
  // Files in transcripts/ and sessions/ are planned twice. Keep the first entry, which has their origin.
  const planned = new Set<string>();
  return {
    inputs: plans
      .flatMap(({ inputs }) => inputs)
      .filter(({ file }) => !planned.has(file.path) && planned.add(file.path)),
    skipped: [...plans.flatMap(({ skipped }) => skipped), ...tooDeep(level, planned)],
  };
}

/** The inputs among files that the user named. A database's WAL is read with it. */
export function planFiles<File extends FileEntry>(files: File[], isDatabase: IsDatabase<File>): Plan<File> {
  const isCredentials = ({ name }: File) => CREDENTIALS_NAME.test(name);
  const wanted = files.filter((file) => !isCredentials(file) && !COMPANION_NAME.test(file.name));
  const neverRead = skip('never-read', 'It holds no usage, and is never read. Give the cli folder instead.');
  return {
    inputs: wanted.map((file) => planFile(file, isDatabase(file))),
    skipped: [...files.filter(isCredentials).map(neverRead), ...loneCompanions(files)],
  };
}

/** A file that the user named. `isDatabase` is for a database that goes by another name. */
export function planFile<File extends FileEntry>(file: File, isDatabase = false): PlannedInput<File> {
  if (DATABASE_NAMES.includes(file.name)) return { file, isDatabase: true, origin: ancestor(file.path, 1) };
  if (isDatabase) return { file, isDatabase, origin: file.path };
  return isStoreFile(file) ? { file, origin: ancestor(file.path, 3) } : { file };
}

/** The files that are read with a database, if they exist. */
export function companionPaths(databasePath: string): { wal: string; journal: string } {
  return { wal: `${databasePath}-wal`, journal: `${databasePath}-journal` };
}

/** For a file that SQLite keeps beside a database: that database's name, and what the file is to it. */
export function companionOf(name: string): { database: string; role: 'wal' | 'shm' | 'journal' } | undefined {
  const [, database, role] = name.match(COMPANION_NAME) ?? [];
  return database ? { database, role: role as 'wal' | 'shm' | 'journal' } : undefined;
}

/** Whether anything in a subfolder of this name can be read. */
export function maySearch(name: string): boolean {
  return name === LOCAL_FOLDER || !UNSEARCHED_FOLDER_NAME.test(name);
}

/** Only Devin's known files are opened in a `cli/` folder. A database with another name gets a warning. */
function planCliFolder<File extends FileEntry>(cli: Folder<File>): Plan<File> {
  const { files } = cli.list();
  const isOtherDatabase = ({ name }: File) =>
    LIKELY_DATABASE_NAME.test(name) && !DATABASE_NAMES.includes(name) && !COMPANION_NAME.test(name) && !isHidden(name);
  const notRead = skip('skipped-file', `In a cli folder, only Devin's own files are read. To count this one, name it.`);
  return { inputs: devinsFiles(cli), skipped: [...files.filter(isOtherDatabase).map(notRead), ...loneWals(files)] };
}

/** Plans any other folder. It may be a renamed copy of `cli/`, mixed with unrelated files, as in Downloads. */
function planOtherFolder<File extends FileEntry>(
  folder: Folder<File>,
  isTop: boolean,
  isDatabase: IsDatabase<File>,
): Plan<File> {
  const { files, folders } = folder.list();
  const own = devinsFiles(folder);
  const stored = folder.name === 'sessions' ? folders.flatMap(storeFiles) : [];
  const isSession = isTop || storeFiles(folder).length === STORE_FILE_NAMES.length;
  const isForTranscripts = isTop && own.length === 0 && !folders.some(isCliFolder);
  // With transcripts but no sessions.db, a database of another name is assumed to be theirs.
  const lacksDatabase = own.length > 0 && !own.some((input) => input.isDatabase);

  const planLoose = (file: File): PlannedInput<File> => {
    if (isSession && isStoreFile(file)) return planFile(file);
    if (!isDatabase(file)) return { file, onlyIfFamiliar: !(isForTranscripts && isJson(file)) };
    return { file, isDatabase: true, origin: lacksDatabase ? folder.path : file.path, onlyIfFamiliar: true };
  };
  const isArchive = ({ name }: File) => LIKELY_ARCHIVE_NAME.test(name);
  const isLoose = ({ name }: File) =>
    !DATABASE_NAMES.includes(name) &&
    ![CREDENTIALS_NAME, UNFINISHED_NAME, COMPANION_NAME, LIKELY_ARCHIVE_NAME].some((pattern) => pattern.test(name)) &&
    (isTop || !isHidden(name));
  const packed = skip('skipped-file', "An archive is not read. If it holds Devin's data, unpack it.");
  return {
    inputs: [...own, ...stored.map((file) => planFile(file)), ...files.filter(isLoose).map(planLoose)],
    skipped: [...files.filter(isArchive).map(packed), ...loneWals(files)],
  };
}

/** The files that have the names and places that Devin gives them in a `cli/` folder. */
function devinsFiles<File extends FileEntry>(folder: Folder<File>): PlannedInput<File>[] {
  const databases = folder.list().files.filter(({ name }) => DATABASE_NAMES.includes(name));
  const documents = [
    ...(subfolder(folder, 'transcripts')?.list().files.filter(isJson) ?? []),
    ...(subfolder(folder, 'sessions')?.list().folders.flatMap(storeFiles) ?? []),
  ];
  return [
    ...databases.map((file) => ({ file, isDatabase: true, origin: folder.path })),
    ...documents.map((file) => ({ file, origin: folder.path })),
  ];
}

/** A name such as cli-exports is not enough by itself. */
function isCliFolder(folder: Folder<FileEntry>): boolean {
  const { name } = folder;
  return DEVINS_CLI_FOLDER_NAME.test(name) || (CLI_FOLDER_NAME.test(name) && devinsFiles(folder).length > 0);
}

function subfoldersToSearch<File extends FileEntry>(folder: Folder<File>): Folder<File>[] {
  if (isCliFolder(folder)) return [];
  const { files, folders } = folder.list();
  // Beside its login token, Devin may keep other secrets in folders of their own.
  const hasSecrets = files.some(({ name }) => CREDENTIALS_NAME.test(name));
  return folders
    .filter((inner) => maySearch(inner.name) && (!hasSecrets || isCliFolder(inner) || devinsFiles(inner).length > 0))
    .flatMap((inner) => (inner.name === LOCAL_FOLDER ? (WAY_TO_DEVIN.reduce(subfolder<File>, inner) ?? []) : inner));
}

/** One warning for all the folders that are too deep, less those that are empty or part of a store that was read. */
function tooDeep(folders: Folder<FileEntry>[], planned: Set<string>): Skipped[] {
  const isRead = (folder: Folder<FileEntry>) => folder.list().files.some(({ path }) => planned.has(path));
  const [first, ...others] = folders.filter((folder) => {
    const { files, folders } = folder.list();
    return files.length + folders.length > 0 && ![folder, ...folders].some(isRead);
  });
  const which = others.length > 0 ? `This folder and ${others.length} more were` : 'This folder was';
  const message = `${which} not searched, since the limit is ${SEARCH_DEPTH} levels of subfolders. If Devin's data is there, name the folder.`;
  return first ? [skip('skipped-folder', message)(first)] : [];
}

/** A database that was renamed or copied without its WAL lacks its newest calls. */
function loneWals(files: FileEntry[]): Skipped[] {
  return loneCompanions(files).filter(({ path }) => /\.db-wal$/.test(path));
}

function loneCompanions(files: FileEntry[]): Skipped[] {
  return files.flatMap((file) => {
    const database = companionOf(file.name)?.database;
    if (database === undefined || files.some(({ name }) => name === database)) return [];
    const remedy = 'Give that too. If the database was renamed, rename this file to match.';
    return skip('lone-wal', `It is of no use without ${database}. ${remedy}`)(file);
  });
}

function skip(code: string, message: string): (entry: FileEntry) => Skipped {
  return ({ path }) => ({ path, code, message });
}

function subfolder<File extends FileEntry>(folder: Folder<File> | undefined, name: string): Folder<File> | undefined {
  return folder?.list().folders.find((inner) => inner.name === name);
}

function storeFiles<File extends FileEntry>(session: Folder<File>): File[] {
  return session.list().files.filter(isStoreFile);
}

function isStoreFile({ name }: FileEntry): boolean {
  return STORE_FILE_NAMES.includes(name);
}

function isHidden(name: string): boolean {
  return name.startsWith('.');
}

function isJson({ name }: FileEntry): boolean {
  // macOS leaves a "._" twin of each file on other file systems.
  return /\.json$/i.test(name) && !name.startsWith('._');
}

function ancestor(path: string, levels: number): string {
  const parts = path.split(/(?=[/\\])/);
  return parts.slice(0, -levels).join('') || '.';
}
