import {
  readSettings
} from "./chunk-ZSFDFXKZ.js";
import {
  archiveFolder,
  defaultLocations
} from "./chunk-3EYBWHZL.js";
import {
  CLI_FOLDER_NAME,
  COMPANION_NAME,
  CREDENTIALS_NAME,
  closing,
  isMissing,
  openFile,
  planFile,
  planFiles,
  planFolder,
  quietly,
  require_node_fs,
  require_node_path,
  statsOf
} from "./chunk-K25LSUAN.js";
import {
  core_exports,
  freeing
} from "./chunk-4SZ4DRAX.js";
import {
  toByteSource
} from "./chunk-LQR7L53K.js";
import {
  LedgerError,
  __commonJS,
  __toESM
} from "./chunk-JVW46F7G.js";

// builtin:node:url
var require_node_url = __commonJS({
  "builtin:node:url"(exports, module) {
    module.exports = process.getBuiltinModule("node:url");
  }
});

// js/node/find.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// js/node/archive.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var FILE_NAME = /^(\d{4}-\d\d|undated)(\.\d+)?\.json$/;
var FREQUENT_PAUSE_MS = 5 * 6e4;
function archiveFiles() {
  const files = filesIn(archiveFolder());
  return files.length > 0 && freeing(readSettings(), (config) => config.summary().archive) ? files : [];
}
async function keepArchive(ledger, isFrequent, limit = (work) => work()) {
  if (!ledger.settings().archive) return;
  const folder = archiveFolder();
  const ageMs = Math.abs(Date.now() - Number(quietly(() => statsOf(folder)?.mtimeMs) ?? 0));
  if (isFrequent && ageMs < FREQUENT_PAUSE_MS) return;
  for (const month of ledger.core.unarchivedMonths()) {
    try {
      await saveMonth(ledger, folder, month, limit);
    } catch (error) {
      if (!(error instanceof LedgerError)) throw error;
      const message = `The newest calls are not archived, and would go with their sessions. ${error.message}`;
      ledger.note({ severity: "warning", code: "archive-not-saved", path: null, message });
    }
  }
}
async function saveMonth(ledger, folder, month, limit, number = 1) {
  const { makeFolder, updateFile } = await import("./save-5GZRRPZL.js");
  const path = (0, import_node_path.join)(folder, number === 1 ? `${month}.json` : `${month}.${number}.json`);
  const merge = (old) => limit(() => ledger.ask((core) => core.archiveOfMonth(month, path, old && toByteSource(old))));
  makeFolder(folder, 448);
  try {
    await updateFile(path, merge, () => {
    });
  } catch (error) {
    if (!(error instanceof LedgerError && error.code.endsWith("-export"))) throw error;
    await saveMonth(ledger, folder, month, limit, number + 1);
  }
}
function filesIn(folder) {
  try {
    return (0, import_node_fs.readdirSync)(folder).flatMap((name) => FILE_NAME.test(name) ? (0, import_node_path.join)(folder, name) : []);
  } catch (error) {
    return isMissing(error) ? [] : [folder];
  }
}

// js/node/find.ts
function findInputs(paths, { mayBeMissing = false, isDatabase = startsAsDatabase } = {}) {
  const inputs = /* @__PURE__ */ new Map();
  const locations = (paths.length > 0 ? paths : defaultLocations()).map((given) => {
    const found = plan(given, isDatabase);
    const planned = found && [...found.inputs, ...paths.length > 0 ? found.skipped.map(asInput) : []];
    if (paths.length > 0 && !planned && !mayBeMissing) {
      throw new LedgerError("path-not-found", `${given} does not exist. Give a Devin cli folder, or a file of one.`);
    }
    const files = (planned ?? []).map(({ file }) => file.path).filter((path) => !inputs.has(path));
    for (const input of planned ?? []) inputs.set(input.file.path, moreSpecific(input, inputs.get(input.file.path)));
    return { path: (0, import_node_path2.resolve)(given), exists: planned !== void 0, files };
  });
  const archived = paths.length > 0 ? [] : archiveFiles();
  if (archived.length > 0) locations.push({ path: archiveFolder(), exists: true, files: archived });
  return { locations, inputs: [...inputs.values(), ...archived.map((path) => ({ file: entryAt(path) }))] };
}
function asInput(skipped) {
  return { file: entryAt(skipped.path), skipped };
}
function moreSpecific(input, known) {
  const rank = ({ file, skipped, origin, onlyIfFamiliar }) => skipped ? 0 : 1 + (onlyIfFamiliar ? 0 : 1) + (origin === void 0 || origin === file.path ? 0 : 2);
  return known && rank(known) >= rank(input) ? known : input;
}
function plan(given, isDatabase) {
  try {
    const stats = (0, import_node_fs2.statSync)(given);
    if (!stats.isFile() && !stats.isDirectory()) return { inputs: [{ file: entryAt(given) }], skipped: [] };
    const path = (0, import_node_fs2.realpathSync)(given);
    if (stats.isDirectory()) {
      const unlisted = [];
      const folder = diskFolder(path, unlisted);
      const name = CLI_FOLDER_NAME.test((0, import_node_path2.basename)(given)) ? (0, import_node_path2.basename)(given) : folder.name;
      const { inputs, skipped } = planFolder({ ...folder, name }, isDatabase);
      return { inputs: [...inputs, ...unlisted.map((folder2) => ({ file: entryAt(folder2) }))], skipped };
    }
    const database = path.match(COMPANION_NAME)?.[1];
    if (database && (0, import_node_fs2.existsSync)(database)) return plan(database, isDatabase);
    return planFiles([entryAt(path)], isDatabase);
  } catch (error) {
    return isMissing(error) ? void 0 : { inputs: [planFile(entryAt((0, import_node_path2.resolve)(given)))], skipped: [] };
  }
}
function startsAsDatabase({ path }) {
  return quietly(() => closing(openFile(path), core_exports.isDatabase)) ?? false;
}
function entryAt(path) {
  return { name: (0, import_node_path2.basename)(path), path };
}
function diskFolder(path, unlisted) {
  const list = () => {
    const [files, folders] = [[], []];
    for (const entry of entriesOf(path, unlisted)) {
      const { name } = entry;
      const { target, kind } = follow((0, import_node_path2.join)(path, name), entry);
      if (kind?.isDirectory()) folders.push({ ...diskFolder(target, unlisted), name });
      else if (CREDENTIALS_NAME.test((0, import_node_path2.basename)(target))) files.push(entryAt(target));
      else if (!kind || kind.isFile()) files.push({ name, path: name.endsWith(".db") ? target : (0, import_node_path2.join)(path, name) });
    }
    return { files, folders };
  };
  let listing;
  return { name: (0, import_node_path2.basename)(path), path, list: () => listing ??= list() };
}
function entriesOf(path, unlisted) {
  try {
    return (0, import_node_fs2.readdirSync)(path, { withFileTypes: true });
  } catch {
    unlisted.push(path);
    return [];
  }
}
function follow(path, entry) {
  try {
    return entry.isSymbolicLink() ? { target: (0, import_node_fs2.realpathSync)(path), kind: (0, import_node_fs2.statSync)(path) } : { target: path, kind: entry };
  } catch {
    return { target: path };
  }
}

export {
  keepArchive,
  findInputs,
  require_node_url
};
