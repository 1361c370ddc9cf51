// The sessions that callers have used, and the worktrees that they own. Devin keeps the conversations.

import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../errors.js';
import type { Lock } from '../../node/lock.js';
import { refuse } from '../failures.js';
import { sessionLockName } from '../jobs/queue.js';
import { digest, type Locks, type Log, privateFolder, readRecord, writeRecord } from '../records.js';
import type { WorktreeRemoval } from '../types.js';
import { removeWorktree, type Worktree } from '../workspaces/worktrees.js';

export interface SessionKey {
  owner: string;
  id: string;
}

export interface SessionRecord extends SessionKey {
  description: string;
  createdAt: string;
  lastUsedAt: string;
  /** What it was called before Devin's own id was known. */
  gatewaySessionId?: string | undefined;
  /** Where it last ran. */
  workspace?: string | undefined;
  directory?: string | undefined;
  isScratch?: boolean | undefined;
  worktree?: Worktree | undefined;
  acp?: { sessionId: string; model: string | null } | undefined;
  /** A tombstone: the session is deleted, and its worktree is still to be removed. */
  cleanupPending?: true;
}

type Change = Partial<SessionRecord>;

export class Sessions {
  readonly #folder: string;
  readonly #activeFolder: string;
  readonly #ttlMs: number;
  readonly #locks: Locks;
  readonly #log: Log;

  constructor(folder: string, ttlMs: number, locks: Locks, log: Log) {
    this.#folder = privateFolder(folder, 'sessions');
    this.#activeFolder = privateFolder(folder, 'active-sessions');
    this.#ttlMs = ttlMs;
    this.#locks = locks;
    this.#log = log;
  }

  /** For a request that names a session. It is refused while a deleted session of that id still has its worktree. */
  async forRequest(key: SessionKey): Promise<SessionRecord | undefined> {
    const record = this.#read(key);
    if (record && !record.cleanupPending && this.#isExpired(record)) await this.#expire(record);
    return refuseTombstone(this.#read(key));
  }

  /** The caller's sessions, the last used first. */
  async list(owner: string): Promise<SessionRecord[]> {
    const own = this.#all().filter((record) => record.owner === owner && !record.cleanupPending);
    const expired = new Set(own.filter((record) => this.#isExpired(record)));
    for (const record of expired) await this.#expire(record);
    return own.filter((record) => !expired.has(record)).sort((a, b) => b.lastUsedAt.localeCompare(a.lastUsedAt));
  }

  /** Marks a session as used now, making it if need be. Nothing else changes it while `change` runs. */
  use(key: SessionKey, change: (record: SessionRecord) => Change | Promise<Change>): Promise<SessionRecord> {
    return this.#locked(key, async (lock) => {
      const now = new Date().toISOString();
      const known = refuseTombstone(this.#read(key)) ?? { ...key, description: 'Devin session', createdAt: now };
      const record = { ...known, lastUsedAt: now };
      return this.#write({ ...record, ...(await change(record)) }, lock);
    });
  }

  /** Whether the session still exists after its run. If it was deleted meanwhile, this removes its worktree. */
  async survivedRun(key: SessionKey): Promise<boolean> {
    const record = this.#read(key);
    if (record?.cleanupPending) await this.#locked(key, () => this.#purge(record));
    return record !== undefined && !record.cleanupPending;
  }

  delete(key: SessionKey): Promise<WorktreeRemoval> {
    return this.#locked(key, (lock) => this.#delete(this.#read(key), lock));
  }

  activeId(owner: string): string | null {
    return readRecord<{ id: string | null }>(join(this.#activeFolder, digest(owner)), this.#log)?.id ?? null;
  }

  setActive(owner: string, id: string | null): void {
    writeRecord(join(this.#activeFolder, digest(owner)), { id });
  }

  /** Deletes the sessions that have expired, and tries again to remove the worktrees of deleted ones. */
  async sweep(): Promise<void> {
    for (const record of this.#all()) {
      if (record.cleanupPending || this.#isExpired(record)) await this.#expire(record);
    }
  }

  async #expire(key: SessionKey): Promise<void> {
    const { message } = await this.#locked(key, async (lock): Promise<WorktreeRemoval> => {
      // Another server may have used it since it was read.
      const record = this.#read(key);
      return record && (record.cleanupPending || this.#isExpired(record)) ? this.#delete(record, lock) : {};
    });
    if (message) this.#log(`Session ${key.id} has ended. ${message}`);
  }

  async #delete(record: SessionRecord | undefined, lock: Lock): Promise<WorktreeRemoval> {
    if (!record) return {};
    if (this.activeId(record.owner) === record.id) this.setActive(record.owner, null);
    if (record.worktree) {
      this.#write({ ...record, cleanupPending: true }, lock);
      if (this.#locks.isHeld(sessionLockName(record.id))) {
        return { cleanupPending: true, message: 'Devin is working in the worktree, which goes when that run ends.' };
      }
    }
    return this.#purge(record);
  }

  async #purge(record: SessionRecord): Promise<WorktreeRemoval> {
    try {
      const removal = record.worktree ? await removeWorktree(record.worktree, this.#locks) : {};
      rmSync(this.#pathOf(record), { force: true });
      return removal;
    } catch (error) {
      const message = `The worktree could not be removed, and the next start tries again. ${messageOf(error)}`;
      return { cleanupPending: true, message };
    }
  }

  #isExpired({ lastUsedAt }: SessionRecord): boolean {
    return Date.now() - Date.parse(lastUsedAt) > this.#ttlMs;
  }

  #all(): SessionRecord[] {
    const names = readdirSync(this.#folder).filter((name) => name.endsWith('.json'));
    return names.flatMap((name) => readRecord<SessionRecord>(join(this.#folder, name), this.#log) ?? []);
  }

  #read(key: SessionKey): SessionRecord | undefined {
    return readRecord(this.#pathOf(key), this.#log);
  }

  #write(record: SessionRecord, lock: Lock): SessionRecord {
    writeRecord(this.#pathOf(record), record, lock);
    return record;
  }

  #locked<T>({ owner, id }: SessionKey, use: (lock: Lock) => Promise<T>): Promise<T> {
    return this.#locks.holding(`the record of ${owner}'s session ${id}`, use);
  }

  #pathOf({ owner, id }: SessionKey): string {
    return join(this.#folder, `${digest(owner, id)}.json`);
  }
}

function refuseTombstone(record: SessionRecord | undefined): SessionRecord | undefined {
  if (!record?.cleanupPending) return record;
  const remedy = 'Clear what keeps git from removing it and restart the server, or use another session';
  return refuse(
    `Session ${record.id} was deleted, and the cleanup of its worktree is pending. ${remedy}.`,
    'worktree-refused',
  );
}

export function unknownSession(id: string): never {
  return refuse(`Session ${id} was not found. session_list shows the sessions that you can use.`, 'unknown-session');
}
