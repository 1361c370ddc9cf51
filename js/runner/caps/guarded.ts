// Runs Devin under its caps and the enforced budgets. Another thread follows the spend, and this one stops the job.

import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { LedgerError } from '../../errors.js';
import type { Refusal } from '../../generated/internal/Refusal.js';
import type { RunOrder } from '../../generated/internal/RunOrder.js';
import type { RunState } from '../../generated/internal/RunState.js';
import { hasEnforcedBudget } from '../../node/budget.js';
import { activityOf, type DevinSession } from '../../node/devin-session.js';
import { describeRefusal } from '../../node/refusal-text.js';
import { failureOf, isOverLimit } from '../failures.js';
import type { LiveJob, Outcome } from '../jobs/live-job.js';
import { budgetMessageFor, connectToFollower } from '../reading.js';
import type { ResolvedRequest } from '../resolve-request.js';
import type { Caller } from '../types.js';
import type { FromFollower, ToFollower } from './messages.js';

/** How long other runs in the folder wait for this one's session to appear. */
const SEARCH_MS = 20_000;
/** The time between SIGTERM and SIGKILL. It is short, since Devin keeps spending until it exits. */
const GRACE_MS = 500;

export type OnReports = (sessionId: string, reports: object) => void;

export interface GuardedRun {
  session: DevinSession;
  /** Where Devin works, which may be a worktree of the session's folder. */
  directory: string;
  prompt: string;
  continues: boolean;
  outOfReach: string | null;
}

export async function guarded(
  { engine, caller, request, jobId }: ResolvedRequest,
  { session, directory, prompt, continues, outOfReach }: GuardedRun,
  live: LiveJob,
  work: (onReports: OnReports) => Promise<Outcome>,
): Promise<Outcome> {
  const caps = { maxUsd: request.maxUsd, maxAcu: request.maxAcu, maxTokens: request.maxTokens };
  if (!Object.values(caps).some(Boolean) && !hasEnforcedBudget()) return work(() => {});
  if (outOfReach) live.warn({ code: 'not_followed', message: `${outOfReach}, so no budget can stop this run.` });
  const isAcp = request.transport === 'acp';
  const order = { activity: activityOf(session), directory: isAcp ? null : directory, prompt, continues, ...caps };
  const link = new FollowerLink(caller, live);
  const start = async () => {
    await link.admit(jobId, order);
    return { outcome: work((sessionId, reports) => link.send({ type: 'reports', sessionId, reports })) };
  };
  const startAndSearch = async () => {
    const { outcome } = await start();
    await Promise.race([outcome, link.found, once(AbortSignal.timeout(SEARCH_MS), 'abort')]);
    return { outcome };
  };
  try {
    // Runs in one folder start one at a time, so that each can identify its session even if their prompts are the same.
    const isNamed = isAcp || session.sessionId !== undefined || outOfReach !== null;
    const started = isNamed ? start() : engine.locks.holding(`starting in ${directory}`, startAndSearch, live.signal);
    const outcome = await (await started).outcome;
    return withSpend(outcome, await link.end(outcome.sessionId ?? null), live, isAcp);
  } finally {
    link.close();
  }
}

/** A Devin that is stopped writes no export, so its session and its usage are known only from the store. */
function withSpend(outcome: Outcome, state: RunState | undefined, live: LiveJob, isAcp: boolean): Outcome {
  if (!state) return outcome;
  const { sessionIds, usage, refusal } = state;
  const [sessionId] = usage && !isAcp ? sessionIds : [];
  const hasPassedCap = refusal?.cause === 'capped' && refusal.atMost !== refusal.limit && !live.signal.aborted;
  const late = hasPassedCap ? [{ code: 'over_cap', message: `It ended by itself. ${describeRefusal(refusal)}` }] : [];
  const isFuller = usage && (!outcome.usage || (isOverLimit(live.signal.reason) && usage.calls >= outcome.usage.calls));
  return {
    ...(sessionId && { sessionId, resumable: true }),
    ...outcome,
    ...(isFuller && { usage }),
    warnings: [...(outcome.warnings ?? []), ...late],
  };
}

class FollowerLink {
  /** Resolves once the run's session is known. */
  readonly found: Promise<void>;
  readonly #port: MessagePort = connectToFollower();
  readonly #caller: Caller;
  readonly #live: LiveJob;
  #onFound = () => {};
  #onAnswer = (_: RunState | undefined) => {};
  #isClosed = false;
  #isEnding = false;

  constructor(caller: Caller, live: LiveJob) {
    [this.#caller, this.#live] = [caller, live];
    this.found = new Promise((resolve) => {
      this.#onFound = resolve;
    });
    this.#port.on('message', (message) => this.#hear(message));
    this.#port.once('close', () => {
      this.#isClosed = true;
      const message = 'Devin was stopped, since its spend could no longer be followed. Check `devin-ledger doctor`.';
      if (!this.#isEnding) this.#stop(new LedgerError('over-budget', message));
      this.#onAnswer(undefined);
    });
  }

  /** Throws if the run may not start. */
  async admit(id: string, order: RunOrder): Promise<void> {
    const { signal } = this.#live;
    signal.throwIfAborted();
    const aborted = once(signal, 'abort').then(() => undefined);
    const state = await Promise.race([this.#ask({ type: 'admit', id, order }), aborted]);
    signal.throwIfAborted();
    if (state?.refusal) throw this.#errorOf(state.refusal, order.activity?.sessionId);
  }

  end(sessionId: string | null): Promise<RunState | undefined> {
    this.#isEnding = true;
    return this.#ask({ type: 'end', sessionId });
  }

  send(message: ToFollower): void {
    this.#port.postMessage(message);
  }

  close(): void {
    this.#isEnding = true;
    this.#port.close();
  }

  #ask(message: ToFollower): Promise<RunState | undefined> {
    return new Promise((resolve) => {
      this.#onAnswer = resolve;
      if (this.#isClosed) resolve(undefined);
      else this.send(message);
    });
  }

  #hear({ type, state, warnings }: FromFollower): void {
    for (const message of warnings) this.#live.warn({ code: 'not_followed', message });
    if (state.isFound) this.#onFound();
    if (type !== 'changed') this.#onAnswer(state);
    else if (state.refusal && !this.#isEnding) this.#stop(this.#errorOf(state.refusal, state.sessionIds[0]));
  }

  #errorOf(refusal: Refusal, sessionId: string | null | undefined): LedgerError {
    const message = describeRefusal(refusal, sessionId);
    if (refusal.cause === 'capped' || (refusal.cause === 'unreadable' && refusal.isForCap))
      return new LedgerError('over-cap', message);
    return new LedgerError('over-budget', budgetMessageFor(this.#caller, message));
  }

  #stop(error: LedgerError): void {
    this.#live.graceMs = Math.min(this.#live.graceMs, GRACE_MS);
    this.#live.stop(failureOf(error));
  }
}
