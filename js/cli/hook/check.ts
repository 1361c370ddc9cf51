// The hook's check of the budgets, within its deadline.

import { setTimeout as sleep } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import { atThisMoment } from '../../clock.js';
import { messageOf } from '../../errors.js';
import { sendAlerts } from '../../node/alerts.js';
import { keepArchive } from '../../node/archive.js';
import { hasEnforcedBudget, refusalOf, refusalWithoutUsage } from '../../node/budget.js';
import { activityOf, type DevinSession } from '../../node/devin-session.js';
import { type LocalLedger, readDefaultLedger } from '../../node/local-ledger.js';
import { configInForce } from '../commands/config.js';
import { loadTunedCore } from '../engine.js';
import { printProblem } from '../output.js';
import { plainSystemZone } from '../zone.js';

const TOO_SLOW =
  'Reading it took too long, as a first reading of a large history can. Run `devin-ledger budget` in a terminal, which fills the cache, and then try again.';

interface Check {
  isInTurn: boolean;
  /** In milliseconds from the start of the process. */
  deadline: number;
  answer(refusal: string | null): void;
}

export async function checkBudgets(session: DevinSession, { isInTurn, deadline, answer }: Check): Promise<void> {
  await loadTunedCore([]);
  const hasAlerts = (await configInForce()).budgets.some(({ notify }) => notify);
  if (!hasAlerts && !hasEnforcedBudget()) return;
  const [activity, counting] = [{ ...activityOf(session), isInTurn }, atThisMoment({ timezone: plainSystemZone() })];
  const withoutUsage = refusalWithoutUsage(counting);
  const timeLeft = () => Math.max(1, Math.floor(deadline - performance.now()));
  let alerting: Promise<string[]> | undefined;
  let ledger!: LocalLedger;
  let refusal: string | null | undefined;
  try {
    within(timeLeft(), () => {
      ledger = readDefaultLedger();
      refusal = refusalOf(ledger, activity, counting);
      answer(refusal);
      if (hasAlerts) alerting = sendAlerts(ledger, { ...counting, waits: false });
    });
  } catch (error) {
    const isLate = Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (refusal === undefined) answer(withoutUsage(isLate ? TOO_SLOW : messageOf(error)));
    // A thread may still be reading.
    process.exit();
  }
  void sleep(timeLeft(), undefined, { ref: false }).then(() => process.exit());
  const problems = (await alerting?.catch((error) => [messageOf(error)])) ?? [];
  for (const problem of problems) printProblem('warning', problem);
  // After a refusal, archive at once, so that deleting the session cannot free the budget again.
  await keepArchive(ledger, refusal === null, (work) => within(timeLeft(), work)).catch(() => process.exit());
}

/** Runs `work` with a `vm` timeout. A timer cannot interrupt a synchronous read, and a worker is too slow to start. */
function within<Result>(timeout: number, work: () => Result): Result {
  Object.assign(globalThis, { devinLedgerWork: work });
  return runInThisContext('devinLedgerWork()', { timeout, displayErrors: false });
}
