// Follows the spend of runs, on the thread that has the ledger. An error that is not caught here stops them all.

import { setTimeout as sleep } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { atThisMoment } from '../../clock.js';
import { core } from '../../core.js';
import { messageOf } from '../../errors.js';
import type { RunOrder } from '../../generated/internal/RunOrder.js';
import type { RunState } from '../../generated/internal/RunState.js';
import type { Spend } from '../../generated/internal/Spend.js';
import { hasEnforcedBudget } from '../../node/budget.js';
import { addInput } from '../../node/explain.js';
import { quietly } from '../../node/files.js';
import type { LocalLedger } from '../../node/local-ledger.js';
import type { FromFollower, ToFollower } from './messages.js';
import { RunEntry, registerStamp } from './register.js';

const POLL_MS = 50;
/** Rechecks even if nothing changed, since a verdict can also change at midnight or when a wait times out. */
const RECHECK_MS = 2000;
/** How long a run waits for an earlier one to show what a call costs. */
const FIRST_CALL_WAIT_MS = 30_000;
/** How long to tolerate an unreadable database, which Devin may still be creating. */
const UNREADABLE_FOR_MS = 1500;
const NOT_FOUND_AFTER_MS = 30_000;
const WARNINGS = {
  noStore:
    'Devin has no sessions.db here yet. Unless this run makes one, its spend is known only when it ends, and no cap or budget can stop it. `devin-ledger doctor` shows where it looked.',
  notFound:
    "Devin has stored no session with this run's prompt so far, so its limits hold only if it has reworded that, or stores one later.",
  ambiguous: 'Several sessions began in this folder with the same prompt, so the run is held to the costliest of them.',
};

export class Followers {
  readonly #ledger: LocalLedger;
  readonly #all = new Set<Follower>();
  #timer: NodeJS.Timeout | undefined;
  #seen = '';

  constructor(ledger: LocalLedger) {
    this.#ledger = ledger;
  }

  add(port: MessagePort): void {
    const follower = new Follower(this.#ledger, port);
    this.#all.add(follower);
    this.#timer ??= setInterval(() => this.#recheckIfDue(), POLL_MS);
    port.once('close', () => {
      follower.close();
      this.#all.delete(follower);
      if (this.#all.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    });
  }

  /** Call this when the ledger has changed. */
  recheck(): void {
    this.#seen = this.#stamp();
    for (const follower of this.#all) follower.recheck();
  }

  #recheckIfDue(): void {
    if (this.#stamp() !== this.#seen) this.recheck();
  }

  #stamp(): string {
    return [this.#ledger.revision, registerStamp(), Math.floor(Date.now() / RECHECK_MS)].join();
  }
}

class Follower {
  readonly #ledger: LocalLedger;
  readonly #port: MessagePort;
  readonly #warnings = new Map<string, { isSaid: boolean }>();
  #guard: core.CoreRunGuard | undefined;
  #entry: RunEntry | undefined;
  #startedAt = 0;
  #unreadableSince: number | undefined;
  #isClosed = false;

  constructor(ledger: LocalLedger, port: MessagePort) {
    [this.#ledger, this.#port] = [ledger, port];
    port.on('message', (message: ToFollower) => {
      if (message.type === 'admit') void this.#admit(message.id, message.order);
      else if (message.type === 'end') this.#end(message.sessionId);
      else this.#report(message.sessionId, message.reports);
    });
  }

  recheck(): void {
    if (!this.#guard) return;
    const state = this.#check(this.#guard);
    if (state.sessionIds.length > 1) this.#warn(WARNINGS.ambiguous);
    if (!state.isFound && performance.now() - this.#startedAt > NOT_FOUND_AFTER_MS) this.#warn(WARNINGS.notFound);
    this.#unreadableSince =
      state.refusal?.cause === 'unreadable' ? (this.#unreadableSince ?? performance.now()) : undefined;
    const mayPass = performance.now() - (this.#unreadableSince ?? Number.NEGATIVE_INFINITY) < UNREADABLE_FOR_MS;
    this.#send('changed', mayPass ? { ...state, refusal: null } : state);
  }

  close(): void {
    this.#isClosed = true;
    this.#guard?.free();
    this.#guard = undefined;
    this.#entry?.close();
  }

  async #admit(id: string, order: RunOrder): Promise<void> {
    const onProblem = (error: unknown) =>
      this.#warn(`Other runs cannot keep room for this one under a budget. ${messageOf(error)}`);
    if (hasEnforcedBudget()) this.#entry = new RunEntry(id, order.activity ?? {}, onProblem);
    for (const since = performance.now(); !this.#isClosed; await sleep(4 * POLL_MS)) {
      this.#ledger.refresh();
      const guard = this.#ledger.ask((ledger) => new core.CoreRunGuard(ledger, order, atThisMoment({})));
      const state = this.#ledger.ask<RunState>((ledger) => guard.admit(ledger, this.#others(), atThisMoment({})));
      if (state.refusal || (state.shouldWait && performance.now() - since < FIRST_CALL_WAIT_MS)) {
        guard.free();
        if (state.refusal) return this.#send('admitted', state);
        continue;
      }
      const hasStore = this.#ledger.inputs().some(({ kind }) => kind === 'database' || kind === 'session-log');
      if (order.directory && !hasStore) this.#warn(WARNINGS.noStore);
      [this.#guard, this.#startedAt] = [guard, performance.now()];
      return this.#send('admitted', state);
    }
  }

  #report(sessionId: string, reports: object): void {
    const guard = this.#guard;
    if (!guard) return;
    const spend = this.#ledger.ask<Spend>((ledger) => guard.report(ledger, sessionId, reports, atThisMoment({})));
    this.recheck();
    this.#entry?.report(sessionId, spend);
  }

  /** `sessionId` comes from the run's export, so it is authoritative. */
  #end(sessionId: string | null): void {
    const guard = this.#guard;
    if (!guard) return;
    this.#ledger.refresh();
    if (sessionId) this.#ledger.ask((ledger) => guard.report(ledger, sessionId, {}, atThisMoment({})));
    const state = this.#check(guard);
    this.#entry?.close(state.usage?.calls ?? 0);
    this.#send('ended', state);
  }

  #check(guard: core.CoreRunGuard): RunState {
    const counting = atThisMoment({});
    const paths = this.#ledger.ask<string[]>((ledger) => guard.pathsToSearch(ledger, counting));
    for (const input of paths.length > 0 ? this.#ledger.diskInputs : []) {
      // Ignore a file that was just deleted. The next refresh drops it.
      if (paths.includes(input.file.path)) quietly(() => addInput(guard, input));
    }
    return this.#ledger.ask((ledger) => guard.check(ledger, this.#others(), counting));
  }

  #others() {
    return this.#entry?.others() ?? [];
  }

  #warn(message: string): void {
    if (!this.#warnings.has(message)) this.#warnings.set(message, { isSaid: false });
  }

  #send(type: FromFollower['type'], state: RunState): void {
    const unsaid = [...this.#warnings].filter(([, warning]) => !warning.isSaid);
    for (const [, warning] of unsaid) warning.isSaid = true;
    this.#port.postMessage({ type, state, warnings: unsaid.map(([message]) => message) } satisfies FromFollower);
  }
}
