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
  /** A database goes with the file beside it whose name ends in `-wal`. */
  isDatabase?: boolean;
  /** The path of its `cli/` folder. A loose file has none. */
  origin?: string;
  /** It merely lies among transcripts, and is passed over in silence unless it starts like one. */
  onlyIfFamiliar?: boolean;
}

export const DATABASE_NAME = 'sessions.db';
const DATABASE_FILE_NAME = /^sessions\.db(-wal|-shm|-journal)?$/;
const STORE_FILE_NAMES = ['meta.json', 'log.jsonl'];
export const CLI_FOLDER_NAME = /^cli(-\w+)?$/;
/** The login token, and what Devin has not finished writing. */
export const NEVER_READ = /^credentials\.toml$|\.partial$/i;

/** The inputs in a `cli/` folder, in its parent, in a part of its file store, or in a folder of transcripts. */
export function planFolder<File extends FileEntry>(folder: Folder<File>): PlannedInput<File>[] {
  const { files, folders } = folder.list();
  const cliFolders = folders.filter(({ name }) => CLI_FOLDER_NAME.test(name)).flatMap(planCliFolder);
  const own = planCliFolder(folder);
  if (cliFolders.length > 0 || CLI_FOLDER_NAME.test(folder.name)) return [...own, ...cliFolders];

  // A copy of the database may lie among exports, as in Downloads.
  const loose = files.filter(({ name }) => !NEVER_READ.test(name) && !DATABASE_FILE_NAME.test(name));
  const stored = folder.name === 'sessions' ? folders.flatMap(storeFiles) : [];
  const others = [...loose, ...stored].map((file) => {
    const named = planFile(file);
    return named.origin === undefined ? { file, onlyIfFamiliar: own.length > 0 || !isJson(file) } : named;
  });
  return [...own, ...others];
}

/** A file that the user named. `isDatabase` is for a database that goes by another name. */
export function planFile<File extends FileEntry>(file: File, isDatabase = false): PlannedInput<File> {
  if (file.name === DATABASE_NAME) return { file, isDatabase: true, origin: ancestor(file.path, 1) };
  if (isDatabase) return { file, isDatabase, origin: file.path };
  return STORE_FILE_NAMES.includes(file.name) ? { file, origin: ancestor(file.path, 3) } : { file };
}

function planCliFolder<File extends FileEntry>(cli: Folder<File>): PlannedInput<File>[] {
  const { files, folders } = cli.list();
  const inside = (name: string) => folders.find((folder) => folder.name === name)?.list();
  const databases = files.filter(({ name }) => name === DATABASE_NAME);
  const documents = [
    ...(inside('transcripts')?.files.filter(isJson) ?? []),
    ...(inside('sessions')?.folders.flatMap(storeFiles) ?? []),
  ];
  return [
    ...databases.map((file) => ({ file, isDatabase: true, origin: cli.path })),
    ...documents.map((file) => ({ file, origin: cli.path })),
  ];
}

function storeFiles<File extends FileEntry>(session: Folder<File>): File[] {
  return session.list().files.filter(({ name }) => STORE_FILE_NAMES.includes(name));
}

function isJson({ name }: FileEntry): boolean {
  // macOS leaves a "._" twin of each file on other file systems.
  return /\.json$/i.test(name) && !name.startsWith('._');
}

function ancestor(path: string, levels: number): string {
  const parts = path.split(/(?=[/\\])/);
  return parts.slice(0, -levels).join('') || '.';
}
