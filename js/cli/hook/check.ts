// The hook's check of the budgets, within its deadline.

import { setTimeout as sleep } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import { atThisMoment } from '../../clock.js';
import { messageOf } from '../../errors.js';
import { sendAlerts } from '../../node/alerts.js';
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
  let isAnswered = false;
  try {
    within(timeLeft(), () => {
      const ledger: LocalLedger = readDefaultLedger();
      answer(refusalOf(ledger, activity, counting));
      isAnswered = true;
      if (hasAlerts) alerting = sendAlerts(ledger, { ...counting, waits: false });
    });
  } catch (error) {
    const isLate = Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (!isAnswered) answer(withoutUsage(isLate ? TOO_SLOW : messageOf(error)));
    // A thread may still be reading.
    process.exit();
  }
  if (!alerting) return;
  const late = sleep(timeLeft(), undefined, { ref: false }).then(() => process.exit());
  const problems = await Promise.race([alerting, late]).catch((error) => [messageOf(error)]);
  for (const problem of problems) printProblem('warning', problem);
}

/** Reading never yields, so no timer could end it, and a thread to read on would take longer to start than it does. */
function within(timeout: number, work: () => void): void {
  Object.assign(globalThis, { devinLedgerWork: work });
  runInThisContext('devinLedgerWork()', { timeout, displayErrors: false });
}
