// Answers one question about the ledger, and ends, which frees its memory.

import { parentPort, workerData } from 'node:worker_threads';
import { LedgerError } from '../errors.js';
import type { ExplainSettings, ReportOptions } from '../generated/types.js';
import { budgetRefusal } from '../node/budget.js';
import { readLedger } from '../node/local-ledger.js';

const QUESTIONS = {
  budgetRefusal,

  async report(options: ReportOptions) {
    const [ledger, { search }] = [await readLedger({ lazy: true }), options];
    const matches = search === undefined ? undefined : ledger.searchPrompts({ ...options, search });
    const report = ledger.report({ ...options, promptMatches: matches?.sessions });
    return { ...report, diagnostics: [...(matches?.diagnostics ?? []), ...report.diagnostics] };
  },

  async explain(sessionId: string, options: Pick<ExplainSettings, 'top' | 'asModel'>) {
    return (await readLedger()).explain(sessionId, { ...options, textLimit: 0 });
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
