// Whether an enforced budget forbids a run of Devin.

import { atThisMoment } from '../clock.js';
import { freeing } from '../core.js';
import type { Config } from '../generated/internal/Config.js';
import type { BudgetStatus } from '../generated/types.js';
import { budgetFigure, describeBudget, estimateNotes } from '../money-text.js';
import { readSettings } from './config.js';
import type { LocalLedger } from './local-ledger.js';
import { configPath } from './locations.js';

export interface PlannedRun {
  workingDirectory?: string | undefined;
  /** The session that it resumes. */
  sessionId?: string | undefined;
}

/** Whether `budgetRefusal` has anything to check. The core must be loaded. */
export function hasEnforcedBudget(): boolean {
  const { isEnforced, broken } = enforcement();
  return isEnforced || broken !== undefined;
}

/** Why the run must not start, or `null`. The ledger must be up to date. */
export function budgetRefusal(ledger: LocalLedger, { workingDirectory, sessionId }: PlannedRun = {}): string | null {
  const { isEnforced, broken } = enforcement();
  if (broken) return `An enforced budget is not valid. ${broken.path}: ${broken.message}`;
  if (!isEnforced) return null;

  const run = { workingDirectory, sessionId, ...atThisMoment({}) };
  const [spent] = ledger.ask<BudgetStatus[]>((core) => core.spentBudgets(run));
  return spent ? refusal(spent) : null;
}

function enforcement() {
  const { budgets, diagnostics } = freeing(readSettings(), (config) => config.summary() as Config);
  return {
    isEnforced: budgets.some(({ enforce }) => enforce),
    broken: diagnostics.find(({ code }) => code === 'invalid-enforced-budget'),
  };
}

function refusal(status: BudgetStatus): string {
  const isEstimate = status.measure === 'usd' && status.usage.estimatedUsd !== null;
  return [
    `An enforced budget is spent (${describeBudget(status)}): ${budgetFigure(status, status.used)} used.`,
    ...(isEstimate ? estimateNotes(status.pricing).slice(0, 1) : []),
    `${status.until ? `Wait until after ${status.until}, or change` : 'Change'} devin.budgets in ${configPath()}.`,
  ].join(' ');
}
