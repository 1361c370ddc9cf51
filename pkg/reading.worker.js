import {
  budgetRefusal
} from "./chunk-NQCOV7N5.js";
import {
  grainFor,
  readLedger,
  readLedgerOf
} from "./chunk-QCYEQWW7.js";
import "./chunk-C42BSSTL.js";
import {
  require_node_worker_threads
} from "./chunk-7HEH2ZGK.js";
import "./chunk-XFAMUSR3.js";
import "./chunk-3LHPTYOU.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-7SLMQXSC.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-7ND6F224.js";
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
    const report = (await readLedgerOf(grainFor(options))).report(options);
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
