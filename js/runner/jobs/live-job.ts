// A job that this server runs: its record, its output and the way to stop it.

import { messageOf } from '../../errors.js';
import { appendToFile, syncFile } from '../../node/save.js';
import { type Failure, tooMuchOutput } from '../failures.js';
import { PRIVATE_FILE } from '../records.js';
import type { Job, JobEvent } from '../types.js';
import type { JobRecord, JobStore, Stream } from './job-store.js';

const KEPT_EVENTS = 64;
const OUTPUT_EVENT_EVERY_MS = 1000;

type ResultField = 'exitCode' | 'sessionId' | 'resumable' | 'usage' | 'warnings' | 'exportPath' | 'worktreePath';

/** The result of a run. */
export interface Outcome extends Partial<Pick<Job, ResultField>> {
  failure?: Failure | undefined;
}

export class LiveJob {
  readonly record: JobRecord;
  /** How long Devin has between SIGTERM and SIGKILL. It can shrink meanwhile. */
  graceMs = 5000;
  /** Whether another request has been given this job. */
  isShared = false;
  readonly #stopping = new AbortController();
  readonly #store: JobStore;
  readonly #outputLimit: number;
  readonly #onChange: () => void;
  #lostOutput: Failure | undefined;
  #lastOutputEvent = Number.NEGATIVE_INFINITY;

  constructor(record: JobRecord, store: JobStore, outputLimit: number, onChange: () => void) {
    this.record = record;
    this.#store = store;
    this.#outputLimit = outputLimit;
    this.#onChange = onChange;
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
    const kept = chunk.subarray(0, this.#outputLimit - job.stdoutBytes - job.stderrBytes);
    if (kept.length < chunk.length) {
      job.outputTruncated = true;
      this.stop(tooMuchOutput(this.#outputLimit));
    }
    // Output that went on after a lost piece would have a hole in it.
    if (kept.length === 0 || this.#lostOutput) return;
    try {
      appendToFile(this.#store.pathOf(job.id, stream), kept, PRIVATE_FILE);
      job[`${stream}Bytes`] += kept.length;
      if (performance.now() - this.#lastOutputEvent < OUTPUT_EVENT_EVERY_MS) return;
      this.#lastOutputEvent = performance.now();
      this.#publish('output', `Devin has written ${job.stdoutBytes + job.stderrBytes} bytes.`);
    } catch (error) {
      this.stop(this.#loseOutput(error));
    }
  }

  text(stream: Stream): string {
    return this.#store.text(this.record.job.id, stream);
  }

  start(): void {
    this.record.job.status = 'running';
    this.#publish('lifecycle', 'Devin is running.');
  }

  /** If the job was stopped, the reason for that replaces the run's own failure. */
  withStopReason(outcome: Outcome): Outcome {
    return this.signal.aborted ? { ...outcome, failure: this.signal.reason } : outcome;
  }

  finish({ failure: ownFailure, ...found }: Outcome): void {
    const { job } = this.record;
    this.#syncOutput();
    const failure = ownFailure ?? this.#lostOutput;
    const now = new Date();
    Object.assign(job, found, { status: 'completed', exited: true, finishedAt: now.toISOString() });
    job.durationMs = now.getTime() - Date.parse(job.startedAt);
    if (failure) {
      job.status = failure.reason === 'canceled' ? 'canceled' : 'failed';
      job.exitCode = failure.exitCode ?? job.exitCode;
      Object.assign(job, { error: failure.message, errorCategory: failure.category, errorReason: failure.reason });
      if (failure.retryable !== undefined) job.retryable = failure.retryable;
    }
    this.#publish('lifecycle', `The job has ended: ${job.status}.`);
  }

  /** The record must not say that the job has ended before its output is on the disk. */
  #syncOutput(): void {
    const { job } = this.record;
    try {
      for (const stream of ['stdout', 'stderr'] as const) {
        if (job[`${stream}Bytes`] > 0) syncFile(this.#store.pathOf(job.id, stream));
      }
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
    const { job, events } = this.record;
    this.record.events = [...events, nextEvent(job, events, kind, message)].slice(-KEPT_EVENTS);
    this.#onChange();
    this.#store.save(this.record);
  }
}

export function nextEvent(job: Job, earlier: JobEvent[], kind: JobEvent['kind'], message: string): JobEvent {
  const [seq, ts] = [(earlier.at(-1)?.seq ?? 0) + 1, new Date().toISOString()];
  return { seq, ts, phase: job.status, kind, message, source: kind === 'output' ? 'provider' : 'gateway' };
}
