import {
  atThisMoment,
  inSystemZone,
  withNow
} from "./chunk-TZP2GAK5.js";
import {
  callCore,
  core_exports,
  loadCore
} from "./chunk-4SZ4DRAX.js";
import {
  toByteSource,
  toHostDatabase
} from "./chunk-LQR7L53K.js";
import {
  LedgerError,
  refuseUnknownOptions
} from "./chunk-JVW46F7G.js";

// js/cache-store.ts
var MemoryStore = class {
  key = "";
  #entries = /* @__PURE__ */ new Map();
  #earlier;
  constructor(earlier) {
    if (earlier) this.#earlier = earlier.#entries;
  }
  read(name) {
    const bytes = this.#earlier?.get(name);
    if (bytes) this.#entries.set(name, bytes);
    return bytes;
  }
  write(name, bytes) {
    this.#entries.set(name, bytes.slice());
  }
  /** A caller's stamps are not trusted from one reading to the next, so every page is compared. */
  stamp = () => void 0;
  mainStamp = () => void 0;
};

// js/rows.ts
function rowsAsJson(rows) {
  const items = isTable(rows) ? [rows] : rows;
  if (typeof items !== "object" || typeof items?.[Symbol.iterator] !== "function") {
    const shapes = "row objects, { columns, values }, or what sql.js's exec() returns";
    throw new LedgerError("invalid-argument", `Rows must be ${shapes}.`);
  }
  const objects = [...items].flatMap((item) => isTable(item) ? objectsOf(item) : [item]);
  return objects.map((row) => JSON.stringify(mapValues(row)));
}
function isTable(rows) {
  const table = rows;
  return Array.isArray(table?.columns) && Array.isArray(table.values);
}
function objectsOf({ columns, values }) {
  return values.map((row) => Object.fromEntries(columns.map((column, index) => [column, row?.[index]])));
}
function mapValues(row) {
  return Object.fromEntries(Object.entries(row ?? {}).map(([column, value]) => [column, toJsonValue(value)]));
}
function toJsonValue(value) {
  if (typeof value === "bigint") return Number(value);
  return ArrayBuffer.isView(value) ? new TextDecoder().decode(value) : value;
}

// js/text-inputs.ts
function readText(reader, { files, databases }, addMore) {
  try {
    const [givenFiles, givenDatabases] = [entriesOf("files", files), entriesOf("databases", databases)];
    for (const [path, file] of givenFiles) reader.addFile(path, toByteSource(contentOf(file)));
    for (const [path, database] of givenDatabases) reader.addDatabase(path, toHostDatabase(filesOf(database)));
    addMore?.(reader, new Set([...givenFiles, ...givenDatabases].map(([path]) => path)));
  } catch (error) {
    reader.free();
    throw error;
  }
  return callCore(() => reader.finish());
}
function entriesOf(option, inputs) {
  if (inputs == null) return [];
  if (typeof inputs !== "object" || ArrayBuffer.isView(inputs)) {
    throw new LedgerError("invalid-option", `${option} must be a list, a Map, or an object from path to content.`);
  }
  if (!(Symbol.iterator in inputs)) return Object.entries(inputs);
  return Array.from(inputs, (item) => {
    if (Array.isArray(item)) return [String(item[0]), item[1]];
    const { path, name } = Object(item);
    return [String(path ?? name ?? ""), item];
  });
}
function contentOf(file) {
  return Object(file).content ?? file;
}
function filesOf(database) {
  const given = Object(database);
  if (typeof given.open === "function") return given;
  if (given.main === void 0) return { main: contentOf(database) };
  const { path: _path, name: _name, origin: _origin, ...files } = given;
  return files;
}

