import {
  require_node_worker_threads
} from "./chunk-H3Z33UNZ.js";
import {
  LocalLedger,
  findRepositories,
  readQuota,
  watchLedger
} from "./chunk-S5MGIMJP.js";
import "./chunk-6RRHPGFC.js";
import {
  require_promises
} from "./chunk-3PRE3UGL.js";
import "./chunk-3I2CRFPX.js";
import {
  Ledger
} from "./chunk-CX4C42XQ.js";
import "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import {
  readConfig
} from "./chunk-ZSFDFXKZ.js";
import "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import {
  freeing,
  loadCore
} from "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/web/web-usage.worker.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var PROGRESS_MS = 100;
var MIN_PAUSE_MS = 500;
var { paths, cache } = import_node_worker_threads.workerData;
var post = (message) => import_node_worker_threads.parentPort?.postMessage(message);
var nextProgressAt = 0;
function onProgress(progress) {
  if (Date.now() < nextProgressAt) return;
  nextProgressAt = Date.now() + PROGRESS_MS;
  post({ type: "progress", ...progress });
}
function servedConfig() {
  const empty = new Ledger();
  try {
    freeing(readConfig(), (config) => empty.core.configure(config));
    readQuota(empty.core);
    return {
      settings: empty.settings(),
      accountPrices: empty.core.accountPrices(),
      repositories: ledger.ask((core) => core.repositories()),
      notes: empty.report().diagnostics,
      quotaReadings: empty.core.keptQuota("", void 0, void 0),
      quotaNotes: empty.status().diagnostics.filter(({ code }) => code === "bad-quota-file")
    };
  } finally {
    empty.dispose();
  }
}
await loadCore();
var unposted = [];
var ledger = new LocalLedger(paths, {
  sessionsOnly: false,
  measures: true,
  cache,
  lazy: false,
  onProgress,
  onInput({ file: { path }, origin, isDatabase = false }, parsed) {
    unposted.push({
      head: { path, origin, isDatabase, isDevins: parsed.kind() !== null },
      parts: parsed.encodeParts()
    });
  }
});
function postChange() {
  const paths2 = ledger.diskInputs.map(({ file }) => file.path);
  post({ type: "change", paths: paths2, inputs: unposted.splice(0), config: servedConfig() });
}
var isComplete = findRepositories(ledger.core, { need: "branches", keeps: cache, onlyLocal: true });
postChange();
if (!isComplete) {
  ledger.core.expectLook();
  postChange();
}
for await (const { type } of watchLedger({ ledger, since: "today", status: true })) {
  if (type === "totals") postChange();
  if (type === "status") await (0, import_promises.setTimeout)(MIN_PAUSE_MS);
}
