import {
  isLocked,
  withLock
} from "./chunk-TZ6LHPVZ.js";
import {
  require_node_crypto
} from "./chunk-5QF3XYZK.js";
import {
  makeFolder,
  saveFile
} from "./chunk-FCAVTIXO.js";
import {
  isMissing,
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/runner/records.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var PRIVATE_FILE = 384;
var PRIVATE_FOLDER = 448;
var RECORD_VERSION = 1;
function privateFolder(...parts) {
  const path = (0, import_node_path.join)(...parts);
  makeFolder(path, PRIVATE_FOLDER);
  (0, import_node_fs.chmodSync)(path, PRIVATE_FOLDER);
  return path;
}
function digest(...texts) {
  return (0, import_node_crypto.createHash)("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 40);
}
function writeRecord(path, record, lock) {
  writePrivately(path, JSON.stringify({ version: RECORD_VERSION, ...record }), lock);
}
function writePrivately(path, content, lock) {
  saveFile(path, content, { mode: PRIVATE_FILE, lock });
}
function readRecord(path, log) {
  try {
    const { version, ...record } = JSON.parse((0, import_node_fs.readFileSync)(path, "utf8")) ?? {};
    if (version === RECORD_VERSION) return record;
    log(`${path} has version ${version}, and is passed over. Update devin-ledger to read it.`);
  } catch (error) {
    if (error instanceof SyntaxError) log(`${path} is damaged, and is passed over. It can be deleted.`);
    else if (!isMissing(error)) throw error;
  }
  return void 0;
}
var Locks = class {
  #folder;
  #log;
  constructor(folder, log) {
    this.#folder = privateFolder(folder);
    this.#log = log;
  }
  holding(name, use, signal) {
    const onWait = (holder) => this.#log(`Waiting for ${holder}, which has the lock on ${name}.`);
    const onLost = () => this.#log(`The lock on ${name} was lost, perhaps while the machine slept.`);
    return withLock(this.#pathOf(name), { signal, onWait, onLost }, use);
  }
  isHeld(name) {
    return isLocked(this.#pathOf(name));
  }
  #pathOf(name) {
    return (0, import_node_path.join)(this.#folder, digest(name));
  }
};

export {
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  privateFolder,
  digest,
  writeRecord,
  writePrivately,
  readRecord,
  Locks
};