// js/explain.ts
var OPTIONS = [
  "files",
  "databases",
  "messageRows",
  "acuUsdRate",
  "asModel",
  "timezone",
  "source",
  "textLimit",
  "expand",
  "top"
];
function explainSession(ledger, sessionId, options, addMore) {
  if (typeof sessionId !== "string") throw new LedgerError("invalid-argument", "The session's id must be a string.");
  refuseUnknownOptions(options, OPTIONS);
  const { files, databases, messageRows, ...settings } = options;
  const explainer = ledger.ask((ledger2) => new core_exports.CoreExplainer(ledger2, sessionId, inSystemZone(settings)));
  return readText(explainer, { files, databases }, (reader, givenPaths) => {
    if (messageRows) explainer.addMessageRows(rowsAsJson(messageRows));
    addMore?.(reader, givenPaths);
  });
}
function searchPrompts(ledger, options, addMore) {
  const { files, databases, ...filters } = { ...options };
  const search = ledger.ask((ledger2) => new core_exports.CorePromptSearch(ledger2, atThisMoment(filters)));
  return readText(search, { files, databases }, addMore);
}

// js/ledger.ts
var NOT_FOR_A_STATUS = ["by", "splitBy", "flattenParts", "sort", "order", "limit", "since", "until"];
var Ledger = class {
  #core = new core_exports.CoreLedger();
  /** What was parsed of each database that is being replaced, so that the next reading parses only what changed. */
  #databases = /* @__PURE__ */ new Map();
  #measures;
  /** @internal */
  constructor(measures = true) {
    this.#measures = measures;
  }
  /** @internal */
  get core() {
    if (!this.#core) throw new LedgerError("disposed", "This ledger has been disposed of. Create another.");
    return this.#core;
  }
  /** @internal */
  ask(question) {
    return callCore(() => question(this.core));
  }
  /** Adds a file of any kind, which is told from its content. Returns that kind, or `null` if it was of no use. */
  addFile(path, content, options = {}) {
    return this.#add(
      () => core_exports.CoreInput.ofFile(textArgument("path", path), toByteSource(content), false, this.#measures),
      options,
      path
    );
  }
  /** Adds a `sessions.db` of any size, which is read page by page. */
  addDatabase(path, database, options = {}) {
    const read = () => {
      const store = options.replace ? new MemoryStore(this.#databases.get(path)) : void 0;
      if (store) this.#databases.set(path, store);
      const [name, files] = [textArgument("path", path), toHostDatabase(database)];
      return core_exports.CoreInput.ofDatabase(name, files, void 0, store, false, this.#measures);
    };
    return this.#add(read, options, path);
  }
  /** Adds rows of the `sessions` table. */
  addSessionRows(rows, options = {}) {
    this.#add(() => core_exports.CoreInput.ofSessionRows(rowsAsJson(rows)), options, "sessions rows");
  }
  /** Adds rows of the `message_nodes` table. */
  addMessageRows(rows, options = {}) {
    this.#add(() => core_exports.CoreInput.ofMessageRows(rowsAsJson(rows), this.#measures), options, "message_nodes rows");
  }
  /** Removes an input that `inputs()` lists, from one origin or else from all. Returns whether there was one. */
  remove(path, options = {}) {
    refuseUnknownOptions(options, ["origin"]);
    this.#databases.delete(path);
    return this.core.remove(textArgument("path", path), originOf(options));
  }
  /** Adds a diagnostic of the caller's own to every report. */
  note(diagnostic) {
    this.ask((ledger) => ledger.note(diagnostic));
  }
  /** Replaces all the settings, which are those of the config file's `devin` object. A bad value throws. */
  configure(settings) {
    this.ask((ledger) => ledger.useSettings(settings));
  }
  /**
   * Adds the account's own token prices, from the `model_configs_v5.<digest>.bin` that Devin caches. Of several, the one
   * fetched last is used. Returns whether it could be read; if not, reports have a warning.
   */
  addAccountPrices(path, content) {
    return this.ask((ledger) => ledger.addAccountPrices(textArgument("path", path), toByteSource(content)));
  }
  /**
   * Adds readings of the quota, for `status`: the `user_status.<digest>.bin` that Devin caches, or the `quota.json` in
   * which earlier ones are kept. Returns whether it could be read; if not, a status has a warning.
   */
  addQuota(path, content) {
    return this.ask((ledger) => ledger.addQuota(textArgument("path", path), toByteSource(content)));
  }
  /** The settings in force. */
  settings() {
    return this.ask((ledger) => ledger.settings());
  }
  /** The models that have token prices, which `asModel` takes. */
  pricedModels() {
    return this.ask((ledger) => ledger.pricedModels());
  }
  report(options = {}) {
    return this.ask((ledger) => ledger.report(atThisMoment(options)));
  }
  /** Yields a report's rows as CSV or JSON lines, in pieces of whole lines. Returns the report without its rows. */
  *lines(format, options = {}) {
    const lines = this.ask((ledger) => ledger.lines(format, atThisMoment(options)));
    try {
      for (let chunk = lines.nextChunk(); chunk !== void 0; chunk = lines.nextChunk()) yield chunk;
      return lines.summary();
    } finally {
      lines.free();
    }
  }
  /** The few changes that would have saved the most in the calls that the filters select. */
  advice(options = {}) {
    return this.ask((ledger) => ledger.advice(atThisMoment(options)));
  }
  /** What is used and left of one budget, or of each in the settings. */
  budget(options = {}) {
    return this.ask((ledger) => ledger.budget(atThisMoment(options)));
  }
  /** Where things stand now: today, the newest session, the burn rate, the budgets and the quota. */
  status(options = {}) {
    const { lastCalls = 0, ...filters } = atThisMoment(options);
    const misplaced = NOT_FOR_A_STATUS.find((key) => Reflect.get(filters, key) !== void 0);
    if (misplaced) throw new LedgerError("invalid-option", `A status takes no ${misplaced}. Ask for a report.`);
    if (!Number.isSafeInteger(lastCalls) || lastCalls < 0) {
      throw new LedgerError("invalid-option", "lastCalls must be a whole number, from 0.");
    }
    return this.ask((ledger) => ledger.status(filters, lastCalls));
  }
  /** This period against the one before it, or two given ranges. */
  compare(options = {}) {
    return this.ask((ledger) => ledger.compare(atThisMoment(options)));
  }
  /** Local ACUs by billing day, beside a saved answer of Cognition's daily consumption API. */
  reconcile(path, consumption, options = {}) {
    return this.ask(
      (ledger) => ledger.reconcile(textArgument("path", path), toByteSource(consumption), withNow(options))
    );
  }
  /** The calls as a file to share, with no text in it. Given an earlier export, it holds that one's calls too. */
  export(options, earlier) {
    const [path, content] = earlier ? [textArgument("path", earlier.path), toByteSource(earlier.content)] : [""];
    return this.ask((ledger) => ledger.export(atThisMoment(options), path, content));
  }
  /** Explains one session's cost. The ledger keeps no text, so pass that session's inputs again. */
  explain(sessionId, options = {}) {
    return explainSession(this, sessionId, options);
  }
  /** Finds the sessions with a prompt that contains `search`. Pass their inputs again, as for `explain`. */
  searchPrompts(options) {
    return searchPrompts(this, options);
  }
  /** What each input turned out to be. */
  inputs() {
    return this.ask((ledger) => ledger.inputs());
  }
  /** The inputs, and Devin's own totals beside ours. */
  inspect() {
    return this.ask((ledger) => ledger.inspect());
  }
  /** Frees the ledger's memory at once. */
  dispose() {
    this.#core?.free();
    this.#core = void 0;
    this.#databases.clear();
  }
  #add(read, options, path) {
    refuseUnknownOptions(options, ["origin", "replace"]);
    const [origin, ledger] = [originOf(options), this.core];
    const parsed = read();
    const kind = parsed.kind();
    if (options.replace) ledger.replace(path, parsed, origin);
    else ledger.add(parsed, origin);
    return kind;
  }
};
async function createLedger(options = {}) {
  refuseUnknownOptions(options, ["wasm", "causes"]);
  await loadCore(options.wasm);
  return new Ledger(options.causes !== false);
}
function originOf({ origin }) {
  return origin == null ? void 0 : textArgument("origin", origin);
}
function textArgument(name, value) {
  if (typeof value !== "string") throw new LedgerError("invalid-argument", `The ${name} must be a string.`);
  return value;
}

export {
  explainSession,
  searchPrompts,
  Ledger,
  createLedger
};
