// What a store of jobs must do. Only the server that runs a job writes its record and output. Any server may read them.

import type { JobProgress } from '../types.js';
import type { Mark } from './pages.js';
import type { ProcessIdentity, Server } from './processes.js';
import type { SessionClaim } from './queue.js';

export type Awaitable<T> = T | Promise<T>;

export const STREAMS = ['stdout', 'stderr'] as const;
export type Stream = (typeof STREAMS)[number];

/**
 * What any server may say of a job. `cancel`: it is to be stopped. `shared`: another server's request has joined it.
 * `reported`: a caller has been told that it is an orphan.
 * `released`: its Devin could not be reached, and no longer holds up its session.
 */
export const FLAGS = ['cancel', 'shared', 'reported', 'released'] as const;
export type Flag = (typeof FLAGS)[number];

/** A lookup key for a job: a dedup key, or a caller and a correlation id. */
export type JobKey = string[];

/** The records of 0.1.0 have none of the optional fields. */
export interface JobRecord extends JobProgress {
  owner: string;
  compress: boolean;
  server: Server;
  claim?: SessionClaim;
  /** Devin, once it has started. */
  process?: ProcessIdentity;
  marks?: Record<Stream, Mark[]>;
}

export interface StoredJob {
  record: JobRecord;
  /** The time since it was admitted, by the store's clock. */
  ageMs: number;
  /** Whether it has not ended, and its server is dead or has let its lease lapse. */
  isAbandoned: boolean;
  /** Whether its Devin has started, and nobody has seen it end. */
  hasProcess: boolean;
  flags: Flag[];
}

export interface JobStore {
  /** Stores a new job, indexed by `keys`. If this throws, the job must not be started. */
  create(record: JobRecord, prompt: string, keys: JobKey[]): Awaitable<JobWriter>;
  read(id: string): Awaitable<StoredJob | undefined>;
  /** Points `key` at a job, replacing any earlier one. It does not throw. */
  link(key: JobKey, id: string): Awaitable<void>;
  follow(key: JobKey): Awaitable<StoredJob | undefined>;
  prompt(id: string): Awaitable<string>;
  /** The bytes of a job's output from `start` to before `end`. */
  output(id: string, stream: Stream, start: number, end: number): Awaitable<Buffer>;
  setFlag(id: string, flag: Flag): Awaitable<void>;
  /** Those of `ids` that have the flag. */
  flagged(ids: string[], flag: Flag): Awaitable<string[]>;
  /** Every job with `hasProcess`. */
  withProcess(): Awaitable<StoredJob[]>;
  /** Notes that an abandoned job's Devin is gone. */
  forgetProcess(id: string): Awaitable<void>;
  /** A private path on this machine, for the prompt of a job that this server runs. */
  promptPath(id: string): string;
  /** Deletes what is past the retention limit. */
  sweep(): Promise<void>;
}

/** How its own server writes a job. What is appended or saved may take a moment to reach other servers. */
export interface JobWriter {
  append(stream: Stream, bytes: Buffer): void;
  /** All that has been appended. */
  text(stream: Stream): string;
  save(record: JobRecord): void;
  /** Resolves once the store has everything that was saved, waiting through any outage. */
  flush(signal: AbortSignal): Awaitable<void>;
  /** Throws if the output might not outlast a power cut, although `end` succeeds. */
  syncOutput(): void;
  /** Saves the final record. If the store is unavailable, the record is sent when it is back. */
  end(record: JobRecord): Awaitable<void>;
}

export function hasProcess({ job, process }: JobRecord): boolean {
  return process !== undefined && !job.exited;
}

export function isJobId(text: string): boolean {
  return /^[0-9a-f-]{36}$/.test(text);
}
