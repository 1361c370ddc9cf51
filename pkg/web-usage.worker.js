import {
  readFacts
} from "./chunk-C42BSSTL.js";
import {
  require_node_worker_threads
} from "./chunk-7HEH2ZGK.js";
import {
  findInputs
} from "./chunk-XFAMUSR3.js";
import {
  createLedger
} from "./chunk-3LHPTYOU.js";
import "./chunk-AIZW6DRI.js";
import {
  readConfig
} from "./chunk-7SLMQXSC.js";
import "./chunk-WIGT4YKX.js";
import {
  askCore,
  core_exports,
  freeing
} from "./chunk-7ND6F224.js";
import {
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/web/web-usage.worker.ts
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var PROGRESS_MS = 100;
var { paths, cache } = import_node_worker_threads.workerData;
var post = (line) => import_node_worker_threads.parentPort?.postMessage(line);
var nextProgressAt = 0;
function onProgress(progress) {
  if (Date.now() < nextProgressAt) return;
  nextProgressAt = Date.now() + PROGRESS_MS;
  post({ type: "progress", ...progress });
}
var ledger = await createLedger();
freeing(readConfig(), (config) => ledger.core.configure(config));
var { inputs } = findInputs(paths);
readFacts(inputs, { sessionsOnly: false, cache, onProgress }, ({ file, origin, isDatabase = false }, facts) => {
  const encoded = Buffer.from(facts.encode()).toString("base64");
  const kind = freeing(new core_exports.CoreLedger(), (scratch) => askCore(() => scratch.add(facts, origin)));
  post({ type: "input", path: file.path, origin, isDatabase, isDevins: kind !== null, facts: encoded });
});
post({ type: "end", settings: ledger.settings(), notes: ledger.report().diagnostics });
