import {
  CLI_FOLDER_NAME,
  COMPANION_NAME,
  CREDENTIALS_NAME,
  planFile,
  planFiles,
  planFolder
} from "./chunk-VAZMSZI6.js";
import {
  defaultLocations
} from "./chunk-WAQMMZWG.js";
import {
  closing,
  isMissing,
  openFile,
  quietly,
  require_node_fs,
  require_node_path
} from "./chunk-D7B6A3JE.js";
import {
  core_exports
} from "./chunk-NCQ2QIXN.js";
import {
  LedgerError,
  __toESM
} from "./chunk-D3527JVO.js";

// js/node/find.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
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
    return { path: (0, import_node_path.resolve)(given), exists: planned !== void 0, files };
  });
  return { locations, inputs: [...inputs.values()] };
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
    const stats = (0, import_node_fs.statSync)(given);
    if (!stats.isFile() && !stats.isDirectory()) return { inputs: [{ file: entryAt(given) }], skipped: [] };
    const path = (0, import_node_fs.realpathSync)(given);
    if (stats.isDirectory()) {
      const unlisted = [];
      const folder = diskFolder(path, unlisted);
      const name = CLI_FOLDER_NAME.test((0, import_node_path.basename)(given)) ? (0, import_node_path.basename)(given) : folder.name;
      const { inputs, skipped } = planFolder({ ...folder, name }, isDatabase);
      return { inputs: [...inputs, ...unlisted.map((folder2) => ({ file: entryAt(folder2) }))], skipped };
    }
    const database = path.match(COMPANION_NAME)?.[1];
    if (database && (0, import_node_fs.existsSync)(database)) return plan(database, isDatabase);
    return planFiles([entryAt(path)], isDatabase);
  } catch (error) {
    return isMissing(error) ? void 0 : { inputs: [planFile(entryAt((0, import_node_path.resolve)(given)))], skipped: [] };
  }
}
function startsAsDatabase({ path }) {
  return quietly(() => closing(openFile(path), core_exports.isDatabase)) ?? false;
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
      else if (CREDENTIALS_NAME.test((0, import_node_path.basename)(target))) files.push(entryAt(target));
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
