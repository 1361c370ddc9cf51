import {
  cacheFolder
} from "./chunk-DA4YTWAV.js";
import {
  require_node_os,
  require_node_path
} from "./chunk-3XKVQPZD.js";
import {
  DatabaseOnDisk,
  closing,
  openFile,
  quietly,
  require_node_fs,
  stampOf,
  statsOf
} from "./chunk-GLUNJDUE.js";
import {
  core_exports
} from "./chunk-IPVTJAEL.js";
import {
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/node/cache.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// js/generated/core-hash.ts
var CORE_HASH = "44c7dd7b0379e1ac";

// js/node/cache.ts
var MIN_FILE_BYTES = 16384;
var DAY_MS = 864e5;
var MAX_ENTRY_AGE_MS = 30 * DAY_MS;
var ENTRY_NAME = /^[0-9a-f]{16}\.\w+$/;
var PRUNED_MARK = "pruned";
var Cache = class {
  #folder = cacheFolder();
  #isPrepared = false;
  /** The facts of a file, from the cache or else from `read`. */
  factsOf(path, read) {
    const stats = quietly(() => statsOf(path));
    if (!stats?.isFile() || stats.size < MIN_FILE_BYTES || !isSettled(stats)) return read();
    const key = `${CORE_HASH} ${stampOf(stats)} ${path}`;
    const kept = quietly(() => (0, import_node_fs.readFileSync)(this.#entryPath(path, "file")));
    const cached = kept && core_exports.CoreFacts.fromCache(key, kept);
    if (cached) return cached;
    const facts = read();
    const bytes = facts.toCache(key);
    if (bytes) this.#store(path, "file", bytes);
    return facts;
  }
  /** The `Memory` of src/cache/entry.rs. */
  memoryOf(path) {
    const opened = [];
    return {
      key: `${CORE_HASH} ${path}`,
      open: (entry) => {
        opened.push(quietly(() => openFile(this.#entryPath(path, entry))));
        return opened.at(-1);
      },
      write: (entry, bytes, append) => this.#store(path, entry, bytes, append),
      stamp: () => quietly(() => {
        const files = [statsOf(path), statsOf(`${path}-wal`)];
        return files.every((stats) => !stats || isSettled(stats)) ? files.map(stampOf).join() : void 0;
      }),
      close: () => {
        for (const file of opened) file?.close();
      }
    };
  }
  #store(path, entry, bytes, append = false) {
    quietly(() => this.#prepare());
    quietly(() => (0, import_node_fs.writeFileSync)(this.#entryPath(path, entry), bytes, { mode: 384, flag: append ? "a" : "w" }));
  }
  #entryPath(path, entry) {
    return (0, import_node_path.join)(this.#folder, `${nameFor(`${CORE_HASH} ${path}`)}.${entry}`);
  }
  /** Makes the folder, and once a day removes old entries, whose files may be long gone. */
  #prepare() {
    if (this.#isPrepared) return;
    this.#isPrepared = true;
    (0, import_node_fs.mkdirSync)(this.#folder, { recursive: true, mode: 448 });
    const ageOf = (name) => Date.now() - (quietly(() => (0, import_node_fs.statSync)((0, import_node_path.join)(this.#folder, name)).mtimeMs) ?? 0);
    if (ageOf(PRUNED_MARK) < DAY_MS) return;
    (0, import_node_fs.writeFileSync)((0, import_node_path.join)(this.#folder, PRUNED_MARK), "\n", { mode: 384 });
    for (const name of (0, import_node_fs.readdirSync)(this.#folder)) {
      if (ENTRY_NAME.test(name) && ageOf(name) > MAX_ENTRY_AGE_MS) (0, import_node_fs.rmSync)((0, import_node_path.join)(this.#folder, name), { force: true });
    }
  }
};
function nameFor(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 127 + text.charCodeAt(index)) % 70368744177643;
  return hash.toString(16).padStart(16, "0");
}
function isSettled({ ctimeMs, mtimeMs, mtimeNs }) {
  const tickMs = mtimeNs % 1000000000n === 0n ? 2100 : 30;
  return [ctimeMs, mtimeMs].every((time) => Math.abs(Date.now() - Number(time)) > tickMs);
}

// js/node/helper.ts
var import_node_os = __toESM(require_node_os(), 1);
var MIN_SHARED_BYTES = 96e6;
var Helper = class {
  #path;
  #onRead;
  #running;
  constructor(path, onRead) {
    this.#path = path;
    this.#onRead = onRead;
  }
  start(databaseBytes) {
    if (databaseBytes < MIN_SHARED_BYTES || (0, import_node_os.availableParallelism)() < 2) return false;
    const { MessageChannel, Worker } = threads();
    const { port1: port, port2 } = new MessageChannel();
    const workerData = { path: this.#path, module: core_exports.compiledModule(), port: port2 };
    const worker = new Worker(new URL("./scan.worker.js", import.meta.url), { workerData, transferList: [port2] });
    worker.on("error", () => {
    }).unref();
    this.#running = { worker, port };
    return true;
  }
  take() {
    const delivery = this.#running && threads().receiveMessageOnPort(this.#running.port)?.message;
    if (delivery) this.#onRead?.(delivery.bytesRead);
    return delivery?.stretch;
  }
  close() {
    this.#running?.port.close();
    this.#running?.worker.terminate();
  }
};
function threads() {
  return process.getBuiltinModule("node:worker_threads");
}

// js/node/read.ts
async function readFacts(inputs, reading, take) {
  const onRead = reading.onProgress && countBytes(inputs, reading.onProgress);
  const cache = reading.cache ? new Cache() : void 0;
  for (const input of inputs) {
    const { path } = input.file;
    const read = () => readFile(input, onRead);
    take(input, input.isDatabase ? readDatabase(path, reading, cache, onRead) : cache?.factsOf(path, read) ?? read());
  }
}
function readDatabase(path, { sessionsOnly }, cache, onRead) {
  const [onDisk, helper] = [new DatabaseOnDisk(path, onRead), new Helper(path, onRead)];
  const database = { open: () => onDisk.open(), stamp: () => onDisk.stamp(), helper };
  const memory = sessionsOnly ? void 0 : cache?.memoryOf(path);
  try {
    return memory ? core_exports.CoreFacts.ofRememberedDatabase(path, database, memory) : core_exports.CoreFacts.ofDatabase(path, database, sessionsOnly);
  } finally {
    for (const open of [onDisk, helper, memory]) open?.close();
  }
}
function readFile({ file: { path }, onlyIfFamiliar = false }, onRead) {
  try {
    return closing(openFile(path, onRead), (file) => core_exports.CoreFacts.ofFile(path, file, onlyIfFamiliar));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return core_exports.CoreFacts.ofUnreadable(path, error.message);
  }
}
function countBytes(inputs, onProgress) {
  const totalBytes = totalSize(inputs);
  let bytesRead = 0;
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}
function totalSize(inputs) {
  const paths = inputs.flatMap(({ file, isDatabase }) => isDatabase ? [file.path, `${file.path}-wal`] : [file.path]);
  return paths.reduce((sum, path) => sum + Number(quietly(() => statsOf(path)?.size) ?? 0), 0);
}

export {
  readFacts
};
