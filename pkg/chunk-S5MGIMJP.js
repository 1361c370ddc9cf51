import {
  Disk,
  FolderScanner,
  RemoteMountError
} from "./chunk-6RRHPGFC.js";
import {
  require_promises
} from "./chunk-3PRE3UGL.js";
import {
  findInputs,
  keepArchive,
  require_node_url
} from "./chunk-3I2CRFPX.js";
import {
  Ledger,
  createLedger,
  explainSession,
  searchPrompts
} from "./chunk-CX4C42XQ.js";
import {
  makeFolder,
  saveFile
} from "./chunk-FCAVTIXO.js";
import {
  inSystemZone,
  withNow
} from "./chunk-TZP2GAK5.js";
import {
  configFile,
  configPaths,
  devinCacheFiles,
  readConfig
} from "./chunk-ZSFDFXKZ.js";
import {
  cacheFolder,
  devinCacheFolder,
  keptQuotaPath,
  stateFolder
} from "./chunk-3EYBWHZL.js";
import {
  DatabaseOnDisk,
  closing,
  companionPaths,
  isMissing,
  openFile,
  quietly,
  require_node_fs,
  require_node_path,
  stampOf,
  statsOf
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  callCore,
  core_exports,
  freeing,
  loadCore
} from "./chunk-4SZ4DRAX.js";
import {
  toByteSource,
  toHostDatabase
} from "./chunk-LQR7L53K.js";
import {
  LedgerError,
  __toESM,
  messageOf,
  refuseUnknownOptions
} from "./chunk-JVW46F7G.js";

// js/node/quota.ts
var import_node_path = __toESM(require_node_path(), 1);
var DEVINS_NAME = /^user_status\..+\.bin$/;
function quotaPaths() {
  return [keptQuotaPath(), ...devinCacheFiles(DEVINS_NAME)];
}
function readQuota(ledger) {
  ledger.clearQuota();
  for (const path of quotaPaths()) {
    const file = configFile(path);
    if (file) ledger.addQuota(path, file);
  }
}
async function keepQuota(ledger, typed) {
  const { makeFolder: makeFolder2, updateFile } = await import("./save-5GZRRPZL.js");
  const [path, reading] = [keptQuotaPath(), typed && { ...typed, now: (/* @__PURE__ */ new Date()).toISOString() }];
  const withReadings = (old) => callCore(() => ledger.keptQuota(path, old && toByteSource(old), reading));
  makeFolder2((0, import_node_path.dirname)(path), 448);
  await updateFile(path, withReadings, () => {
  });
}

// js/node/repositories.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);

// js/node/cache.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// js/generated/core-hash.ts
var CORE_HASH = "f19456ef91e9ff75";

