import {
  budgetRefusal
} from "./chunk-5Y5VP2KZ.js";
import {
  readLedger
} from "./chunk-VLUS7EAF.js";
import "./chunk-N5EKH4FW.js";
import "./chunk-UX7R65MX.js";
import "./chunk-PJYTPOXC.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-DA4YTWAV.js";
import "./chunk-3XKVQPZD.js";
import {
  require_node_worker_threads
} from "./chunk-7HEH2ZGK.js";
import "./chunk-GLUNJDUE.js";
import "./chunk-IPVTJAEL.js";
import {
  LedgerError,
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/runner/reading.worker.ts
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var QUESTIONS = {
  budgetRefusal,
  /** Of a grouping by time the latest rows are kept, and of any other the costliest. */
  async report(options, limit) {
    const report = (await readLedger()).report(options);
    const isInTimeOrder = ["day", "week", "month", "call"].includes(report.by);
    const rows = isInTimeOrder ? report.rows.slice(-limit) : report.rows.slice(0, limit);
    return { ...report, rows, omittedRows: report.rows.length - rows.length };
  },
  async explain(sessionId, top) {
    return (await readLedger()).explain(sessionId, { textLimit: 0, top });
  }
};
try {
  const value = await Reflect.apply(QUESTIONS[import_node_worker_threads.workerData.name], void 0, import_node_worker_threads.workerData.args);
  import_node_worker_threads.parentPort?.postMessage({ value });
} catch (error) {
  if (!(error instanceof LedgerError)) throw error;
  import_node_worker_threads.parentPort?.postMessage({ refusal: { code: error.code, message: error.message } });
}
