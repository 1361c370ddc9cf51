// Reads the ledger on another thread. That can take many seconds, and jobs must be supervised meanwhile.

import { once } from 'node:events';
import { MessageChannel, type MessagePort, SHARE_ENV, Worker } from 'node:worker_threads';
import { LedgerError } from '../errors.js';
import { hasEnforcedBudget } from '../node/budget.js';
import { refuse } from './failures.js';
import type { Answer, Question, Questions } from './reading.worker.js';
import type { Caller } from './types.js';

/** A thread that is asked nothing for this long ends, which frees its memory. */
const IDLE_MS = 600_000;

/** A thread that follows Devin's files, and answers one question at a time. */
class LedgerThread {
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #lastQuery: Promise<unknown> = Promise.resolve();
  #openPorts = 0;

  /** Opens a long-lived channel to the thread. The port closes if the thread fails. */
  connect(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.#worker ??= this.#start();
    const worker = this.#worker;
    worker.postMessage(port2, [port2]);
    this.#openPorts += 1;
    clearTimeout(this.#idle);
    return port1.once('close', () => {
      this.#openPorts -= 1;
      this.#stopWhenIdle(worker);
    });
  }

  ask(question: Question): Promise<unknown> {
    const ask = () => this.#ask(question);
    this.#lastQuery = this.#lastQuery.then(ask, ask);
    return this.#lastQuery;
  }

  async #ask(question: Question): Promise<unknown> {
    clearTimeout(this.#idle);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    try {
      worker.ref();
      worker.postMessage(question);
      const [answer] = (await once(worker, 'message')) as [Answer];
      if ('refusal' in answer) throw new LedgerError(answer.refusal.code, answer.refusal.message);
      return answer.value;
    } finally {
      worker.unref();
      this.#stopWhenIdle(worker);
    }
  }

  #stopWhenIdle(worker: Worker): void {
    clearTimeout(this.#idle);
    if (this.#openPorts === 0) this.#idle = setTimeout(() => this.#stop(worker), IDLE_MS).unref();
  }

  #start(): Worker {
    const worker = new Worker(new URL('./reading.worker.js', import.meta.url), { execArgv: [], env: SHARE_ENV });
    // A question that is waiting gets the error, and the next one a new thread.
    worker.on('error', () => this.#stop(worker)).unref();
    return worker;
  }

  #stop(worker: Worker): void {
    if (this.#worker === worker) this.#worker = undefined;
    void worker.terminate();
  }
}

/** Budgets have a thread of their own, so that a run never waits for a long report. */
const [forBudgets, forReports] = [new LedgerThread(), new LedgerThread()];

export function askLedger<Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
): ReturnType<Questions[Name]> {
  return (name === 'budgetRefusal' ? forBudgets : forReports).ask({ name, args }) as ReturnType<Questions[Name]>;
}

export async function enforceBudgets(caller: Caller, run: Parameters<Questions['budgetRefusal']>[0]): Promise<void> {
  const refusal = hasEnforcedBudget() ? await askLedger('budgetRefusal', run) : null;
  if (refusal !== null) refuse(budgetMessageFor(caller, refusal), 'over-budget');
}

/** Hides a budget's figures and paths from remote callers. */
export function budgetMessageFor(caller: Caller, refusal: string): string {
  return caller.isRemote ? "A budget of this server's is spent. Ask its operator to raise it." : refusal;
}

/** A port to the thread that follows one run's spend: see caps/messages.ts. */
export function connectToFollower(): MessagePort {
  return forBudgets.connect();
}
