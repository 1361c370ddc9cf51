// Where jobs and sessions are kept: in files, or in PostgreSQL. Several servers may share either.

import type { Awaitable, JobStore } from '../jobs/job-store.js';
import type { Server } from '../jobs/processes.js';
import type { SharedLocks } from '../records.js';
import type { SessionStore } from '../sessions/sessions.js';

export interface Store {
  /** How other servers know this one. */
  readonly server: Server;
  readonly jobs: JobStore;
  readonly sessions: SessionStore;
  readonly locks: SharedLocks;
  /** Runs an idempotent task. If the store is unavailable, this resolves, and the task is retried when it is back. */
  whenAvailable(task: () => Promise<void>): Promise<void>;
  /** Clears up after servers that have died. It is called every few seconds. */
  reap?(): Promise<void>;
  close?(): Awaitable<void>;
}
