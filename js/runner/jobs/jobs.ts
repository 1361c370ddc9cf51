// Runs jobs, and lets callers wait on them. Every request is a job, also one that is answered inline.

import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../errors.js';
import { canceled, failureOf, isUnavailable, refuse } from '../failures.js';
import type { Log } from '../records.js';
import type { Settings } from '../settings.js';
import type { Store } from '../stores/store.js';
import type { Job, WaitOptions } from '../types.js';
import type { Flag, JobKey, JobRecord, StoredJob } from './job-store.js';
import { LiveJob, nextEvent, type Outcome } from './live-job.js';
import { type CurrentJob, current, holdsSession, reapOrphans } from './orphans.js';
import { claimLockName, conflicts, Queue, type SessionClaim, type Ticket } from './queue.js';

/** How often to poll the store for another server's progress and cancel requests. */
export const POLL_MS = 200;
const CANCEL_WAIT_MS = 15_000;
const CANCELED = canceled('The job was canceled.');
/** MCP clients kill a server a few seconds after they ask it to go, and Devin must be gone by then. */
const SHUTDOWN_GRACE_MS = 1000;

type InitialField = 'id' | 'transport' | 'correlationId' | 'model' | 'sessionId' | 'resumable' | 'warnings';

export interface JobSpec {
  job: Pick<Job, InitialField | 'gatewaySessionId' | 'worktreePath'>;
  owner: string;
  prompt: string;
  compress: boolean;
  claim: SessionClaim;
  /** The job's lookup keys, which are stored together with it. */
  keys: JobKey[];
  /** Must return soon after `live.signal` aborts. */
  work(live: LiveJob): Promise<Outcome>;
  /** Runs before the outcome is published, even if `work` never ran, and may change the outcome. It may run again. */
  settle(outcome: Outcome): Promise<void>;
}

export class Jobs {
  readonly queue: Queue;
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #live = new Map<string, LiveJob>();
  /** A promise for each job, from before it is stored until it has ended. */
  readonly #unfinished = new Set<Promise<unknown>>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #isPolling = false;
  #isClosed = false;

  constructor(store: Store, settings: Settings, log: Log) {
    this.queue = new Queue(settings.limits);
    this.#store = store;
    this.#settings = settings;
    this.#log = log;
  }

