// Whether the enforced budgets let Devin go on.

import { atThisMoment } from '../clock.js';
import { callCore, freeing } from '../core.js';
import { refuseUnknownOptions } from '../errors.js';
import type { Activity } from '../generated/internal/Activity.js';
import type { Config } from '../generated/internal/Config.js';
import type { Refusal } from '../generated/internal/Refusal.js';
import type { CountingOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
import { readSettings } from './config.js';
import { activityOf, type DevinSession } from './devin-session.js';
import { describeRefusal } from './refusal-text.js';

/** Whether a budget is enforced, or was meant to be. The core must be loaded. */
export function hasEnforcedBudget(): boolean {
  const { budgets, diagnostics } = freeing(readSettings(), (config) => config.summary() as Config);
  return budgets.some(({ enforce }) => enforce) || diagnostics.some(({ code }) => code === 'invalid-enforced-budget');
}

/** Why an enforced budget forbids a session another prompt, and how to go on, or `null`. */
export function budgetRefusal(ledger: Ledger, session: DevinSession = {}): string | null {
  refuseUnknownOptions(session, ['workingDirectory', 'sessionId', 'model']);
  return refusalOf(ledger, activityOf(session), atThisMoment({}));
}

/** @internal */
export function refusalOf(ledger: Ledger, activity: Activity, counting: CountingOptions): string | null {
  const refusal = ledger.ask<Refusal | null>((core) => core.refusal(activity, counting));
  return refusal && describeRefusal(refusal, activity.sessionId);
}

/** @internal Prepares the refusal for when usage cannot be read. The returned function does not call the core. */
export function refusalWithoutUsage(counting: CountingOptions): (problem: string) => string | null {
  const refusal = freeing(readSettings(), (config) =>
    callCore<Refusal | null>(() => config.refusalWithoutUsage(counting)),
  );
  return (problem) => refusal && describeRefusal(refusal.cause === 'unreadable' ? { ...refusal, problem } : refusal);
}
