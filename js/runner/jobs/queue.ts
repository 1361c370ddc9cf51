// Decides when a job may run: so many at once, in order of arrival, and one at a time on a session.

import { LedgerError } from '../../errors.js';
import type { Settings } from '../settings.js';

/** What a run needs to itself. */
export interface Turn {
  directory: string;
  /** The session that it resumes by id. */
  sessionId: string | null;
  /** Whether it resumes whichever session is the newest in its directory. */
  continues: boolean;
}

export interface Ticket {
  turn: Turn;
  /** Resolves when the job may run, and rejects if it has waited too long for a free place. */
  admitted: Promise<void>;
  hasWaited: boolean;
  leave(): void;
}

export class Queue {
  readonly #limits: Settings['limits'];
  readonly #running = new Set<Ticket>();
  /** In order of arrival, each with the way to admit it. */
  readonly #waiting = new Map<Ticket, () => void>();

  constructor(limits: Settings['limits']) {
    this.#limits = limits;
  }

  enter(turn: Turn): Ticket {
    const { max_queued_jobs: room, queue_timeout_ms: patience } = this.#limits;
    const hasWaited = !this.#hasFreePlace() || this.#isBehindAnother(turn, [...this.#waiting.keys()]);
    if (hasWaited && this.#waiting.size >= room) {
      const state = `${this.#running.size} jobs are running and ${this.#waiting.size} are waiting, which is the limit`;
      throw new LedgerError('queue-full', `${state}. Try again later, or raise [limits] in config.toml.`);
    }
    let [admit, refuse] = [() => {}, (_error: Error) => {}];
    const admitted = new Promise<void>((resolve, reject) => {
      [admit, refuse] = [resolve, reject];
    });
    const timer = setTimeout(() => {
      // The run before it on its session may rightly take an hour.
      if (this.#isBehindAnother(turn, this.#waitingBefore(ticket))) timer.refresh();
      else refuse(new LedgerError('queue-full', `No place to run came free in ${patience} ms. Try again later.`));
    }, patience);
    const leave = () => {
      clearTimeout(timer);
      this.#running.delete(ticket);
      this.#waiting.delete(ticket);
      this.#admitNext();
    };
    const ticket = { turn, admitted, hasWaited, leave };
    this.#waiting.set(ticket, () => {
      clearTimeout(timer);
      admit();
    });
    this.#admitNext();
    return ticket;
  }

  isAwaited(sessionId: string): boolean {
    return [...this.#waiting.keys()].some(({ turn }) => turn.sessionId === sessionId);
  }

  #admitNext(): void {
    for (const [ticket, admit] of this.#waiting) {
      if (!this.#hasFreePlace()) return;
      if (this.#isBehindAnother(ticket.turn, this.#waitingBefore(ticket))) continue;
      this.#waiting.delete(ticket);
      this.#running.add(ticket);
      admit();
    }
  }

  #hasFreePlace(): boolean {
    return this.#running.size < Math.min(this.#limits.max_running_jobs, this.#limits.max_running_jobs_per_provider);
  }

  #waitingBefore(ticket: Ticket): Ticket[] {
    const waiting = [...this.#waiting.keys()];
    return waiting.slice(0, waiting.indexOf(ticket));
  }

  #isBehindAnother(turn: Turn, earlier: Ticket[]): boolean {
    return [...this.#running, ...earlier].some((other) => mustFollow(turn, other.turn));
  }
}

function mustFollow(turn: Turn, earlier: Turn): boolean {
  if (turn.sessionId !== null && turn.sessionId === earlier.sessionId) return true;
  // Any run in a directory may be on its newest session.
  return turn.directory === earlier.directory && (turn.continues || (earlier.continues && turn.sessionId !== null));
}

/** The lock by which servers that share the state folder take turns. */
export function turnLock({ sessionId, continues, directory }: Turn): string | undefined {
  if (sessionId !== null) return sessionTurnLock(sessionId);
  return continues ? `the newest session of ${directory}` : undefined;
}

export function sessionTurnLock(sessionId: string): string {
  return `session ${sessionId}`;
}