  async submit(spec: JobSpec): Promise<JobRecord> {
    this.refuseIfClosed();
    const ticket = this.queue.enter(spec.claim);
    const created = this.#create(spec);
    const done = created
      .then((live) => this.#supervise(live, spec, ticket), ticket.leave)
      .finally(() => this.#unfinished.delete(done));
    this.#unfinished.add(done);
    return (await created).record;
  }

  refuseIfClosed(): void {
    if (this.#isClosed) refuse('The runner has been closed, and starts nothing more.', 'closed');
  }

  async get(owner: string, id: string): Promise<CurrentJob> {
    return this.ownedBy(owner, id, this.#live.has(id) ? undefined : await this.#store.jobs.read(id));
  }

  /** The job as it is now, given what the store has of it. Another caller's job looks like a missing one. */
  ownedBy(owner: string, id: string, stored: StoredJob | undefined): CurrentJob {
    const record = structuredClone(this.#live.get(id)?.record) ?? (stored && current(stored));
    if (record?.owner === owner) return record;
    return refuse(`Job ${id} was not found. It may be past the retention limit.`, 'unknown-job');
  }

  /** Marks a job as shared, so that aborting its first request does not cancel it. False if it is stopping. */
  async share({ record: { job }, flags }: StoredJob): Promise<boolean> {
    const live = this.#live.get(job.id);
    if (live) live.isShared = true;
    else if (!flags.includes('shared')) await this.#store.jobs.setFlag(job.id, 'shared');
    return !live?.signal.aborted && !flags.includes('cancel');
  }

  async isShared(id: string): Promise<boolean> {
    return (this.#live.get(id)?.isShared ?? true) || (await this.#flagged([id], 'shared')).length > 0;
  }

  /** Flags an orphan as reported to a caller. If that fails, it is only reported again. */
  async report(record: CurrentJob): Promise<CurrentJob> {
    const note = async () => this.#store.jobs.setFlag(record.job.id, 'reported');
    if (record.isUnreported) await note().catch(() => {});
    return record;
  }

  /** Waits until the job has ended, `shouldReturn` is true or the time is up, and returns its record. */
  async watch(
    owner: string,
    id: string,
    wait: WaitOptions,
    shouldReturn = (_: JobRecord) => false,
  ): Promise<CurrentJob> {
    return this.report(await this.#waitFor(owner, id, wait, (record) => record.job.exited || shouldReturn(record)));
  }

  /** Resolves when the job has ended, whichever server runs it. An orphan's Devin is stopped too. */
  async cancel(owner: string, id: string): Promise<CurrentJob> {
    const isOver = ({ job, leftover }: CurrentJob) => job.exited && !leftover;
    const { jobs } = this.#store;
    const before = await this.get(owner, id);
    if (isOver(before)) refuse(`Job ${id} has already ended: ${before.job.status}.`, 'job-ended');
    const live = this.#live.get(id);
    live?.stop(CANCELED);
    try {
      await jobs.setFlag(id, 'cancel');
    } catch (error) {
      // Our own job stops without the flag, which only keeps other servers from joining it meanwhile.
      if (!live) throw error;
    }
    if (before.leftover === 'here') await reapOrphans(jobs);
    const after = await this.#waitFor(owner, id, { waitMs: CANCEL_WAIT_MS }, isOver);
    if (!after.leftover) return after;
    await jobs.setFlag(id, 'released');
    const next = 'The next server that starts on its machine will stop it. Its session can be used meanwhile';
    return refuse(`The Devin of job ${id} could not be reached from this server. ${next}.`, 'job-unreachable');
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#live.forEach(shutDown);
    await Promise.all(this.#unfinished);
  }

  async #create({ job: known, owner, compress, claim, prompt, keys }: JobSpec): Promise<LiveJob> {
    const job = newJob(known);
    const events = [nextEvent(job, [], 'lifecycle', 'The job is queued.')];
    const record = { job, events, owner, compress, claim, server: this.#store.server };
    const live = new LiveJob(record, await this.#store.jobs.create(record, prompt, keys), {
      outputLimit: this.#settings.limits.max_job_output_bytes,
      onChange: () => this.#changes.emit(job.id),
      log: this.#log,
    });
    this.#live.set(job.id, live);
    if (this.#isClosed) shutDown(live);
    void this.#pollForCancels();
    return live;
  }

  async #supervise(live: LiveJob, spec: JobSpec, ticket: Ticket): Promise<void> {
    const conclude = async (found: Outcome) => {
      const outcome = live.withStopReason(found);
      await this.#store
        .whenAvailable(() => spec.settle(outcome))
        .catch((error) => this.#log(`A session could not be updated: ${messageOf(error)}`));
      return outcome;
    };
    const failed = (error: unknown): Outcome => ({ failure: failureOf(error) });
    const lock = claimLockName(spec.claim);
    const run = async () => {
      live.signal.throwIfAborted();
      if (lock !== undefined) await this.#waitForOtherDevins(live, spec.claim);
      await live.start();
      await this.#stopIfAsked([spec.job.id]);
      live.signal.throwIfAborted();
      return conclude(await spec.work(live).catch(failed));
    };
    const outcome = await Promise.race([ticket.admitted, live.signal.aborted || once(live.signal, 'abort')])
      .then(() => (lock ? this.#store.locks.holding(lock, run, live.signal) : run()))
      .catch((error) => conclude(failed(error)));
    ticket.leave();
    try {
      await live.finish(outcome);
      this.#live.delete(spec.job.id);
    } catch (error) {
      // The job stays in memory, so that this server at least can still answer for it.
      this.#log(`The result of job ${spec.job.id} could not be stored: ${messageOf(error)}`);
    }
  }

  /** A session's lock is released when its server dies, but that server's Devin may still be running. */
  async #waitForOtherDevins(live: LiveJob, claim: SessionClaim): Promise<void> {
    const isInTheWay = (stored: StoredJob) => {
      const { server, claim: other } = stored.record;
      return (
        server.instance !== this.#store.server.instance && other && conflicts(claim, other) && holdsSession(stored)
      );
    };
    let named: string | undefined;
    for (;;) {
      try {
        const earlier = (await this.#store.jobs.withProcess()).find(isInTheWay);
        if (!earlier) return;
        if (earlier.isAbandoned && named !== earlier.record.job.id) {
          named = earlier.record.job.id;
          const devin = `its Devin (process ${earlier.record.process?.pid})`;
          live.sayWaiting(
            `Waiting for the orphaned job ${named}, since ${devin} has this session. Cancel it to go on.`,
          );
        }
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      }
      await sleep(POLL_MS, undefined, { signal: live.signal });
    }
  }

  async #waitFor(owner: string, id: string, wait: WaitOptions, isDone: (_: CurrentJob) => boolean) {
    const deadline = performance.now() + (wait.waitMs ?? Number.POSITIVE_INFINITY);
    let record = await this.get(owner, id);
    for (;;) {
      // Our own job may have changed during the last read of the store, so use the record in memory.
      if (this.#live.has(id)) record = this.ownedBy(owner, id, undefined);
      const left = deadline - performance.now();
      if (isDone(record) || left <= 0 || wait.signal?.aborted) return record;
      const pause = new AbortController();
      const timer = setTimeout(() => pause.abort(), Math.min(left, POLL_MS));
      await once(this.#changes, id, { signal: pause.signal }).catch(() => {});
      clearTimeout(timer);
      // If the store becomes unavailable, keep waiting with the last record.
      record = await this.get(owner, id).catch((error) => (isUnavailable(error) ? record : Promise.reject(error)));
    }
  }

  async #pollForCancels(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    while (this.#unfinished.size > 0) {
      await sleep(POLL_MS, undefined, { ref: false });
      await this.#stopIfAsked([...this.#live.keys()]);
    }
    this.#isPolling = false;
  }

  async #stopIfAsked(ids: string[]): Promise<void> {
    for (const id of await this.#flagged(ids, 'cancel')) this.#live.get(id)?.stop(CANCELED);
  }

  /** Empty while the store is unavailable, so that our own jobs keep running. */
  async #flagged(ids: string[], flag: Flag): Promise<string[]> {
    try {
      return ids.length > 0 ? await this.#store.jobs.flagged(ids, flag) : [];
    } catch {
      return [];
    }
  }
}

function shutDown(live: LiveJob): void {
  live.graceMs = SHUTDOWN_GRACE_MS;
  live.stop(canceled('The job was canceled, because its server shut down.'));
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
  };
}
