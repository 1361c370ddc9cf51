// Runs jobs, and lets callers wait on them. Every request is a job, also one that is answered inline.

import { EventEmitter, once } from 'node:events';
import { messageOf } from '../../errors.js';
import { canceled, failureOf, refuse } from '../failures.js';
import type { Locks, Log } from '../records.js';
import type { Settings } from '../settings.js';
import type { Job, WaitOptions } from '../types.js';
import type { JobRecord, JobStore } from './job-store.js';
import { LiveJob, nextEvent, type Outcome } from './live-job.js';
import { claimLockName, Queue, type SessionClaim, type Ticket } from './queue.js';

/** How often to poll the state folder for another server's progress and cancel requests. */
const POLL_MS = 200;
const CANCEL_WAIT_MS = 15_000;
/** MCP clients kill a server a few seconds after they ask it to go, and Devin must be gone by then. */
const SHUTDOWN_GRACE_MS = 1000;

type InitialField = 'id' | 'transport' | 'correlationId' | 'model' | 'sessionId' | 'resumable';

export interface JobSpec {
  job: Pick<Job, InitialField | 'gatewaySessionId' | 'worktreePath'>;
  owner: string;
  prompt: string;
  compress: boolean;
  claim: SessionClaim;
  /** Must return soon after `live.signal` aborts. */
  work(live: LiveJob, hasWaited: boolean): Promise<Outcome>;
  /** Runs before the outcome is published, even if `work` never ran, and may change the outcome. */
  settle(outcome: Outcome): Promise<void>;
}

export class Jobs {
  readonly store: JobStore;
  readonly queue: Queue;
  readonly #settings: Settings;
  readonly #locks: Locks;
  readonly #log: Log;
  readonly #live = new Map<string, { live: LiveJob; done: Promise<void> }>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #timers: NodeJS.Timeout[] = [];
  #isClosed = false;

  constructor(store: JobStore, settings: Settings, locks: Locks, log: Log) {
    this.store = store;
    this.queue = new Queue(settings.limits);
    this.#settings = settings;
    this.#locks = locks;
    this.#log = log;
  }

  submit(spec: JobSpec): JobRecord {
    if (this.#isClosed) refuse('The runner has been closed, and starts nothing more.', 'closed');
    const job = newJob(spec.job);
    const events = [nextEvent(job, [], 'lifecycle', 'The job is queued.')];
    const record = { job, events, owner: spec.owner, compress: spec.compress, server: this.store.server };
    const ticket = this.queue.enter(spec.claim);
    try {
      this.#startTimers();
      this.store.create(record, spec.prompt);
    } catch (error) {
      ticket.leave();
      throw error;
    }
    const onChange = () => this.#changes.emit(job.id);
    const live = new LiveJob(record, this.store, this.#settings.limits.max_job_output_bytes, onChange);
    this.#live.set(job.id, { live, done: this.#supervise(live, spec, ticket) });
    return record;
  }

  /** Another caller's job looks like a missing one. */
  get(owner: string, id: string): JobRecord {
    const record = structuredClone(this.#live.get(id)?.live.record) ?? this.store.read(id);
    if (record?.owner === owner) return record;
    return refuse(`Job ${id} was not found. It may be past the retention limit.`, 'unknown-job');
  }

  /** Marks a job as shared, so that aborting its first request does not cancel it. False if it is stopping. */
  share({ job }: JobRecord): boolean {
    const live = this.#live.get(job.id)?.live;
    if (live) live.isShared = true;
    return !live?.signal.aborted && !this.store.isAskedToCancel(job.id);
  }

  isShared(id: string): boolean {
    return this.#live.get(id)?.live.isShared ?? true;
  }

  /** Waits until the job has ended, `shouldReturn` is true or the time is up, and returns its record. */
  async watch(
    owner: string,
    id: string,
    wait: WaitOptions,
    shouldReturn = (_: JobRecord) => false,
  ): Promise<JobRecord> {
    const deadline = performance.now() + (wait.waitMs ?? Number.POSITIVE_INFINITY);
    for (;;) {
      const record = this.get(owner, id);
      const left = deadline - performance.now();
      if (record.job.exited || shouldReturn(record) || left <= 0 || wait.signal?.aborted) return record;
      const pause = new AbortController();
      const timer = setTimeout(() => pause.abort(), Math.min(left, POLL_MS));
      await once(this.#changes, id, { signal: pause.signal }).catch(() => {});
      clearTimeout(timer);
    }
  }

  /** Resolves when the job has ended, whichever server runs it. */
  async cancel(owner: string, id: string): Promise<JobRecord> {
    const { job } = this.get(owner, id);
    if (job.exited) refuse(`Job ${id} has already ended: ${job.status}.`, 'job-ended');
    this.store.askToCancel(id);
    this.#stopIfAsked();
    return this.watch(owner, id, { waitMs: CANCEL_WAIT_MS });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const { live } of this.#live.values()) {
      live.graceMs = SHUTDOWN_GRACE_MS;
      live.stop(canceled('The job was canceled, because its server shut down.'));
    }
    await Promise.all([...this.#live.values()].map(({ done }) => done));
  }

  async #supervise(live: LiveJob, spec: JobSpec, ticket: Ticket): Promise<void> {
    const conclude = async (found: Outcome) => {
      const outcome = live.withStopReason(found);
      await spec.settle(outcome).catch((error) => this.#log(`A session could not be updated: ${messageOf(error)}`));
      return outcome;
    };
    const failed = (error: unknown): Outcome => ({ failure: failureOf(error) });
    const run = async () => {
      live.signal.throwIfAborted();
      live.start();
      return conclude(await spec.work(live, ticket.hasWaited).catch(failed));
    };
    const lock = claimLockName(spec.claim);
    const outcome = await Promise.race([ticket.admitted, once(live.signal, 'abort')])
      .then(() => (lock ? this.#locks.holding(lock, run, live.signal) : run()))
      .catch((error) => conclude(failed(error)));
    ticket.leave();
    try {
      live.finish(outcome);
      this.#live.delete(spec.job.id);
      if (this.#live.size === 0) this.#stopTimers();
    } catch (error) {
      // The job stays in memory, so that this server at least can still answer for it.
      this.#log(`The result of job ${spec.job.id} could not be stored: ${messageOf(error)}`);
    }
  }

  #startTimers(): void {
    if (this.#timers.length > 0) return;
    this.store.renewLease();
    const renew = () => {
      try {
        this.store.renewLease();
      } catch (error) {
        this.#log(`Other servers may take this one's jobs for orphans: ${messageOf(error)}`);
      }
    };
    this.#timers = [
      setInterval(renew, this.#settings.persistence.instanceHeartbeatMs).unref(),
      setInterval(() => this.#stopIfAsked(), POLL_MS).unref(),
    ];
  }

  #stopTimers(): void {
    this.#timers.splice(0).forEach(clearInterval);
    this.store.dropLease();
  }

  #stopIfAsked(): void {
    for (const [id, { live }] of this.#live) {
      if (this.store.isAskedToCancel(id)) live.stop(canceled('The job was canceled.'));
    }
  }
}

function newJob(known: JobSpec['job']): Job {
  return {
    ...known,
    cli: 'devin',
    status: 'queued',
    exited: false,
    startedAt: new Date().toISOString(),
    finishedAt: null,
    durationMs: null,
    exitCode: null,
    error: null,
    stdoutBytes: 0,
    stderrBytes: 0,
    outputTruncated: false,
    usage: null,
    warnings: [],
  };
}