// js/node/cache.ts
var DAY_MS = 864e5;
var MAX_ENTRY_AGE_MS = 30 * DAY_MS;
var ENTRY_NAME = /^[0-9a-f]{16}\.\w+$/;
var Cache = class {
  #folder = cacheFolder();
  #isPrepared = false;
  #build;
  /** An empty entry, written whenever old ones are removed. */
  #mark;
  /** Readings that measure text have entries of their own, so that no other report loads them. */
  constructor(measures = false) {
    this.#build = `${CORE_HASH} ${measures ? "measured" : "counted"}`;
    this.#mark = (0, import_node_path2.join)(this.#folder, `${nameFor(this.#build)}.pruned`);
  }
  /** Whether the cache is cold for this build and kind of entry, so that every input will probably be parsed. */
  isNew() {
    return !(0, import_node_fs.existsSync)(this.#mark);
  }
  storeFor(path, stamp) {
    const key = `${this.#build} ${path}`;
    const prefix = (0, import_node_path2.join)(this.#folder, nameFor(key));
    return {
      key,
      stamp,
      mainStamp: () => settledStamp([path]),
      read: (name) => quietly(() => readEntry(`${prefix}.${name}`)),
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
    const ageOf = (path) => Date.now() - (quietly(() => (0, import_node_fs.statSync)(path).mtimeMs) ?? 0);
    if (ageOf(this.#mark) < DAY_MS) return;
    (0, import_node_fs.writeFileSync)(this.#mark, "\n", { mode: 384 });
    for (const name of (0, import_node_fs.readdirSync)(this.#folder)) {
      const path = (0, import_node_path2.join)(this.#folder, name);
      if (ENTRY_NAME.test(name) && ageOf(path) > MAX_ENTRY_AGE_MS) (0, import_node_fs.rmSync)(path, { force: true });
    }
  }
};
var scratch = Buffer.alloc(0);
function readEntry(path) {
  return closing(openFile(path), (file) => {
    if (scratch.length < file.size) scratch = Buffer.allocUnsafeSlow(2 * file.size);
    const bytes = scratch.subarray(0, file.size);
    return bytes.subarray(0, file.read(bytes, 0));
  });
}
function filesOf({ file: { path }, isDatabase }) {
  return isDatabase ? [path, ...Object.values(companionPaths(path))] : [path];
}
function settledStamp(paths) {
  const files = paths.map((path) => quietly(() => statsOf(path)));
  return files.every((stats) => !stats || isSettled(stats)) ? files.map(stampOf).join() : void 0;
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

// js/node/git/mounts.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
var REMOTE_TYPES = /^(nfs|cifs|smb|fuse|9p|afs|ceph|autofs|davfs|lustre|gpfs|virtiofs|vboxsf|drvfs)/;
function remoteMounts() {
  const mountOf = process.platform === "win32" ? driveOf : process.platform === "darwin" ? volumeOf : linuxMounts();
  const home = mountOf((0, import_node_os.homedir)());
  return (path) => {
    const mount = mountOf(path);
    return mount === home ? void 0 : mount;
  };
}
function driveOf(path) {
  return (0, import_node_path3.parse)(path).root.toLowerCase().replaceAll("/", "\\");
}
function volumeOf(path) {
  return /^(\/(Volumes|net|Network)|\/Users\/[^/]+\/Library\/CloudStorage)\/[^/]+/.exec(path)?.[0];
}
function linuxMounts() {
  const lines = quietly(() => (0, import_node_fs2.readFileSync)("/proc/self/mounts", "utf8"))?.split("\n") ?? [];
  const remote = lines.flatMap((line) => {
    const [, folder = "/", type = ""] = line.split(" ");
    const unescaped = () => folder.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
    return folder !== "/" && REMOTE_TYPES.test(type) ? [unescaped()] : [];
  });
  remote.sort((one, other) => other.length - one.length);
  return (path) => remote.find((mount) => path.startsWith(mount) && (path[mount.length] ?? "/") === "/");
}

// js/node/git/remote.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
var import_node_url = __toESM(require_node_url(), 1);
var TIMEOUT_MS = 5e3;
var POLL_MS = 5;
var RETRY_MS = 3e5;
var timedOutAt = /* @__PURE__ */ new Map();
function scanRemoteMounts(byMount, common) {
  let scratch2;
  try {
    const folder = (0, import_node_fs3.mkdtempSync)((0, import_node_path4.join)((0, import_node_os2.tmpdir)(), "devin-ledger-"));
    scratch2 = folder;
    const started = [...byMount].map(
      ([mount, folders], index) => start(mount, { ...common, folders }, (0, import_node_path4.join)(folder, `${index}`))
    );
    return started.flatMap((finish) => finish());
  } catch (error) {
    const problem = `Its repositories could not be read (${messageOf(error)}). Check the temporary folder.`;
    return [...byMount.keys()].map((folder) => ({ folder, problem }));
  } finally {
    quietly(() => scratch2 && (0, import_node_fs3.rmSync)(scratch2, { recursive: true, force: true }));
  }
}
function start(mount, request, path) {
  if (Date.now() - (timedOutAt.get(mount) ?? 0) < RETRY_MS) return () => [noAnswer(mount)];
  (0, import_node_fs3.writeFileSync)(`${path}.json`, JSON.stringify(request));
  const answers = (0, import_node_fs3.openSync)(path, "w");
  const script = (0, import_node_url.fileURLToPath)(new URL("./git-scan.worker.js", import.meta.url));
  const child = process.getBuiltinModule("node:child_process").spawn(process.execPath, [script, `${path}.json`], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
    stdio: ["ignore", answers, "ignore"],
    windowsHide: true
  });
  child.on("error", () => {
  }).unref();
  (0, import_node_fs3.closeSync)(answers);
  let [size, deadline] = [0, Date.now() + TIMEOUT_MS];
  return () => {
    let lines = [];
    for (; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)) {
      const grown = (0, import_node_fs3.statSync)(path).size;
      if (grown > size) {
        [size, deadline] = [grown, Date.now() + TIMEOUT_MS];
        lines = (0, import_node_fs3.readFileSync)(path, "utf8").split("\n").slice(0, -1);
      }
      if (lines.length === request.folders.length || Date.now() > deadline) break;
    }
    child.kill("SIGKILL");
    const infos = lines.flatMap((line) => JSON.parse(line) ?? []);
    if (lines.length === request.folders.length) return infos;
    timedOutAt.set(mount, Date.now());
    return [...infos, noAnswer(mount)];
  };
}
function noAnswer(mount) {
  const loss = "so its folders have only the repositories and branches that were remembered";
  return { folder: mount, problem: `It gave no answer in ${TIMEOUT_MS / 1e3} seconds, ${loss}. Mount it again.` };
}

// js/node/repositories.ts
function findRepositories(ledger, search) {
  return freeing(new core_exports.CoreRepositories(), (known) => {
    const isComplete = update(known, ledger, search);
    ledger.takeRepositories(known, search.need);
    return isComplete;
  });
}
function rememberRepositories(ledger, paths) {
  const stamp = ledger.foldersStamp(Date.now());
  if (stamp === void 0) return;
  const store = new Cache(false).storeFor(`folders of ${paths.join("\n")}`, () => void 0);
  if (String(store.read("stamp")) === stamp) return;
  freeing(new core_exports.CoreRepositories(), (known) => update(known, ledger, { need: null, keeps: true, onlyLocal: true }));
  store.write("stamp", Buffer.from(stamp));
}
function update(known, ledger, { need, keeps, onlyLocal }) {
  const saveFolders = open(known, "repositories.json", (path, text) => known.readFolders(path, text));
  let saveWorktrees;
  const openWorktrees = () => open(known, "branches.json", (path, text) => known.readWorktrees(path, text));
  if (need === "branches") saveWorktrees = openWorktrees();
  const scanner = new FolderScanner(new Disk(remoteMounts()), need, () => known.configPaths());
  let [hasChanged, hasReflogs, isComplete] = [false, false, true];
  const scanAndLearn = (folders2) => {
    const [infos, remote] = scanLocalFolders(scanner, folders2, need);
    if (remote.size > 0 && onlyLocal) isComplete = false;
    else if (remote.size > 0) infos.push(...scanRemoteMounts(remote, { need, knownConfigs: known.configPaths() }));
    if (infos.length === 0) return;
    hasReflogs ||= infos.some(({ worktree }) => worktree?.reflogs);
    if (hasReflogs) saveWorktrees ??= openWorktrees();
    hasChanged = known.learn(ledger, JSON.stringify(infos), (/* @__PURE__ */ new Date()).toISOString()) || hasChanged;
  };
  const folders = known.toCheck(ledger, need);
  scanAndLearn(folders.filter((folder) => !scanner.isNewAndMissing(folder)));
  scanAndLearn(folders.filter((folder) => scanner.isNewAndMissing(folder)));
  scanAndLearn(known.unseenOrigins().map((folder) => ({ folder, isNew: false, isIdle: false, unless: null })));
  if (keeps && hasChanged && known.configPaths().length > 0) saveFolders(() => known.foldersText());
  if (keeps && hasReflogs) saveWorktrees?.(() => known.worktreesText());
  return isComplete;
}
function scanLocalFolders(scanner, folders, need) {
  const remote = /* @__PURE__ */ new Map();
  const local = folders.flatMap((folder) => {
    try {
      return scanner.scan(folder) ?? [];
    } catch (error) {
      if (!(error instanceof RemoteMountError)) throw error;
      if (folder.isIdle && need !== "branches") return [];
      remote.set(error.mount, [...remote.get(error.mount) ?? [], folder]);
      return [];
    }
  });
  return [local, remote];
}
function open(known, name, read) {
  const path = (0, import_node_path5.join)(stateFolder(), name);
  const warn = (error) => known.warn("unreadable-repository", path, `Worktrees that are deleted may be forgotten. ${messageOf(error)}`);
  let old;
  try {
    old = (0, import_node_fs4.readFileSync)(path, "utf8");
    if (!read(path, old)) return () => {
    };
  } catch (error) {
    if (!isMissing(error)) return () => warn(error);
  }
  return (text) => {
    try {
      if (quietly(() => (0, import_node_fs4.readFileSync)(path, "utf8")) !== old) return;
      makeFolder((0, import_node_path5.dirname)(path), 448);
      saveFile(path, text(), { mode: 384 });
    } catch (error) {
      warn(error);
    }
  };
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
function readDocument(document, cache, measures, onRead) {
  const [parsed, store] = [parse2(document.input, measures || document.isPipe, onRead), storeOf(document, cache)];
  if (store) parsed.storeFile(store);
  return parsed;
}
function storeOf({ input, size, stamp }, cache) {
  return stamp && size >= MIN_CACHED_BYTES ? cache?.storeFor(input.file.path, () => stamp) : void 0;
}
function parse2({ file: { path }, onlyIfFamiliar = false }, measures, onRead) {
  try {
    return closing(openFile(path, onRead), (file) => core_exports.CoreInput.ofFile(path, file, onlyIfFamiliar, measures));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return core_exports.CoreInput.ofUnreadable(path, error.message);
  }
}

// js/node/explain.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
function addFromDisk(reader, inputs, givenPaths) {
  const paths = new Set(reader.paths());
  for (const input of inputs.filter(({ file }) => paths.has(file.path) && !givenPaths.has(file.path))) {
    try {
      addInput(reader, input);
    } catch (error) {
      if (!(error instanceof Error && "errno" in error)) throw error;
      reader.noteUnreadable(input.file.path, messageOf(error));
    }
  }
}
function addInput(reader, input) {
  const { path } = input.file;
  if (!(0, import_node_fs5.statSync)(path).isFile()) return;
  if (input.isDatabase) closing(new DatabaseOnDisk(path), (files) => reader.addDatabase(path, toHostDatabase(files)));
  else closing(openFile(path), (file) => reader.addFile(path, file));
}

// js/node/helper.ts
var import_node_os3 = __toESM(require_node_os(), 1);
var MIN_SHARED_BYTES = 96e6;
var waiting;
var Helper = class {
  #work;
  #onRead;
  #running;
  constructor(work, onRead) {
    this.#work = work;
    this.#onRead = onRead;
  }
  /** Returns whether the thread is running. */
  start(bytes) {
    if (!isWorthSharing(bytes)) return false;
    [this.#running, waiting] = [waiting ?? newThread(), void 0];
    this.#running?.port.postMessage({ work: this.#work, module: core_exports.compiledModule() });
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
function isWorthSharing(bytes) {
  return bytes >= MIN_SHARED_BYTES && (0, import_node_os3.availableParallelism)() >= 2;
}
function newThread() {
  return quietly(() => {
    const { MessageChannel, Worker } = threads();
    const { port1: port, port2 } = new MessageChannel();
    const script = new URL("./helper.worker.cjs", import.meta.url);
    const worker = new Worker(script, { workerData: port2, transferList: [port2] });
    worker.on("error", () => {
    }).unref();
    return { worker, port };
  });
}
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
  const cache = reading.cache ? new Cache(reading.measures) : void 0;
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
  for (const [{ input, stamp }, parsed] of readDocuments(unread, reading, cache, onRead)) yield [input, parsed, stamp];
}
function readDatabase(input, { sessionsOnly, lazy, measures }, cache, onRead) {
  const { path } = input.file;
  if (input.onlyIfFamiliar && closing(new DatabaseOnDisk(path), core_exports.isOtherDatabase))
    return core_exports.CoreInput.ofNothing();
  const store = cache?.storeFor(path, () => settledStamp(filesOf(input)));
  return closing(
    new DatabaseOnDisk(path, onRead),
    (database) => closing(
      new Helper({ databasePath: path, measures }, onRead),
      (helper) => sessionsOnly ? core_exports.CoreInput.ofDatabaseSessions(path, database) : core_exports.CoreInput.ofDatabase(path, database, helper, store, lazy, measures)
    )
  );
}
function* readDocuments(documents, { measures }, cache, onRead) {
  const helper = new Helper({ documents, cache: cache !== void 0, measures }, onRead);
  if (!documents.some(({ isPipe }) => isPipe)) helper.start(documents.reduce((sum, { size }) => sum + size, 0));
  try {
    for (let [first, last] = [0, documents.length - 1]; first <= last; ) {
      const encoded = helper.take();
      const document = documents[encoded ? last-- : first++];
      yield [document, encoded ? core_exports.CoreInput.decode(encoded) : readDocument(document, cache, measures, onRead)];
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

// js/node/local-ledger.ts
var CONFIG = {
  paths: configPaths,
  read: (ledger) => freeing(readConfig(), (config) => ledger.configure(config))
};
var QUOTA = { paths: quotaPaths, read: readQuota };
var LocalLedger = class extends Ledger {
  /** Each place that was looked at. */
  locations = [];
  #paths;
  #reading;
  /** Each input by its path, with the stamp that it had when it was read. Those read last come last. */
  #inputs = /* @__PURE__ */ new Map();
  /** The config and the quota, with the stamps that their files had. The quota is read only for a status. */
  #sideFiles = /* @__PURE__ */ new Map();
  #revision = 0;
  /** @internal */
  constructor(paths, reading) {
    super();
    [this.#paths, this.#reading] = [paths, reading];
    const { locations, inputs } = findInputs(paths);
    this.locations.push(...locations);
    if (reading.cache) this.core.keepContextsIn(new Cache(true).storeFor("contexts", () => void 0));
    this.#read(inputs, reading);
    this.#readIfChanged(CONFIG);
    this.#noteFolders();
  }
  /** @internal Rises whenever something is read again or removed. */
  get revision() {
    return this.#revision;
  }
  /** @internal Those that changed last come last. */
  get diskInputs() {
    return [...this.#inputs.values()].map(({ input }) => input);
  }
  /** @internal */
  get sidePaths() {
    return [...this.#sideFiles.keys()].flatMap((files) => files.paths());
  }
  /**
   * Looks at the same places again: reads what is new or has changed, and removes what is gone. That goes for the
   * config too, unless settings or prices have been given to this ledger.
   */
  refresh() {
    for (const files of this.#sideFiles.keys()) if (this.#readIfChanged(files)) this.#revision += 1;
    const { locations, inputs } = findInputs(this.#paths, { mayBeMissing: true });
    this.locations.splice(0, Infinity, ...locations);
    const found = new Map(inputs.map((input) => [input.file.path, input]));
    for (const [path, { input }] of this.#inputs) {
      const again = found.get(path);
      if (again && again.origin === input.origin && again.skipped?.message === input.skipped?.message) continue;
      this.remove(path);
      this.#inputs.delete(path);
      this.#revision += 1;
    }
    const isCurrent = (input) => {
      const known = this.#inputs.get(input.file.path);
      if (!known) return false;
      return known.stamp !== void 0 && known.stamp === settledStamp(filesOf(input)) || documentOf(input).isPipe;
    };
    const changed = inputs.filter((input) => !isCurrent(input));
    this.#read(changed, this.#reading);
    this.#noteFolders();
  }
  explain(sessionId, options = {}) {
    return explainSession(this, sessionId, options, this.#addFromDisk);
  }
  status(options) {
    if (!this.#sideFiles.has(QUOTA)) this.#readIfChanged(QUOTA);
    return super.status(options);
  }
  /**
   * Saves the reading of the quota that the last `status` saw, if it is new. Devin overwrites its own, and estimates
   * need two or more.
   */
  async keepQuota() {
    if (this.core.hasUnkeptQuota()) await keepQuota(this.core);
  }
  /** @internal Adds what is new to the archive, if the config has one and this is a ledger of all the user's calls. */
  async keepArchive(isFrequent) {
    if (this.#paths.length === 0 && !this.#reading.sessionsOnly) await keepArchive(this, isFrequent);
  }
  configure(settings) {
    super.configure(settings);
    this.#sideFiles.delete(CONFIG);
  }
  addAccountPrices(path, content) {
    this.#sideFiles.delete(CONFIG);
    return super.addAccountPrices(path, content);
  }
  searchPrompts(options) {
    return searchPrompts(this, options, this.#addFromDisk);
  }
  #addFromDisk = (reader, givenPaths) => addFromDisk(reader, this.diskInputs, givenPaths);
  /**
   * @internal The question is repeated once the core has what it lacked: the repositories of its folders, the measures of
   * its texts, or an input whose cache entry has gone since it was added.
   */
  ask(question) {
    try {
      return super.ask(question);
    } catch (error) {
      if (error instanceof LedgerError && error.code === "needs-repositories") {
        findRepositories(this.core, { need: error.message, keeps: this.#reading.cache });
        return this.ask(question);
      }
      if (error instanceof LedgerError && error.code === "not-measured" && !this.#reading.measures) {
        this.#reading.measures = true;
        const files = this.diskInputs.filter((input) => !documentOf(input).isPipe);
        this.#read(files, this.#reading);
        return this.ask(question);
      }
      const stale = error instanceof LedgerError && error.code === "stale-cache" && this.#inputs.get(error.message);
      if (!stale) throw error;
      this.#read([stale.input], { ...this.#reading, lazy: false });
      return this.ask(question);
    }
  }
  #noteFolders() {
    this.core.expectLook();
    if (this.#reading.cache) rememberRepositories(this.core, this.#paths);
  }
  #read(inputs, reading) {
    const ledger = this.core;
    for (const [input, parsed, stamp] of readInputs(inputs, reading)) {
      const { file, origin } = input;
      reading.onInput?.(input, parsed);
      if (this.#inputs.delete(file.path)) ledger.replace(file.path, parsed, origin);
      else ledger.add(parsed, origin);
      this.#inputs.set(file.path, { input, stamp: stamp ?? stampOfNonFile(input) });
      this.#revision += 1;
    }
  }
  #readIfChanged(files) {
    const stamp = settledStamp(files.paths());
    if (stamp !== void 0 && stamp === this.#sideFiles.get(files)) return false;
    files.read(this.core);
    this.#sideFiles.set(files, stamp);
    return true;
  }
};
function stampOfNonFile(input) {
  return quietly(() => statsOf(input.file.path)?.isFile()) ? void 0 : settledStamp(filesOf(input));
}
async function readLedger(options = {}) {
  return readAndArchive(options, false);
}
async function readAndArchive(options, isFrequent) {
  refuseUnknownOptions(options, ["paths", "source", "cache", "lazy", "causes", "onProgress", "wasm"]);
  const { paths = [], source = "all", cache = true, lazy = false, causes: measures = false, onProgress } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== "string")) {
    throw new LedgerError("invalid-option", "paths must be a list of strings.");
  }
  if (source !== "all" && source !== "transcripts") {
    throw new LedgerError("invalid-option", 'source must be "all" or "transcripts".');
  }
  await loadCore(options.wasm);
  const ledger = new LocalLedger([...paths], {
    sessionsOnly: source === "transcripts",
    measures,
    cache,
    lazy,
    onProgress
  });
  await ledger.keepArchive(isFrequent);
  return ledger;
}

// js/node/status.ts
async function statusAndKeepQuota(ledger, options) {
  const status = ledger.status(options);
  try {
    await ledger.keepQuota();
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    const message = `The reading of the quota was not kept for estimates. ${error.message}`;
    status.diagnostics.push({ severity: "warning", code: "quota-not-kept", path: null, message });
  }
  return status;
}

// js/node/changes.ts
var import_node_fs6 = __toESM(require_node_fs(), 1);
var import_node_path6 = __toESM(require_node_path(), 1);
var import_promises = __toESM(require_promises(), 1);
var POLL_MS2 = 500;
var SETTLE_MS = 35;
var FULL_SCAN = { pauseFactor: 300, minPauseMs: 2e3, maxPauseMs: 3e4 };
var MAX_POLLED_DOCUMENTS = 8;
var MAX_WATCHED_FOLDERS = 24;
var ChangeFollower = class {
  #ledger;
  /** By inode and path, since a folder that was replaced needs a new watcher. */
  #watchers = /* @__PURE__ */ new Map();
  #polledPaths = [];
  #polledStamp;
  #hasEvent = false;
  #wake;
  #lastScanAt = 0;
  #pauseMs = FULL_SCAN.minPauseMs;
  constructor(ledger) {
    this.#ledger = ledger;
    this.#follow();
  }
  /** Waits for an event, or else for the next poll, and refreshes the ledger if its files may have changed. */
  async next(signal) {
    if (!this.#hasEvent) await this.#sleep(signal);
    if (this.#hasEvent) await (0, import_promises.setTimeout)(SETTLE_MS);
    if (signal?.aborted) return;
    const stamp = settledStamp(this.#polledPaths);
    const isDue = Math.abs(Date.now() - this.#lastScanAt) > this.#pauseMs;
    if (!this.#hasEvent && !isDue && stamp !== void 0 && stamp === this.#polledStamp) return;
    [this.#hasEvent, this.#polledStamp] = [false, stamp];
    this.#scan();
  }
  close() {
    for (const watcher of this.#watchers.values()) watcher?.close();
    this.#watchers.clear();
  }
  #scan() {
    const [start2, { revision }] = [Date.now(), this.#ledger];
    this.#ledger.refresh();
    this.#follow();
    this.#lastScanAt = Date.now();
    if (this.#ledger.revision !== revision) return;
    const { pauseFactor, minPauseMs, maxPauseMs } = FULL_SCAN;
    this.#pauseMs = Math.min(Math.max((this.#lastScanAt - start2) * pauseFactor, minPauseMs), maxPauseMs);
  }
  /**
   * Chooses what to poll and watch. A new set of paths changes the stamp, so the next poll rescans and misses nothing.
   */
  #follow() {
    const { diskInputs, locations, sidePaths } = this.#ledger;
    const databases = diskInputs.filter(({ isDatabase }) => isDatabase);
    const documents = diskInputs.filter(({ isDatabase }) => !isDatabase).reverse();
    const ofInputs = [...databases, ...documents].map(({ file }) => (0, import_node_path6.dirname)(file.path));
    const existing = locations.filter(({ exists }) => exists).map(({ path }) => path);
    const folders = [.../* @__PURE__ */ new Set([...existing, ...ofInputs])].slice(0, MAX_WATCHED_FOLDERS);
    const files = [...databases, ...documents.slice(0, MAX_POLLED_DOCUMENTS)].flatMap(filesOf);
    const places = [...locations.map(({ path }) => path), ...folders, devinCacheFolder()];
    this.#polledPaths = [.../* @__PURE__ */ new Set([...files, ...places, ...sidePaths])].sort();
    const wanted = new Map(folders.map((path) => [`${quietly(() => statsOf(path)?.ino)} ${path}`, path]));
    for (const [key, watcher] of this.#watchers) {
      if (!wanted.has(key) && this.#watchers.delete(key)) watcher?.close();
    }
    for (const [key, path] of wanted) if (!this.#watchers.has(key)) this.#watchers.set(key, this.#watch(path));
  }
  /** The system may be out of watchers, or have none for this file system. The polls still find every change. */
  #watch(path) {
    const onEvent = () => {
      this.#hasEvent = true;
      this.#wake?.();
    };
    return quietly(() => (0, import_node_fs6.watch)(path, { persistent: false }, onEvent).on("error", onEvent));
  }
  #sleep(signal) {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, signal?.aborted ? 0 : POLL_MS2);
      signal?.addEventListener("abort", wake);
      this.#wake = wake;
    });
  }
};

// js/node/watch.ts
var TICK_MS = 2e4;
async function* watchLedger(options = {}) {
  const {
    signal,
    status,
    lastCalls,
    ledger: given,
    paths,
    cache,
    onProgress,
    onChange,
    wasm,
    ...filters
  } = inSystemZone(options);
  if (given && paths) throw new LedgerError("invalid-option", "Give a ledger or paths, not both.");
  const empty = await createLedger({ wasm });
  empty.report({ ...filters, asModel: void 0 });
  empty.dispose();
  if (signal?.aborted) return;
  const ledger = given ?? await readLedger({ paths, cache, onProgress, source: filters.source, lazy: true });
  const { since: _since, until: _until, ...statusFilters } = filters;
  const [watch2, changes] = [new core_exports.CoreWatch(), new ChangeFollower(ledger)];
  try {
    given?.refresh();
    for (let [revision, tick] = [-1, -1]; !signal?.aborted; await changes.next(signal)) {
      const [lastRevision, lastTick] = [revision, tick];
      [revision, tick] = [ledger.revision, Math.floor(Date.now() / TICK_MS)];
      if (revision === lastRevision && tick === lastTick) continue;
      const report = withNow(filters);
      const hasChanged = revision !== lastRevision || callCore(() => watch2.isNewDay(report));
      if (hasChanged) onChange?.(ledger);
      for (const event of hasChanged ? ledger.ask((inner) => watch2.update(inner, report)) : []) {
        if (signal?.aborted) return;
        yield event;
      }
      if (status && !signal?.aborted) {
        yield { type: "status", status: await statusAndKeepQuota(ledger, { ...statusFilters, lastCalls }) };
      }
      await ledger.keepArchive(true);
    }
  } finally {
    changes.close();
    watch2.free();
    if (!given) ledger.dispose();
  }
}

export {
  addInput,
  readQuota,
  findRepositories,
  LocalLedger,
  readLedger,
  statusAndKeepQuota,
  watchLedger
};
