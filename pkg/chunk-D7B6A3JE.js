import {
  __commonJS,
  __toESM,
  toByteSource
} from "./chunk-D3527JVO.js";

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

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports, module) {
    module.exports = process.getBuiltinModule("node:os");
  }
});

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
    const wal = openFileIfExists(`${this.#path}-wal`, this.#onRead);
    this.#opened.push(wal);
    const journal = openFileIfExists(`${this.#path}-journal`, this.#onRead);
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

export {
  require_node_fs,
  require_node_path,
  openFile,
  isMissing,
  closing,
  quietly,
  statsOf,
  stampOf,
  DatabaseOnDisk,
  require_node_os
};
