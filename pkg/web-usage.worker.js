import {
  readInputs
} from "./chunk-IPC6NOIK.js";
import {
  require_node_worker_threads
} from "./chunk-YZIDUG3G.js";
import {
  findInputs
} from "./chunk-HLVWRAUY.js";
import {
  createLedger
} from "./chunk-IH4NTAHB.js";
import "./chunk-VAZMSZI6.js";
import {
  readConfig
} from "./chunk-WAQMMZWG.js";
import "./chunk-D7B6A3JE.js";
import {
  freeing
} from "./chunk-NCQ2QIXN.js";
import {
  __toESM
} from "./chunk-D3527JVO.js";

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
for (const [input, parsed] of readInputs(inputs, { sessionsOnly: false, cache, lazy: false, onProgress })) {
  const { file, origin, isDatabase = false } = input;
  const [kind, bytes] = freeing(parsed, () => [parsed.kind(), parsed.encode()]);
  const facts = Buffer.from(bytes).toString("base64");
  post({ type: "input", path: file.path, origin, isDatabase, isDevins: kind !== null, facts });
}
var notes = ledger.report().diagnostics;
post({ type: "end", settings: ledger.settings(), accountPrices: ledger.core.accountPrices(), notes });
