import {
  cacheFolder
} from "./chunk-7SLMQXSC.js";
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
} from "./chunk-WIGT4YKX.js";
import {
  core_exports,
  freeing
} from "./chunk-7ND6F224.js";
import {
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/node/cache.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// js/generated/core-hash.ts
var CORE_HASH = "454f1e558892f24b";

// js/node/cache.ts
var DAY_MS = 864e5;
var MAX_ENTRY_AGE_MS = 30 * DAY_MS;
var ENTRY_NAME = /^[0-9a-f]{16}\.\w+$/;
var PRUNED_MARK = "pruned";
var Cache = class {
  #folder = cacheFolder();
  #opened = [];
  #isPrepared = false;
  /** The facts of a file, from the cache or else from `read`. */
  factsOf(path, key, read) {
    const kept = quietly(() => (0, import_node_fs.readFileSync)(this.#entryPath(path, "file")));
    const cached = kept && core_exports.CoreFacts.fromCache(key, kept);
    if (cached) return cached;
    const facts = read();
    const bytes = facts.toCache(key);
    if (bytes) this.#store(path, "file", bytes);
    return facts;
  }
  /** The `Memory` of src/cache/entry.rs. The entries that it opens stay open until `close`. */
  memoryOf(path) {
    return {
      key: `${CORE_HASH} ${path}`,
      open: (entry) => {
        this.#opened.push(quietly(() => openFile(this.#entryPath(path, entry))));
        return this.#opened.at(-1);
      },
      write: (entry, bytes, append) => this.#store(path, entry, bytes, append),
      stamp: () => quietly(() => {
        const files = [statsOf(path), statsOf(`${path}-wal`)];
        return files.every((stats) => !stats || isSettled(stats)) ? files.map(stampOf).join() : void 0;
      })
    };
  }
  close() {
    for (const file of this.#opened.splice(0)) file?.close();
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
function keyOf(path, stats) {
  return isSettled(stats) ? `${CORE_HASH} ${stampOf(stats)} ${path}` : void 0;
}
function nameFor(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 127 + text.charCodeAt(index)) % 70368744177643;
  return hash.toString(16).padStart(16, "0");
}
function isSettled({ ctimeMs, mtimeMs, mtimeNs }) {
  const tickMs = mtimeNs % 1000000000n === 0n ? 2100 : 30;
  return [ctimeMs, mtimeMs].every((time) => Math.abs(Date.now() - Number(time)) > tickMs);
}

// js/node/documents.ts
var MIN_CACHED_BYTES = 16384;
function documentOf(input, mayCache) {
  const { path } = input.file;
  const stats = quietly(() => statsOf(path));
  const key = mayCache && stats?.isFile() ? keyOf(path, stats) : void 0;
  return { input, size: Number(stats?.size ?? 0), isPipe: !!stats && !stats.isFile() && !stats.isDirectory(), key };
}
function readDocument({ input, size, key }, cache, onRead, onMiss) {
  const read = () => {
    if (size >= MIN_CACHED_BYTES) onMiss?.();
    return readFile(input, onRead);
  };
  return key === void 0 || size < MIN_CACHED_BYTES ? read() : cache.factsOf(input.file.path, key, read);
}
function readFile({ file: { path }, onlyIfFamiliar = false }, onRead) {
  try {
    return closing(openFile(path, onRead), (file) => core_exports.CoreFacts.ofFile(path, file, onlyIfFamiliar));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return core_exports.CoreFacts.ofUnreadable(path, error.message);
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
function readFacts(inputs, { sessionsOnly, cache: mayCache, onProgress }, take) {
  const [cache, onRead] = [new Cache(), onProgress && countBytes(inputs, onProgress)];
  for (const input of inputs.filter(({ isDatabase }) => isDatabase)) {
    const { path } = input.file;
    const read = (database) => sessionsOnly || !mayCache ? core_exports.CoreFacts.ofDatabase(path, database, sessionsOnly) : closing(cache, () => core_exports.CoreFacts.ofRememberedDatabase(path, database, cache.memoryOf(path)));
    take(input, closing(hostDatabase(path, onRead), read));
  }
  for (const [{ input }, facts] of readDocuments(documentsAmong(inputs, mayCache), cache, onRead)) take(input, facts);
}
function readSums(found, onProgress, ledger) {
  const documents = documentsAmong(found.inputs, true);
  if (documents.some(({ isPipe }) => isPipe)) return false;
  const [cache, onRead] = [new Cache(), onProgress && countBytes(found.inputs, onProgress)];
  const readAgain = (document) => {
    const facts = readDocument(document, cache, onRead);
    if (documentOf(document.input, true).key === document.key) return facts;
    facts.free();
    return void 0;
  };
  return closing(cache, () => {
    const memory = cache.memoryOf(JSON.stringify(found.locations.map(({ path }) => path)));
    return freeing(new core_exports.CoreSumming(memory), (summing) => {
      for (const { file, origin } of found.inputs.filter(({ isDatabase }) => isDatabase)) {
        const add = (files) => summing.addDatabase(file.path, origin, files, cache.memoryOf(file.path));
        closing(hostDatabase(file.path, onRead), add);
      }
      const isRecalled = (it) => it.key !== void 0 && summing.recallFile(it.key, it.input.origin, { facts: () => readAgain(it) });
      const others = documents.filter((document) => !isRecalled(document));
      for (const [{ key, input }, facts] of readDocuments(others, cache, onRead)) {
        if (!summing.addFile(key, input.origin, facts)) break;
      }
      return summing.finish(memory, ledger);
    });
  });
}
function hostDatabase(path, onRead) {
  const [onDisk, helper] = [new DatabaseOnDisk(path, onRead), new Helper({ databasePath: path }, onRead)];
  const close = () => {
    onDisk.close();
    helper.close();
  };
  return { open: () => onDisk.open(), stamp: () => onDisk.stamp(), helper, close };
}
function documentsAmong(inputs, mayCache) {
  return inputs.filter(({ isDatabase }) => !isDatabase).map((input) => documentOf(input, mayCache));
}
function* readDocuments(documents, cache, onRead) {
  const helper = new Helper({ documents }, onRead);
  const delivered = /* @__PURE__ */ new Map();
  let nextDelivery = documents.length - 1;
  let mayStartHelper = !documents.some(({ isPipe }) => isPipe);
  try {
    for (const [index, document] of documents.entries()) {
      for (let encoded2 = helper.take(); encoded2; encoded2 = helper.take()) delivered.set(nextDelivery--, encoded2);
      const encoded = delivered.get(index);
      if (encoded) {
        delivered.delete(index);
        helper.close();
        yield [document, core_exports.CoreFacts.decode(encoded)];
        continue;
      }
      const onMiss = () => {
        if (!mayStartHelper) return;
        mayStartHelper = false;
        const devins = documents.slice(index + 1).filter(({ input }) => input.origin !== void 0);
        helper.start(devins.reduce((sum, { size }) => sum + size, 0));
      };
      yield [document, readDocument(document, cache, onRead, onMiss)];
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
  const paths = inputs.flatMap(({ file, isDatabase }) => isDatabase ? [file.path, `${file.path}-wal`] : [file.path]);
  return paths.reduce((sum, path) => sum + Number(quietly(() => statsOf(path)?.size) ?? 0), 0);
}

export {
  readFacts,
  readSums
};
