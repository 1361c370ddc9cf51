// Decides when a job may run: a limited number at once, in order of arrival, and one at a time per session.

import { LedgerError } from '../../errors.js';
import type { Settings } from '../settings.js';

/** The session that a run needs exclusive use of. */
export interface SessionClaim {
  directory: string;
  /** The session that it resumes by id. */
  sessionId: string | null;
  /** Whether it resumes whichever session is the newest in its directory. */
  continues: boolean;
}

export interface Ticket {
  claim: SessionClaim;
  /** Resolves when the job may run, and rejects if it has waited too long for a free slot. */
  admitted: Promise<void>;
  leave(): void;
}

export class Queue {
  readonly #limits: Settings['limits'];
  readonly #running = new Set<Ticket>();
  /** In order of arrival, each with the callback that admits it. */
  readonly #waiting = new Map<Ticket, () => void>();

  constructor(limits: Settings['limits']) {
    this.#limits = limits;
  }

  enter(claim: SessionClaim): Ticket {
    const { max_queued_jobs: maxQueued, queue_timeout_ms: timeoutMs } = this.#limits;
    const mustWait = !this.#hasFreeSlot() || this.#isBlocked(claim, [...this.#waiting.keys()]);
    if (mustWait && this.#waiting.size >= maxQueued) {
      const state = `${this.#running.size} jobs are running and ${this.#waiting.size} are waiting, which is the limit`;
      throw new LedgerError('queue-full', `${state}. Try again later, or raise [limits] in config.toml.`);
    }
    let [admit, refuse] = [() => {}, (_error: Error) => {}];
    const admitted = new Promise<void>((resolve, reject) => {
      [admit, refuse] = [resolve, reject];
    });
    // It may be refused while its job is still being stored, before anything waits for it.
    admitted.catch(() => {});
    const timer = setTimeout(() => {
      // Waiting for an earlier run on the same session does not count: that run may take an hour.
      if (this.#isBlocked(claim, this.#waitingBefore(ticket))) timer.refresh();
      else refuse(new LedgerError('queue-full', `No place to run came free in ${timeoutMs} ms. Try again later.`));
    }, timeoutMs);
    const leave = () => {
      clearTimeout(timer);
      this.#running.delete(ticket);
      this.#waiting.delete(ticket);
      this.#admitNext();
    };
    const ticket = { claim, admitted, leave };
    this.#waiting.set(ticket, () => {
      clearTimeout(timer);
      admit();
    });
    this.#admitNext();
    return ticket;
  }

  isAwaited(sessionId: string): boolean {
    return [...this.#waiting.keys()].some(({ claim }) => claim.sessionId === sessionId);
  }

  #admitNext(): void {
    for (const [ticket, admit] of this.#waiting) {
      if (!this.#hasFreeSlot()) return;
      if (this.#isBlocked(ticket.claim, this.#waitingBefore(ticket))) continue;
      this.#waiting.delete(ticket);
      this.#running.add(ticket);
      admit();
    }
  }

  #hasFreeSlot(): boolean {
    return this.#running.size < Math.min(this.#limits.max_running_jobs, this.#limits.max_running_jobs_per_provider);
  }

  #waitingBefore(ticket: Ticket): Ticket[] {
    const waiting = [...this.#waiting.keys()];
    return waiting.slice(0, waiting.indexOf(ticket));
  }

  #isBlocked(claim: SessionClaim, earlier: Ticket[]): boolean {
    return [...this.#running, ...earlier].some((other) => conflicts(claim, other.claim));
  }
}

export function conflicts(claim: SessionClaim, earlier: SessionClaim): boolean {
  if (claim.sessionId !== null && claim.sessionId === earlier.sessionId) return true;
  // A run that continues the directory's newest session may conflict with any other run there.
  return claim.directory === earlier.directory && (claim.continues || (earlier.continues && claim.sessionId !== null));
}

/** The lock that keeps two servers from running on one session at once. */
export function claimLockName({ sessionId, continues, directory }: SessionClaim): string | undefined {
  if (sessionId !== null) return sessionLockName(sessionId);
  return continues ? `the newest session of ${directory}` : undefined;
}

export function sessionLockName(sessionId: string): string {
  return `session ${sessionId}`;
}
