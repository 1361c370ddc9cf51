import {
  toByteSource
} from "./chunk-LQR7L53K.js";
import {
  __commonJS,
  __toESM
} from "./chunk-JVW46F7G.js";

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports, module) {
    module.exports = process.getBuiltinModule("node:fs");
  }
});

// builtin:node:path
var require_node_path = __commonJS({
  "builtin:node:path"(exports, module) {
    module.exports = process.getBuiltinModule("node:path");
  }
});

// js/layout.ts
var SEARCH_DEPTH = 4;
var DATABASE_NAME = "sessions.db";
var CLI_FOLDER_NAME = /^cli(-\w+)?$/;
var CREDENTIALS_NAME = /^credentials\b.*\.toml\b/i;
var ACCOUNT_PRICES_NAME = /^model_configs_v\d+\..+\.bin$/;
var COMPANION_NAME = /^(.+)-(wal|shm|(?<=\.db-)journal)$/;
var DATABASE_NAMES = [DATABASE_NAME, "cli_sessions.db"];
var STORE_FILE_NAMES = ["meta.json", "log.jsonl"];
var DEVINS_CLI_FOLDER_NAME = /^cli(-next|-federal)?$/;
var LIKELY_DATABASE_NAME = /(?<!^Thumbs)\.(db|sqlite3?)\b/i;
var LIKELY_ARCHIVE_NAME = /^(cli|transcripts)\b.*\.(zip|tar|tgz|gz)$|\.(json|db)\.(zip|gz|xz|zst)$/i;
var UNFINISHED_NAME = /\.partial$|^\..*\.tmp$/i;
var UNSEARCHED_FOLDER_NAME = /^\.|^node_modules$|\.lock$|^__MACOSX$/;
var [LOCAL_FOLDER, ...WAY_TO_DEVIN] = [".local", "share", "devin"];
var DEEPEST_FOLDER = SEARCH_DEPTH + WAY_TO_DEVIN.length + 2;
function planFolder(top, isDatabase) {
  const plans = [];
  const seen = /* @__PURE__ */ new Set([top.path]);
  let level = [top];
  for (let depth = 0; depth <= SEARCH_DEPTH; depth++) {
    for (const folder of level) {
      plans.push(isCliFolder(folder) ? planCliFolder(folder) : planOtherFolder(folder, folder === top, isDatabase));
    }
    level = level.flatMap(subfoldersToSearch).filter(({ path }) => !seen.has(path) && seen.add(path));
  }
  const planned = /* @__PURE__ */ new Set();
  return {
    inputs: plans.flatMap(({ inputs }) => inputs).filter(({ file }) => !planned.has(file.path) && planned.add(file.path)),
    skipped: [...plans.flatMap(({ skipped }) => skipped), ...tooDeep(level, planned)]
  };
}
function planFiles(files, isDatabase) {
  const isCredentials = ({ name }) => CREDENTIALS_NAME.test(name);
  const wanted = files.filter((file) => !isCredentials(file) && !COMPANION_NAME.test(file.name));
  const neverRead = skip("never-read", "It holds no usage, and is never read. Give the cli folder instead.");
  return {
    inputs: wanted.map((file) => planFile(file, isDatabase(file))),
    skipped: [...files.filter(isCredentials).map(neverRead), ...loneCompanions(files)]
  };
}
function planFile(file, isDatabase = false) {
  if (DATABASE_NAMES.includes(file.name)) return { file, isDatabase: true, origin: ancestor(file.path, 1) };
  if (isDatabase) return { file, isDatabase, origin: file.path };
  return isStoreFile(file) ? { file, origin: ancestor(file.path, 3) } : { file };
}
function companionPaths(databasePath) {
  return { wal: `${databasePath}-wal`, journal: `${databasePath}-journal` };
}
function companionOf(name) {
  const [, database, role] = name.match(COMPANION_NAME) ?? [];
  return database ? { database, role } : void 0;
}
function maySearch(name) {
  return name === LOCAL_FOLDER || !UNSEARCHED_FOLDER_NAME.test(name);
}
function planCliFolder(cli) {
  const { files } = cli.list();
  const isOtherDatabase = ({ name }) => LIKELY_DATABASE_NAME.test(name) && !DATABASE_NAMES.includes(name) && !COMPANION_NAME.test(name) && !isHidden(name);
  const notRead = skip("skipped-file", `In a cli folder, only Devin's own files are read. To count this one, name it.`);
  return { inputs: devinsFiles(cli), skipped: [...files.filter(isOtherDatabase).map(notRead), ...loneWals(files)] };
}
function planOtherFolder(folder, isTop, isDatabase) {
  const { files, folders } = folder.list();
  const own = devinsFiles(folder);
  const stored = folder.name === "sessions" ? folders.flatMap(storeFiles) : [];
  const isSession = isTop || storeFiles(folder).length === STORE_FILE_NAMES.length;
  const isForTranscripts = isTop && own.length === 0 && !folders.some(isCliFolder);
  const lacksDatabase = own.length > 0 && !own.some((input) => input.isDatabase);
  const planLoose = (file) => {
    if (isSession && isStoreFile(file)) return planFile(file);
    if (!isDatabase(file)) return { file, onlyIfFamiliar: !(isForTranscripts && isJson(file)) };
    return { file, isDatabase: true, origin: lacksDatabase ? folder.path : file.path, onlyIfFamiliar: true };
  };
  const isArchive = ({ name }) => LIKELY_ARCHIVE_NAME.test(name);
  const isLoose = ({ name }) => !DATABASE_NAMES.includes(name) && ![CREDENTIALS_NAME, UNFINISHED_NAME, COMPANION_NAME, LIKELY_ARCHIVE_NAME].some((pattern) => pattern.test(name)) && (isTop || !isHidden(name));
  const packed = skip("skipped-file", "An archive is not read. If it holds Devin's data, unpack it.");
  return {
    inputs: [...own, ...stored.map((file) => planFile(file)), ...files.filter(isLoose).map(planLoose)],
    skipped: [...files.filter(isArchive).map(packed), ...loneWals(files)]
  };
}
function devinsFiles(folder) {
  const databases = folder.list().files.filter(({ name }) => DATABASE_NAMES.includes(name));
  const documents = [
    ...subfolder(folder, "transcripts")?.list().files.filter(isJson) ?? [],
    ...subfolder(folder, "sessions")?.list().folders.flatMap(storeFiles) ?? []
  ];
  return [
    ...databases.map((file) => ({ file, isDatabase: true, origin: folder.path })),
    ...documents.map((file) => ({ file, origin: folder.path }))
  ];
}
function isCliFolder(folder) {
  const { name } = folder;
  return DEVINS_CLI_FOLDER_NAME.test(name) || CLI_FOLDER_NAME.test(name) && devinsFiles(folder).length > 0;
}
function subfoldersToSearch(folder) {
  if (isCliFolder(folder)) return [];
  const { files, folders } = folder.list();
  const hasSecrets = files.some(({ name }) => CREDENTIALS_NAME.test(name));
  return folders.filter((inner) => maySearch(inner.name) && (!hasSecrets || isCliFolder(inner) || devinsFiles(inner).length > 0)).flatMap((inner) => inner.name === LOCAL_FOLDER ? WAY_TO_DEVIN.reduce(subfolder, inner) ?? [] : inner);
}
function tooDeep(folders, planned) {
  const isRead = (folder) => folder.list().files.some(({ path }) => planned.has(path));
  const [first, ...others] = folders.filter((folder) => {
    const { files, folders: folders2 } = folder.list();
    return files.length + folders2.length > 0 && ![folder, ...folders2].some(isRead);
  });
  const which = others.length > 0 ? `This folder and ${others.length} more were` : "This folder was";
  const message = `${which} not searched, since the limit is ${SEARCH_DEPTH} levels of subfolders. If Devin's data is there, name the folder.`;
  return first ? [skip("skipped-folder", message)(first)] : [];
}
function loneWals(files) {
  return loneCompanions(files).filter(({ path }) => /\.db-wal$/.test(path));
}
function loneCompanions(files) {
  return files.flatMap((file) => {
    const database = companionOf(file.name)?.database;
    if (database === void 0 || files.some(({ name }) => name === database)) return [];
    const remedy = "Give that too. If the database was renamed, rename this file to match.";
    return skip("lone-wal", `It is of no use without ${database}. ${remedy}`)(file);
  });
}
function skip(code, message) {
  return ({ path }) => ({ path, code, message });
}
function subfolder(folder, name) {
  return folder?.list().folders.find((inner) => inner.name === name);
}
function storeFiles(session) {
  return session.list().files.filter(isStoreFile);
}
function isStoreFile({ name }) {
  return STORE_FILE_NAMES.includes(name);
}
function isHidden(name) {
  return name.startsWith(".");
}
function isJson({ name }) {
  return /\.json$/i.test(name) && !name.startsWith("._");
}
function ancestor(path, levels) {
  const parts = path.split(/(?=[/\\])/);
  return parts.slice(0, -levels).join("") || ".";
}

