// Session records in PostgreSQL.

import { LedgerError } from '../../../errors.js';
import { digest } from '../../records.js';
import {
  recordLockName,
  type SaveSession,
  type SessionKey,
  type SessionRecord,
  type SessionStore,
} from '../../sessions/sessions.js';
import type { Database } from './database.js';
import type { LockRow, PostgresLocks } from './locks.js';

export class PostgresSessions implements SessionStore {
  readonly #database: Database;
  readonly #locks: PostgresLocks;

  constructor(database: Database, locks: PostgresLocks) {
    this.#database = database;
    this.#locks = locks;
  }

  async read({ owner, id }: SessionKey): Promise<SessionRecord | undefined> {
    return (await this.#select('key = $1', [digest(owner, id)]))[0];
  }

  list(owner?: string): Promise<SessionRecord[]> {
    return owner === undefined ? this.#select('true', []) : this.#select('owner = $1', [digest(owner)]);
  }

  locked<T>(key: SessionKey, use: (save: SaveSession) => Promise<T>): Promise<T> {
    return this.#locks.holding(recordLockName(key), (lock) => use((record) => this.#save(record, lock)));
  }

  async remove({ owner, id }: SessionKey): Promise<void> {
    await this.#database.query('delete from devin_ledger.sessions where key = $1', [digest(owner, id)]);
  }

  async activeId(owner: string): Promise<string | null> {
    const [row] = await this.#database.query<{ session_id: string | null }>(
      'select session_id from devin_ledger.active_sessions where owner = $1',
      [digest(owner)],
    );
    return row?.session_id ?? null;
  }

  async setActive(owner: string, id: string | null): Promise<void> {
    await this.#database.query(
      'insert into devin_ledger.active_sessions values ($1, $2) on conflict (owner) do update set session_id = $2',
      [digest(owner), JSON.stringify(id)],
    );
  }

  async #save(record: SessionRecord, lock: LockRow): Promise<void> {
    const saved = await this.#database.query(
      `insert into devin_ledger.sessions
       select $3, $4, $5 from devin_ledger.locks where name = $1 and token = $2 for share
       on conflict (key) do update set record = excluded.record
       returning true`,
      [...lock, digest(record.owner, record.id), digest(record.owner), JSON.stringify(record)],
    );
    if (saved.length > 0) return;
    const message = `Session ${record.id} was left as it is: another server took its lock over meanwhile. Try again.`;
    throw new LedgerError('store-unavailable', message);
  }

  async #select(condition: string, values: string[]): Promise<SessionRecord[]> {
    const statement = `select record from devin_ledger.sessions where ${condition}`;
    return (await this.#database.query<{ record: SessionRecord }>(statement, values)).map(({ record }) => record);
  }
}
