import {
  documentOf,
  filesOf,
  readInputs,
  settledStamp
} from "./chunk-IPC6NOIK.js";
import {
  findInputs
} from "./chunk-HLVWRAUY.js";
import {
  Ledger,
  explainSession
} from "./chunk-IH4NTAHB.js";
import {
  readConfig
} from "./chunk-WAQMMZWG.js";
import {
  DatabaseOnDisk,
  closing,
  openFile,
  require_node_fs
} from "./chunk-D7B6A3JE.js";
import {
  freeing,
  loadCore
} from "./chunk-NCQ2QIXN.js";
import {
  LedgerError,
  __toESM,
  messageOf,
  refuseUnknownOptions,
  toHostDatabase
} from "./chunk-D3527JVO.js";

// js/node/explain.ts
var import_node_fs = __toESM(require_node_fs(), 1);
function addFromDisk(explainer, inputs, givenPaths) {
  const paths = new Set(explainer.paths());
  for (const input of inputs.filter(({ file }) => paths.has(file.path) && !givenPaths.has(file.path))) {
    try {
      addInput(explainer, input);
    } catch (error) {
      if (!(error instanceof Error && "errno" in error)) throw error;
      explainer.noteUnreadable(input.file.path, messageOf(error));
    }
  }
}
function addInput(explainer, { file: { path }, isDatabase }) {
  if (!(0, import_node_fs.statSync)(path).isFile()) return;
  if (isDatabase) closing(new DatabaseOnDisk(path), (files) => explainer.addDatabase(path, toHostDatabase(files)));
  else closing(openFile(path), (file) => explainer.addFile(path, file));
}

// js/node/local-ledger.ts
var LocalLedger = class extends Ledger {
  /** Each place that was looked at. */
  locations = [];
  #paths;
  #reading;
  /** Each input by its path, with the stamp that it had when it was read. */
  #inputs = /* @__PURE__ */ new Map();
  /** @internal */
  constructor(paths, reading) {
    super();
    [this.#paths, this.#reading] = [paths, reading];
    const { locations, inputs } = findInputs(paths);
    this.locations.push(...locations);
    this.#read(inputs, reading);
  }
  /** Looks at the same places again: reads what is new or has changed, and removes what is gone. */
  refresh() {
    const { locations, inputs } = findInputs(this.#paths, { mayBeMissing: true });
    this.locations.splice(0, Infinity, ...locations);
    const found = new Map(inputs.map((input) => [input.file.path, input]));
    for (const [path, { input }] of this.#inputs) {
      const again = found.get(path);
      if (again && again.origin === input.origin && again.skipped?.message === input.skipped?.message) continue;
      this.remove(path);
      this.#inputs.delete(path);
    }
    const isCurrent = (input) => {
      const known = this.#inputs.get(input.file.path);
      if (known?.stamp === void 0) return known && documentOf(input).isPipe;
      return known.stamp === settledStamp(filesOf(input));
    };
    const changed = inputs.filter((input) => !isCurrent(input));
    this.#read(changed, this.#reading);
  }
  explain(sessionId, options = {}) {
    const inputs = () => [...this.#inputs.values()].map(({ input }) => input);
    return explainSession(this, sessionId, options, (explainer, given) => addFromDisk(explainer, inputs(), given));
  }
  /** @internal An input whose cache entry has gone since it was added is read again, and the question repeated. */
  ask(question) {
    try {
      return super.ask(question);
    } catch (error) {
      const stale = error instanceof LedgerError && error.code === "stale-cache" && this.#inputs.get(error.message);
      if (!stale) throw error;
      this.#read([stale.input], { ...this.#reading, lazy: false });
      return this.ask(question);
    }
  }
  #read(inputs, reading) {
    const ledger = this.core;
    for (const [input, parsed, stamp] of readInputs(inputs, reading)) {
      const { file, origin } = input;
      if (this.#inputs.has(file.path)) ledger.replace(file.path, parsed, origin);
      else ledger.add(parsed, origin);
      this.#inputs.set(file.path, { input, stamp });
    }
  }
};
async function readLedger(options = {}) {
  refuseUnknownOptions(options, ["paths", "source", "cache", "lazy", "onProgress", "wasm"]);
  const { paths = [], source = "all", cache = true, lazy = false, onProgress } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== "string")) {
    throw new LedgerError("invalid-option", "paths must be a list of strings.");
  }
  if (source !== "all" && source !== "transcripts") {
    throw new LedgerError("invalid-option", 'source must be "all" or "transcripts".');
  }
  await loadCore(options.wasm);
  const ledger = new LocalLedger([...paths], { sessionsOnly: source === "transcripts", cache, lazy, onProgress });
  freeing(readConfig(), (config) => ledger.core.configure(config));
  return ledger;
}

export {
  readLedger
};
