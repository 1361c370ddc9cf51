// Reads the ledger on another thread. That can take many seconds, and jobs must be supervised meanwhile.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LedgerError } from '../errors.js';
import { hasEnforcedBudget } from '../node/budget.js';
import { refuse } from './failures.js';
import type { Answer, Questions } from './reading.worker.js';
import type { Caller } from './types.js';

/** The latest query of each kind. Queries run one at a time, since each holds the whole ledger in memory. */
const lastQuery = new Map<string, Promise<unknown>>();

export function askLedger<Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
): ReturnType<Questions[Name]> {
  const read = async () => {
    const worker = new Worker(new URL('./reading.worker.js', import.meta.url), {
      workerData: { name, args },
      execArgv: [],
    });
    const [answer] = (await once(worker, 'message')) as [Answer];
    if ('refusal' in answer) throw new LedgerError(answer.refusal.code, answer.refusal.message);
    return answer.value;
  };
  const reading = (lastQuery.get(name) ?? Promise.resolve()).then(read, read);
  lastQuery.set(name, reading);
  return reading as ReturnType<Questions[Name]>;
}

export async function enforceBudgets(caller: Caller, run: Parameters<Questions['budgetRefusal']>[0]): Promise<void> {
  const refusal = hasEnforcedBudget() ? await askLedger('budgetRefusal', run) : null;
  if (refusal === null) return;
  refuse(
    caller.isRemote ? "A budget of this server's is spent. Ask its operator to raise it." : refusal,
    'over-budget',
  );
}
