// Answers one question about the ledger, and ends, which frees its memory.

import { parentPort, workerData } from 'node:worker_threads';
import { LedgerError } from '../errors.js';
import type { ReportOptions } from '../generated/types.js';
import { budgetRefusal } from '../node/budget.js';
import { readLedger } from '../node/local-ledger.js';

const QUESTIONS = {
  budgetRefusal,

  /** Of a grouping by time the latest rows are kept, and of any other the costliest. */
  async report(options: ReportOptions, limit: number) {
    const report = (await readLedger({ lazy: true })).report(options);
    const isInTimeOrder = ['day', 'week', 'month', 'call'].includes(report.by);
    const rows = isInTimeOrder ? report.rows.slice(-limit) : report.rows.slice(0, limit);
    return { ...report, rows, omittedRows: report.rows.length - rows.length };
  },

  async explain(sessionId: string, top: number) {
    return (await readLedger()).explain(sessionId, { textLimit: 0, top });
  },
};

export type Questions = typeof QUESTIONS;
export type Answer = { value: unknown } | { refusal: { code: string; message: string } };

try {
  const value = await Reflect.apply(QUESTIONS[workerData.name as keyof Questions], undefined, workerData.args);
  parentPort?.postMessage({ value } satisfies Answer);
} catch (error) {
  if (!(error instanceof LedgerError)) throw error;
  parentPort?.postMessage({ refusal: { code: error.code, message: error.message } } satisfies Answer);
}
