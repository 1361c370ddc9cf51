// Locks as rows, which hold for as long as their server's lease. An advisory lock would go with its connection, and a
// restart of the database would then let a second Devin onto a session.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { digest, type Log, type SharedLocks } from '../../records.js';
import type { Database } from './database.js';
import type { Lease } from './lease.js';

const FIRST_POLL_MS = 5;
const LONGEST_POLL_MS = 200;
const SAY_WAITING_AFTER_MS = 1000;

/** The row that a holder has, for as long as nobody has taken the lock over. */
export type LockRow = [name: string, token: string];

export class PostgresLocks implements SharedLocks {
  readonly #database: Database;
  readonly #lease: Lease;
  readonly #log: Log;

  constructor(database: Database, lease: Lease, log: Log) {
    this.#database = database;
    this.#lease = lease;
    this.#log = log;
  }

  async holding<T>(name: string, use: (row: LockRow) => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    const row: LockRow = [digest(name), randomUUID()];
    const release = () => this.#database.query('delete from devin_ledger.locks where name = $1 and token = $2', row);
    const acquire = () => this.#acquire(name, row, signal);
    try {
      await (signal ? this.#database.retry(acquire, signal) : acquire());
    } catch (error) {
      // The insert may have committed despite the error, so release the lock later.
      this.#database.postpone(release);
      throw error;
    }
    try {
      return await use(row);
    } finally {
      await this.#database.whenAvailable(release);
    }
  }

  async sweep(): Promise<void> {
    await this.#lease.hold();
    await this.#database.query(
      'delete from devin_ledger.locks where instance not in (select instance from devin_ledger.live_servers)',
    );
  }

  async #acquire(name: string, row: LockRow, signal: AbortSignal | undefined): Promise<void> {
    for (let [pollMs, waitedMs] = [FIRST_POLL_MS, 0]; ; pollMs = Math.min(2 * pollMs, LONGEST_POLL_MS)) {
      signal?.throwIfAborted();
      await this.#lease.hold();
      const taken = await this.#database.query(
        `insert into devin_ledger.locks as held (name, token, instance) values ($1, $2, $3)
         on conflict (name) do update set token = $2, instance = $3
         where held.token = $2 or held.instance not in (select instance from devin_ledger.live_servers)
         returning true`,
        [...row, this.#lease.server.instance],
      );
      if (taken.length > 0) return;
      if (waitedMs < SAY_WAITING_AFTER_MS && waitedMs + pollMs >= SAY_WAITING_AFTER_MS) {
        this.#log(`Waiting for the lock on ${name}.`);
      }
      waitedMs += pollMs;
      await sleep(pollMs);
    }
  }
}
