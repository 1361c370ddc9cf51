// Keeps a ledger up to date with Devin's files, and answers questions about it.

import { MessagePort, parentPort } from 'node:worker_threads';
import { LedgerError } from '../errors.js';
import type { ExplainSettings, ReportOptions } from '../generated/types.js';
import type { StatusOptions } from '../ledger.js';
import { budgetRefusal } from '../node/budget.js';
import type { DevinSession } from '../node/devin-session.js';
import { readLedger } from '../node/local-ledger.js';
import { statusAndKeepQuota } from '../node/status.js';
import { watchLedger } from '../node/watch.js';
import { Followers } from './caps/followers.js';

const ledger = await readLedger({ lazy: true });
const followers = new Followers(ledger);

const QUESTIONS = {
  budgetRefusal: async (run?: DevinSession) => budgetRefusal(ledger, run),
  status: (options: StatusOptions) => statusAndKeepQuota(ledger, options),

  async report(options: ReportOptions) {
    const { search } = options;
    const matches = search === undefined ? undefined : ledger.searchPrompts({ ...options, search });
    const report = ledger.report({ ...options, promptMatches: matches?.sessions });
    return { ...report, diagnostics: [...(matches?.diagnostics ?? []), ...report.diagnostics] };
  },

  advice: async (options: ReportOptions) => ledger.advice(options),

  async explain(sessionId: string, options: Pick<ExplainSettings, 'top' | 'asModel'>) {
    return ledger.explain(sessionId, { ...options, textLimit: 0 });
  },
};

export type Questions = typeof QUESTIONS;
export type Answer = { value: unknown } | { refusal: { code: string; message: string } };
export type Question = { name: keyof Questions; args: unknown[] };

parentPort?.on('message', async (message: Question | MessagePort) => {
  if (message instanceof MessagePort) return followers.add(message);
  const { name, args } = message;
  try {
    // The watch may not have seen the very latest writes yet.
    ledger.refresh();
    parentPort?.postMessage({ value: await Reflect.apply(QUESTIONS[name], undefined, args) } satisfies Answer);
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    parentPort?.postMessage({ refusal: { code: error.code, message: error.message } } satisfies Answer);
  }
});

// Read changes as they come, so that callers do not wait. The totals are unused, so watch the cheapest report (one
// day).
for await (const _ of watchLedger({ ledger, since: 'today', onChange: () => followers.recheck() }));
