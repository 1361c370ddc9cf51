import {
  budgetRefusal
} from "./chunk-XKED3R5L.js";
import {
  readLedger
} from "./chunk-2U7AAOO6.js";
import "./chunk-IPC6NOIK.js";
import {
  require_node_worker_threads
} from "./chunk-YZIDUG3G.js";
import "./chunk-HLVWRAUY.js";
import "./chunk-IH4NTAHB.js";
import "./chunk-VAZMSZI6.js";
import "./chunk-WAQMMZWG.js";
import "./chunk-D7B6A3JE.js";
import "./chunk-NCQ2QIXN.js";
import {
  LedgerError,
  __toESM
} from "./chunk-D3527JVO.js";

// js/runner/reading.worker.ts
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var QUESTIONS = {
  budgetRefusal,
  /** Of a grouping by time the latest rows are kept, and of any other the costliest. */
  async report(options, limit) {
    const report = (await readLedger({ lazy: true })).report(options);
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
