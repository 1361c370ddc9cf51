// A job that this server runs: its record, its output and the way to stop it.

import { messageOf } from '../../errors.js';
import type { RunWarning } from '../../generated/types.js';
import { type Failure, tooMuchOutput } from '../failures.js';
import type { Log } from '../records.js';
import type { Job, JobEvent } from '../types.js';
import type { JobRecord, JobWriter, Stream } from './job-store.js';
import { Marker } from './pages.js';
import { identify } from './processes.js';

/** How long Devin has between SIGTERM and SIGKILL. */
export const GRACE_MS = 5000;
const KEPT_EVENTS = 64;
const OUTPUT_EVENT_EVERY_MS = 1000;

type ResultField = 'exitCode' | 'sessionId' | 'resumable' | 'usage' | 'warnings' | 'exportPath' | 'worktreePath';

/** The result of a run. */
export interface Outcome extends Partial<Pick<Job, ResultField>> {
  failure?: Failure | undefined;
}

interface Supervision {
  outputLimit: number;
  onChange(): void;
  log: Log;
}

export class LiveJob {
  record: JobRecord;
  /** It can shrink while Devin is being stopped. */
  graceMs = GRACE_MS;
  /** Whether another request has been given this job. */
  isShared = false;
  readonly #stopping = new AbortController();
  readonly #writer: JobWriter;
  readonly #supervision: Supervision;
  readonly #markers = { stdout: new Marker(), stderr: new Marker() };
  #lostOutput: Failure | undefined;
  #lastOutputEvent = Number.NEGATIVE_INFINITY;

  constructor(record: JobRecord, writer: JobWriter, supervision: Supervision) {
    this.record = { ...record, marks: { stdout: this.#markers.stdout.marks, stderr: this.#markers.stderr.marks } };
    this.#writer = writer;
    this.#supervision = supervision;
  }

  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  /** The first reason is the one that counts. */
  stop(reason: Failure): void {
    this.#stopping.abort(reason);
  }

  write(stream: Stream, chunk: Buffer): void {
    const { job } = this.record;
    const { outputLimit } = this.#supervision;
    const kept = chunk.subarray(0, outputLimit - job.stdoutBytes - job.stderrBytes);
    if (kept.length < chunk.length) {
      job.outputTruncated = true;
      this.stop(tooMuchOutput(outputLimit));
    }
    // Once a chunk is lost, drop the rest, so that the output has no gap in the middle.
    if (kept.length === 0 || this.#lostOutput) return;
    try {
      this.#writer.append(stream, kept);
      this.#markers[stream].add(kept);
      job[`${stream}Bytes`] += kept.length;
      if (performance.now() - this.#lastOutputEvent < OUTPUT_EVENT_EVERY_MS) return;
      this.#lastOutputEvent = performance.now();
      this.#publish('output', `Devin has written ${job.stdoutBytes + job.stderrBytes} bytes.`);
    } catch (error) {
      this.stop(this.#loseOutput(error));
    }
  }

  text(stream: Stream): string {
    return this.#writer.text(stream);
  }

  /** Tells the job's caller why it is still queued. */
  sayWaiting(reason: string): void {
    this.#supervision.log(reason);
    this.#publish('lifecycle', reason);
  }

  /** Tells the job's caller at once, and again with its result. */
  warn(warning: RunWarning): void {
    this.record.job.warnings = [...this.record.job.warnings, warning];
    this.#supervision.log(warning.message);
    this.#publish('lifecycle', warning.message);
  }

  /** Devin may be started once this resolves. So a job that is stored as queued has certainly not run. */
  async start(): Promise<void> {
    this.record.job.status = 'running';
    this.#publish('lifecycle', 'Devin is running.');
    await this.#writer.flush(this.signal);
  }

  /** Records which process Devin is, so that another server can find it if this one is killed. */
  noteProcess(pid: number | undefined): void {
    const identity = pid === undefined ? undefined : identify(pid);
    if (!identity) return;
    this.record.process = identity;
    const save = async () => {
      this.#writer.save(this.record);
      await this.#writer.flush(this.signal);
    };
    save().catch((error) => {
      if (this.signal.aborted) return;
      this.#supervision.log(
        `If this server is killed, no other can stop job ${this.record.job.id}: ${messageOf(error)}`,
      );
    });
  }

  /** If the job was stopped, the reason for that replaces the run's own failure. */
  withStopReason(outcome: Outcome): Outcome {
    return this.signal.aborted ? { ...outcome, failure: this.signal.reason } : outcome;
  }

  async finish({ failure: ownFailure, warnings = [], ...found }: Outcome): Promise<void> {
    this.#syncOutput();
    const job = { ...this.record.job };
    const failure = ownFailure ?? this.#lostOutput;
    const now = new Date();
    Object.assign(job, found, { status: 'completed', exited: true, finishedAt: now.toISOString() });
    job.warnings = [...job.warnings, ...warnings];
    job.durationMs = now.getTime() - Date.parse(job.startedAt);
    if (failure) {
      job.status = failure.reason === 'canceled' ? 'canceled' : 'failed';
      job.exitCode = failure.exitCode ?? job.exitCode;
      Object.assign(job, { error: failure.message, errorCategory: failure.category, errorReason: failure.reason });
      if (failure.retryable !== undefined) job.retryable = failure.retryable;
    }
    let ended = {
      ...this.record,
      job,
      events: this.#eventsWith(job, 'lifecycle', `The job has ended: ${job.status}.`),
    };
    try {
      await this.#writer.end(ended);
    } catch (error) {
      const message = `The job's result could not be saved, and may be lost when this process exits. ${messageOf(error)}`;
      // Add the warning to a copy, since the original is still sent if the database comes back.
      ended = { ...ended, job: { ...job, warnings: [...job.warnings, { code: 'not_saved', message }] } };
      throw error;
    } finally {
      // Publish the end only after saving, so that a caller can then ask any server for the result.
      this.record = ended;
      this.#supervision.onChange();
    }
  }

  /** The record must not say that the job has ended before its output is on the disk. */
  #syncOutput(): void {
    try {
      this.#writer.syncOutput();
    } catch (error) {
      this.#loseOutput(error);
    }
  }

  #loseOutput(error: unknown): Failure {
    this.record.job.outputTruncated = true;
    const message = `The job failed, since Devin's output could not be stored. ${messageOf(error)}`;
    this.#lostOutput = { category: 'output_overflow', reason: 'output-lost', message };
    return this.#lostOutput;
  }

  #publish(kind: JobEvent['kind'], message: string): void {
    this.record.events = this.#eventsWith(this.record.job, kind, message);
    this.#supervision.onChange();
    this.#writer.save(this.record);
  }

  #eventsWith(job: Job, kind: JobEvent['kind'], message: string): JobEvent[] {
    const { events } = this.record;
    return [...events, nextEvent(job, events, kind, message)].slice(-KEPT_EVENTS);
  }
}

export function nextEvent(job: Job, earlier: JobEvent[], kind: JobEvent['kind'], message: string): JobEvent {
  const [seq, ts] = [(earlier.at(-1)?.seq ?? 0) + 1, new Date().toISOString()];
  return { seq, ts, phase: job.status, kind, message, source: kind === 'output' ? 'provider' : 'gateway' };
}
