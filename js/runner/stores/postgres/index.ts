// The PostgreSQL store. It is loaded, with its driver, only if the settings ask for it.

import { newServer } from '../../jobs/processes.js';
import { digest, type Log, privateFolder } from '../../records.js';
import type { Settings } from '../../settings.js';
import type { Store } from '../store.js';
import { Database } from './database.js';
import { PostgresJobs } from './jobs.js';
import { Lease } from './lease.js';
import { PostgresLocks } from './locks.js';
import { PostgresSessions } from './sessions.js';

/** `folder` is where jobs wait on this machine until the database has them. */
export async function openPostgres(settings: Settings, folder: string, log: Log): Promise<Store> {
  const database = await Database.open(settings, log);
  const server = newServer();
  const lease = new Lease(database, server, settings.persistence);
  const locks = new PostgresLocks(database, lease, log);
  const outbox = privateFolder(privateFolder(folder, 'outbox'), digest(database.name));
  const jobs = new PostgresJobs(database, lease, outbox, settings.persistence.retentionDays, log);
  return {
    server,
    jobs,
    locks,
    sessions: new PostgresSessions(database, locks),
    whenAvailable: (task) => database.whenAvailable(task),
    async reap() {
      await lease.reap();
      await locks.sweep();
      await jobs.recover();
    },
    close: () => database.close(() => lease.drop()),
  };
}