// js/node/files.ts
var import_node_fs = __toESM(require_node_fs(), 1);
function openFile(path, onRead) {
  const descriptor = (0, import_node_fs.openSync)(path, "r");
  try {
    const stats = (0, import_node_fs.fstatSync)(descriptor);
    const close = () => (0, import_node_fs.closeSync)(descriptor);
    if (!stats.isFile()) return { ...toByteSource((0, import_node_fs.readFileSync)(descriptor)), close };
    const read = (into, offset) => {
      const count = (0, import_node_fs.readSync)(descriptor, into, 0, into.length, offset);
      onRead?.(count);
      return count;
    };
    return { size: stats.size, read, close };
  } catch (error) {
    (0, import_node_fs.closeSync)(descriptor);
    throw error;
  }
}
function openFileIfExists(path, onRead) {
  try {
    return openFile(path, onRead);
  } catch (error) {
    if (isMissing(error)) return void 0;
    throw error;
  }
}
function isMissing(error) {
  return ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
}
function closing(open, use) {
  try {
    return use(open);
  } finally {
    open?.close();
  }
}
function quietly(attempt) {
  try {
    return attempt();
  } catch {
    return void 0;
  }
}
function statsOf(path) {
  return (0, import_node_fs.statSync)(path, { bigint: true, throwIfNoEntry: false });
}
function stampOf(stats) {
  return stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join(" ") : "missing";
}
var DatabaseOnDisk = class {
  #path;
  #onRead;
  #opened = [];
  constructor(path, onRead) {
    this.#path = path;
    this.#onRead = onRead;
  }
  open() {
    this.close();
    const main = openFile(this.#path, this.#onRead);
    this.#opened.push(main);
    const paths = companionPaths(this.#path);
    const wal = openFileIfExists(paths.wal, this.#onRead);
    this.#opened.push(wal);
    const journal = openFileIfExists(paths.journal, this.#onRead);
    this.#opened.push(journal);
    return { main, wal, journal };
  }
  stamp() {
    return stampOf(statsOf(this.#path));
  }
  close() {
    for (const file of this.#opened.splice(0)) file?.close();
  }
};
function realPathOf(path) {
  return quietly(() => (0, import_node_fs.realpathSync)(path)) ?? path;
}

export {
  require_node_fs,
  require_node_path,
  DATABASE_NAME,
  CLI_FOLDER_NAME,
  CREDENTIALS_NAME,
  ACCOUNT_PRICES_NAME,
  COMPANION_NAME,
  planFolder,
  planFiles,
  planFile,
  companionPaths,
  openFile,
  isMissing,
  closing,
  quietly,
  statsOf,
  stampOf,
  DatabaseOnDisk,
  realPathOf
};
