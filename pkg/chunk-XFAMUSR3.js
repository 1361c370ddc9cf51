import {
  CLI_FOLDER_NAME,
  planFile,
  planFolder
} from "./chunk-AIZW6DRI.js";
import {
  defaultLocations
} from "./chunk-7SLMQXSC.js";
import {
  closing,
  isMissing,
  openFile,
  require_node_fs,
  require_node_path
} from "./chunk-WIGT4YKX.js";
import {
  core_exports
} from "./chunk-7ND6F224.js";
import {
  LedgerError,
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/node/find.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function findInputs(paths, isDatabase = startsAsDatabase) {
  const inputs = /* @__PURE__ */ new Map();
  const locations = (paths.length > 0 ? paths : defaultLocations()).map((given) => {
    const planned = plan(given, isDatabase);
    if (paths.length > 0 && !planned) {
      throw new LedgerError("path-not-found", `${given} does not exist. Give a Devin cli folder, or a file of one.`);
    }
    const files = (planned ?? []).map(({ file }) => file.path).filter((path) => !inputs.has(path));
    for (const input of planned ?? []) inputs.set(input.file.path, moreSpecific(input, inputs.get(input.file.path)));
    return { path: (0, import_node_path.resolve)(given), exists: planned !== void 0, files };
  });
  return { locations, inputs: [...inputs.values()] };
}
function moreSpecific(input, known) {
  return known && (known.origin !== void 0 || input.origin === void 0 && input.onlyIfFamiliar) ? known : input;
}
function plan(given, isDatabase) {
  try {
    const stats = (0, import_node_fs.statSync)(given);
    if (!stats.isFile() && !stats.isDirectory()) return [{ file: entryAt(given) }];
    const path = (0, import_node_fs.realpathSync)(given);
    if (stats.isDirectory()) {
      const unlisted = [];
      const folder = diskFolder(path, unlisted);
      const name = CLI_FOLDER_NAME.test((0, import_node_path.basename)(given)) ? (0, import_node_path.basename)(given) : folder.name;
      return [...planFolder({ ...folder, name }), ...unlisted.map((folder2) => ({ file: entryAt(folder2) }))];
    }
    if (path.endsWith("-wal") && (0, import_node_fs.existsSync)(path.slice(0, -4))) return plan(path.slice(0, -4), isDatabase);
    return [planFile(entryAt(path), isDatabase(path))];
  } catch (error) {
    return isMissing(error) ? void 0 : [planFile(entryAt((0, import_node_path.resolve)(given)))];
  }
}
function startsAsDatabase(path) {
  return closing(openFile(path), core_exports.isDatabase);
}
function entryAt(path) {
  return { name: (0, import_node_path.basename)(path), path };
}
function diskFolder(path, unlisted) {
  const list = () => {
    const [files, folders] = [[], []];
    for (const entry of entriesOf(path, unlisted)) {
      const { name } = entry;
      const { target, kind } = follow((0, import_node_path.join)(path, name), entry);
      if (kind?.isDirectory()) folders.push({ ...diskFolder(target, unlisted), name });
      else if (!kind || kind.isFile()) files.push({ name, path: name.endsWith(".db") ? target : (0, import_node_path.join)(path, name) });
    }
    return { files, folders };
  };
  let listing;
  return { name: (0, import_node_path.basename)(path), path, list: () => listing ??= list() };
}
function entriesOf(path, unlisted) {
  try {
    return (0, import_node_fs.readdirSync)(path, { withFileTypes: true });
  } catch {
    unlisted.push(path);
    return [];
  }
}
function follow(path, entry) {
  try {
    return entry.isSymbolicLink() ? { target: (0, import_node_fs.realpathSync)(path), kind: (0, import_node_fs.statSync)(path) } : { target: path, kind: entry };
  } catch {
    return { target: path };
  }
}

export {
  findInputs
};
