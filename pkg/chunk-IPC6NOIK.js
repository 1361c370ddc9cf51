import {
  cacheFolder
} from "./chunk-WAQMMZWG.js";
import {
  DatabaseOnDisk,
  closing,
  openFile,
  quietly,
  require_node_fs,
  require_node_os,
  require_node_path,
  stampOf,
  statsOf
} from "./chunk-D7B6A3JE.js";
import {
  core_exports
} from "./chunk-NCQ2QIXN.js";
import {
  __toESM
} from "./chunk-D3527JVO.js";

// js/node/cache.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// js/generated/core-hash.ts
var CORE_HASH = "bbbd90c12e799b0a";

// js/node/cache.ts
var DAY_MS = 864e5;
var MAX_ENTRY_AGE_MS = 30 * DAY_MS;
var ENTRY_NAME = /^[0-9a-f]{16}\.\w+$/;
var PRUNED_MARK = "pruned";
var Cache = class {
  #folder = cacheFolder();
  #isPrepared = false;
  storeFor(path, stamp) {
    const key = `${CORE_HASH} ${path}`;
    const prefix = (0, import_node_path.join)(this.#folder, nameFor(key));
    return {
      key,
      stamp,
      mainStamp: () => settledStamp([path]),
      read: (name) => quietly(() => (0, import_node_fs.readFileSync)(`${prefix}.${name}`)),
      write: (name, bytes) => {
        quietly(() => this.#prepare());
        quietly(() => (0, import_node_fs.writeFileSync)(`${prefix}.${name}`, bytes, { mode: 384 }));
      }
    };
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
function filesOf({ file: { path }, isDatabase }) {
  return isDatabase ? [path, `${path}-wal`, `${path}-journal`] : [path];
}
function settledStamp(paths) {
  const files = quietly(() => paths.map(statsOf));
  return files?.every((stats) => !stats || isSettled(stats)) ? files.map(stampOf).join() : void 0;
}
function isSettled({ ctimeMs, mtimeMs, mtimeNs }) {
  const tickMs = mtimeNs % 1000000000n === 0n ? 2100 : 30;
  return [ctimeMs, mtimeMs].every((time) => Math.abs(Date.now() - Number(time)) > tickMs);
}
function nameFor(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 127 + text.charCodeAt(index)) % 70368744177643;
  return hash.toString(16).padStart(16, "0");
}

// js/node/documents.ts
var MIN_CACHED_BYTES = 16384;
function documentOf(input) {
  const stats = quietly(() => statsOf(input.file.path));
  const stamp = stats?.isFile() && isSettled(stats) ? stampOf(stats) : void 0;
  return { input, size: Number(stats?.size ?? 0), isPipe: !!stats && !stats.isFile() && !stats.isDirectory(), stamp };
}
function cachedDocument(document, cache, lazy = false) {
  const store = storeOf(document, cache);
  return store && core_exports.CoreInput.ofCachedFile(store, lazy);
}
function readDocument(document, cache, onRead) {
  const [parsed, store] = [parse(document.input, onRead), storeOf(document, cache)];
  if (store) parsed.storeFile(store);
  return parsed;
}
function storeOf({ input, size, stamp }, cache) {
  return stamp && size >= MIN_CACHED_BYTES ? cache?.storeFor(input.file.path, () => stamp) : void 0;
}
function parse({ file: { path }, onlyIfFamiliar = false }, onRead) {
  try {
    return closing(openFile(path, onRead), (file) => core_exports.CoreInput.ofFile(path, file, onlyIfFamiliar));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return core_exports.CoreInput.ofUnreadable(path, error.message);
  }
}

// js/node/helper.ts
var import_node_os = __toESM(require_node_os(), 1);
var MIN_SHARED_BYTES = 96e6;
var Helper = class {
  #work;
  #onRead;
  #running;
  constructor(work, onRead) {
    this.#work = work;
    this.#onRead = onRead;
  }
  /** Says whether it runs. Node's permissions may forbid a thread, and a bundle may lack its file. */
  start(bytes) {
    if (bytes < MIN_SHARED_BYTES || (0, import_node_os.availableParallelism)() < 2) return false;
    this.#running = quietly(() => {
      const { MessageChannel, Worker } = threads();
      const { port1: port, port2 } = new MessageChannel();
      const workerData = { work: this.#work, module: core_exports.compiledModule(), port: port2 };
      const worker = new Worker(new URL("./helper.worker.cjs", import.meta.url), { workerData, transferList: [port2] });
      worker.on("error", () => {
      }).unref();
      return { worker, port };
    });
    return this.#running !== void 0;
  }
  take() {
    const delivery = this.#running && threads().receiveMessageOnPort(this.#running.port)?.message;
    if (delivery) this.#onRead?.(delivery.bytesRead);
    return delivery?.encoded;
  }
  close() {
    this.#running?.port.close();
    this.#running?.worker.terminate();
    this.#running = void 0;
  }
};
function threads() {
  return process.getBuiltinModule("node:worker_threads");
}

// js/node/read.ts
function* readInputs(found, reading) {
  for (const input of found) {
    const { skipped } = input;
    if (!skipped) continue;
    yield [input, core_exports.CoreInput.ofSkipped(skipped.path, skipped.code, skipped.message), settledStamp(filesOf(input))];
  }
  const inputs = found.filter(({ skipped }) => !skipped);
  const cache = reading.cache ? new Cache() : void 0;
  const onRead = reading.onProgress && countBytes(inputs, reading.onProgress);
  for (const input of inputs.filter(({ isDatabase }) => isDatabase)) {
    const stamp = settledStamp(filesOf(input));
    yield [input, readDatabase(input, reading, cache, onRead), stamp];
  }
  const unread = [];
  for (const document of inputs.filter(({ isDatabase }) => !isDatabase).map(documentOf)) {
    const cached = cachedDocument(document, cache, reading.lazy);
    if (cached) yield [document.input, cached, document.stamp];
    else unread.push(document);
  }
  for (const [{ input, stamp }, parsed] of readDocuments(unread, cache, onRead)) yield [input, parsed, stamp];
}
function readDatabase(input, { sessionsOnly, lazy }, cache, onRead) {
  const { path } = input.file;
  if (input.onlyIfFamiliar && closing(new DatabaseOnDisk(path), core_exports.isOtherDatabase))
    return core_exports.CoreInput.ofNothing();
  const store = cache?.storeFor(path, () => settledStamp(filesOf(input)));
  return closing(
    new DatabaseOnDisk(path, onRead),
    (database) => closing(
      new Helper({ databasePath: path }, onRead),
      (helper) => sessionsOnly ? core_exports.CoreInput.ofDatabaseSessions(path, database) : core_exports.CoreInput.ofDatabase(path, database, helper, store, lazy)
    )
  );
}
function* readDocuments(documents, cache, onRead) {
  const helper = new Helper({ documents, cache: cache !== void 0 }, onRead);
  if (!documents.some(({ isPipe }) => isPipe)) helper.start(documents.reduce((sum, { size }) => sum + size, 0));
  try {
    for (let [first, last] = [0, documents.length - 1]; first <= last; ) {
      const encoded = helper.take();
      const document = documents[encoded ? last-- : first++];
      yield [document, encoded ? core_exports.CoreInput.decode(encoded) : readDocument(document, cache, onRead)];
    }
  } finally {
    helper.close();
  }
}
function countBytes(inputs, onProgress) {
  let [bytesRead, totalBytes] = [0, 0];
  return (bytes) => {
    totalBytes ||= totalSize(inputs);
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}
function totalSize(inputs) {
  return inputs.flatMap(filesOf).reduce((sum, path) => sum + Number(quietly(() => statsOf(path)?.size) ?? 0), 0);
}

export {
  filesOf,
  settledStamp,
  documentOf,
  readInputs
};
