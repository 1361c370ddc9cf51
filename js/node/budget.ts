// Whether an enforced budget forbids a run of Devin.

import { askCore, freeing, loadCore } from '../core.js';
import type { BudgetStatus, Config } from '../generated/types.js';
import { atThisMoment } from '../ledger.js';
import { budgetFigure, describeBudget, estimateNotes } from '../money-text.js';
import { readConfig } from './config.js';
import { readLedger } from './index.js';
import { configPath } from './locations.js';

export interface PlannedRun {
  workingDirectory?: string | undefined;
  /** The session that it resumes. */
  sessionId?: string | undefined;
}

/** Why the run must not start, or `null`. Devin's files are read only if some budget is enforced. */
export async function budgetRefusal({ workingDirectory, sessionId }: PlannedRun = {}): Promise<string | null> {
  await loadCore();
  const { budgets, diagnostics } = freeing(readConfig(), (config) => askCore<Config>(() => config.json()));
  const broken = diagnostics.find(({ code }) => code === 'invalid-enforced-budget');
  if (broken) return `An enforced budget is not valid. ${broken.path}: ${broken.message}`;
  if (!budgets.some(({ enforce }) => enforce)) return null;

  const ledger = await readLedger();
  try {
    const run = { workingDirectory, sessionId, ...atThisMoment({}) };
    const [spent] = askCore<BudgetStatus[]>(() => ledger.core.spentBudgets(run));
    return spent ? refusal(spent) : null;
  } finally {
    ledger.dispose();
  }
}

function refusal(status: BudgetStatus): string {
  const isEstimate = status.measure === 'usd' && status.usage.estimatedUsd !== null;
  return [
    `An enforced budget is spent (${describeBudget(status)}): ${budgetFigure(status, status.used)} used.`,
    ...(isEstimate ? estimateNotes(status.pricing).slice(0, 1) : []),
    `${status.until ? `Wait until after ${status.until}, or change` : 'Change'} devin.budgets in ${configPath()}.`,
  ].join(' ');
}
