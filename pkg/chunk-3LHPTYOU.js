import {
  askCore,
  callCore,
  core_exports,
  loadCore
} from "./chunk-7ND6F224.js";
import {
  LedgerError,
  refuseUnknownOptions,
  toByteSource,
  toHostDatabase
} from "./chunk-SKGIFPCM.js";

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

// js/explain.ts
var OPTIONS = ["files", "databases", "messageRows", "acuUsdRate", "timezone", "source", "textLimit", "expand", "top"];
function explainSession(ledger, sessionId, options, addMore) {
  if (typeof sessionId !== "string") throw new LedgerError("invalid-argument", "The session's id must be a string.");
  refuseUnknownOptions(options, OPTIONS);
  const { files, databases, messageRows, ...settings } = options;
  const [givenFiles, givenDatabases] = [entriesOf("files", files), entriesOf("databases", databases)];
  const explainer = callCore(() => new core_exports.CoreExplainer(ledger.core, sessionId, inSystemZone(settings)));
  try {
    for (const [path, file] of givenFiles) explainer.addFile(path, toByteSource(contentOf(file)));
    for (const [path, database] of givenDatabases) explainer.addDatabase(path, toHostDatabase(filesOf(database)));
    if (messageRows) explainer.addMessageRows(rowsAsJson(messageRows));
    addMore?.(explainer, new Set([...givenFiles, ...givenDatabases].map(([path]) => path)));
  } catch (error) {
    explainer.free();
    throw error;
  }
  return askCore(() => explainer.finish());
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

// js/ledger.ts
var Ledger = class {
  #core = new core_exports.CoreLedger();
  /** @internal */
  get core() {
    if (!this.#core) throw new LedgerError("disposed", "This ledger has been disposed of. Create another.");
    return this.#core;
  }
  /** Adds a file of any kind, which is told from its content. Returns that kind, or `null` if it was of no use. */
  addFile(path, content, options = {}) {
    return this.#add(() => core_exports.CoreFacts.ofFile(textArgument("path", path), toByteSource(content), false), options);
  }
  /** Adds a `sessions.db` of any size, which is read page by page. */
  addDatabase(path, database, options = {}) {
    const read = () => core_exports.CoreFacts.ofDatabase(textArgument("path", path), toHostDatabase(database), false);
    return this.#add(read, options);
  }
  /** Adds rows of the `sessions` table. */
  addSessionRows(rows, options = {}) {
    this.#add(() => core_exports.CoreFacts.ofSessionRows(rowsAsJson(rows)), options);
  }
  /** Adds rows of the `message_nodes` table. */
  addMessageRows(rows, options = {}) {
    this.#add(() => core_exports.CoreFacts.ofMessageRows(rowsAsJson(rows)), options);
  }
  /** Adds a diagnostic of the caller's own to every report. */
  note(diagnostic) {
    callCore(() => this.core.note(diagnostic));
  }
  /** Replaces all the settings, which are those of the config file's `devin` object. A bad value throws. */
  configure(settings) {
    callCore(() => this.core.useSettings(settings));
  }
  /** The settings in force. */
  settings() {
    return askCore(() => this.core.settings());
  }
  report(options = {}) {
    return askCore(() => this.core.report(inSystemZone(options)));
  }
  /** Yields a report's rows as CSV or JSON lines, in pieces of whole lines. Returns the report without its rows. */
  *lines(format, options = {}) {
    const lines = callCore(() => this.core.lines(format, inSystemZone(options)));
    try {
      for (let chunk = lines.nextChunk(); chunk !== void 0; chunk = lines.nextChunk()) yield chunk;
      return askCore(() => lines.summary());
    } finally {
      lines.free();
    }
  }
  /** What is used and left of one budget, or of each in the settings. */
  budget(options = {}) {
    return askCore(() => this.core.budget(atThisMoment(options)));
  }
  /** This period against the one before it, or two given ranges. */
  compare(options = {}) {
    return askCore(() => this.core.compare(atThisMoment(options)));
  }
  /** Local ACUs by billing day, beside a saved answer of Cognition's daily consumption API. */
  reconcile(path, consumption, options = {}) {
    return askCore(() => this.core.reconcile(textArgument("path", path), toByteSource(consumption), options));
  }
  /** The calls as a file to share, with no text in it. Given an earlier export, it holds that one's calls too. */
  export(options, earlier) {
    const [path, content] = earlier ? [textArgument("path", earlier.path), toByteSource(earlier.content)] : [""];
    return askCore(() => this.core.export(inSystemZone(options), path, content));
  }
  /** Says why one session cost what it did. The ledger keeps no text, so that session's inputs come again. */
  explain(sessionId, options = {}) {
    return explainSession(this, sessionId, options);
  }
  /** What each input turned out to be. */
  inputs() {
    return askCore(() => this.core.inputs());
  }
  /** The inputs, and Devin's own totals beside ours. */
  inspect() {
    return askCore(() => this.core.inspect());
  }
  /** Frees the ledger's memory at once. */
  dispose() {
    this.#core?.free();
    this.#core = void 0;
  }
  #add(read, options) {
    refuseUnknownOptions(options, ["origin"]);
    const origin = options.origin == null ? void 0 : textArgument("origin", options.origin);
    const ledger = this.core;
    return askCore(() => ledger.add(read(), origin));
  }
};
async function createLedger(options = {}) {
  refuseUnknownOptions(options, ["wasm"]);
  await loadCore(options.wasm);
  return new Ledger();
}
function inSystemZone(options) {
  if (typeof options !== "object" || options === null) {
    throw new LedgerError("invalid-option", "Options must be an object, such as { by: 'day' }.");
  }
  return { ...options, timezone: options.timezone ?? systemZone() };
}
function atThisMoment(options) {
  return { ...inSystemZone(options), now: options.now ?? (/* @__PURE__ */ new Date()).toISOString() };
}
function systemZone() {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return !zone || zone === "Etc/Unknown" ? "UTC" : zone;
}
function textArgument(name, value) {
  if (typeof value !== "string") throw new LedgerError("invalid-argument", `The ${name} must be a string.`);
  return value;
}

export {
  explainSession,
  Ledger,
  createLedger,
  atThisMoment
};
