// This server's lease, on which its jobs and locks depend. Only the database's clock says when a lease has lapsed.

import { isKnownDead, type Server } from '../../jobs/processes.js';
import type { Settings } from '../../settings.js';
import type { Database } from './database.js';

export class Lease {
  readonly server: Server;
  readonly #database: Database;
  readonly #settings: Settings['persistence'];
  readonly #heartbeat: NodeJS.Timeout;
  #renewal: Promise<void> | undefined;
  #renewedAt = Number.NEGATIVE_INFINITY;
  #wasCutOff = false;

  constructor(database: Database, server: Server, settings: Settings['persistence']) {
    this.server = server;
    this.#database = database;
    this.#settings = settings;
    this.#heartbeat = setInterval(() => this.#renew().catch(() => {}), settings.instanceHeartbeatMs).unref();
  }

  /** Renews the lease if a heartbeat was missed. It comes before anything that relies on a lease, or judges one. */
  async hold(): Promise<void> {
    const isLate = Date.now() - this.#renewedAt > 1.5 * this.#settings.instanceHeartbeatMs;
    if (isLate || this.#wasCutOff) await this.#renew();
  }

  /** Ends the leases that have lapsed, so that no restart revives them, and those of this machine's dead servers. */
  async reap(): Promise<void> {
    await this.hold();
    const all = await this.#database.query<{ server: Server }>('select server from devin_ledger.servers');
    const dead = all.filter(({ server }) => isKnownDead(server)).map(({ server }) => server.instance);
    await this.#database.query(
      `delete from devin_ledger.servers
       where instance = any($1) or greatest(renewed_at, pg_postmaster_start_time()) + lease <= now()`,
      [dead],
    );
  }

  async drop(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#renewal;
    await this.#database.query('delete from devin_ledger.servers where instance = $1', [this.server.instance]);
  }

  #renew(): Promise<void> {
    this.#renewal ??= this.#write().finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  async #write(): Promise<void> {
    const since = Date.now();
    try {
      // The outage may have hit every server, so renew all leases. Any server that stayed connected has reaped the
      // dead.
      if (this.#wasCutOff) await this.#database.query('update devin_ledger.servers set renewed_at = now()');
      await this.#database.query(
        `insert into devin_ledger.servers values ($1, $2, $3 * interval '1 millisecond', now())
         on conflict (instance) do update set renewed_at = now()`,
        [this.server.instance, JSON.stringify(this.server), this.#settings.instanceLeaseTtlMs],
      );
      [this.#renewedAt, this.#wasCutOff] = [since, false];
    } catch (error) {
      this.#wasCutOff = true;
      throw error;
    }
  }
}
