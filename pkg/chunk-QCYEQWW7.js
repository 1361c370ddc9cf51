import {
  readFacts,
  readSums
} from "./chunk-C42BSSTL.js";
import {
  findInputs
} from "./chunk-XFAMUSR3.js";
import {
  Ledger,
  explainSession
} from "./chunk-3LHPTYOU.js";
import {
  readConfig
} from "./chunk-7SLMQXSC.js";
import {
  DatabaseOnDisk,
  closing,
  openFile,
  require_node_fs
} from "./chunk-WIGT4YKX.js";
import {
  askCore,
  freeing,
  loadCore
} from "./chunk-7ND6F224.js";
import {
  LedgerError,
  __toESM,
  messageOf,
  refuseUnknownOptions,
  toHostDatabase
} from "./chunk-SKGIFPCM.js";

// js/node/explain.ts
var import_node_fs = __toESM(require_node_fs(), 1);
function explainFromDisk(ledger, sessionId, options) {
  return explainSession(ledger, sessionId, options, (explainer, givenPaths) => {
    const paths = new Set(askCore(() => explainer.paths()).filter((path) => !givenPaths.has(path)));
    for (const input of ledger.diskInputs.filter(({ file }) => paths.has(file.path))) {
      try {
        addInput(explainer, input);
      } catch (error) {
        if (!(error instanceof Error && "errno" in error)) throw error;
        explainer.noteUnreadable(input.file.path, messageOf(error));
      }
    }
  });
}
function addInput(explainer, { file: { path }, isDatabase }) {
  if (!(0, import_node_fs.statSync)(path).isFile()) return;
  if (isDatabase) closing(new DatabaseOnDisk(path), (files) => explainer.addDatabase(path, toHostDatabase(files)));
  else closing(openFile(path), (file) => explainer.addFile(path, file));
}

// js/node/local-ledger.ts
var LocalLedger = class extends Ledger {
  /** Each place that was looked at. */
  locations;
  /** @internal */
  diskInputs;
  /** @internal */
  constructor(found) {
    super();
    this.locations = found.locations;
    this.diskInputs = found.inputs;
  }
  explain(sessionId, options = {}) {
    return explainFromDisk(this, sessionId, options);
  }
};
function readLedger(options = {}) {
  return readLedgerOf("calls", options);
}
function grainFor({ by, splitBy }) {
  return [by, splitBy].some((grouping) => grouping === "call" || grouping === "tool") ? "calls" : "sums";
}
async function readLedgerOf(grain, options = {}) {
  refuseUnknownOptions(options, ["paths", "source", "cache", "onProgress", "wasm"]);
  const { paths = [], source = "all", cache = true, onProgress } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== "string")) {
    throw new LedgerError("invalid-option", "paths must be a list of strings.");
  }
  if (source !== "all" && source !== "transcripts") {
    throw new LedgerError("invalid-option", 'source must be "all" or "transcripts".');
  }
  await loadCore(options.wasm);
  const found = findInputs(paths);
  const ledger = new LocalLedger(found);
  freeing(readConfig(), (config) => ledger.core.configure(config));
  if (grain === "sums" && cache && source === "all" && readSums(found, onProgress, ledger.core)) return ledger;
  const reading = { sessionsOnly: source === "transcripts", cache, onProgress };
  readFacts(found.inputs, reading, ({ origin }, facts) => ledger.core.add(facts, origin));
  return ledger;
}

export {
  readLedger,
  grainFor,
  readLedgerOf
};
