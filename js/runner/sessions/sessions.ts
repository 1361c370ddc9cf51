// The sessions that callers have used, and the worktrees that they own. Devin keeps the conversations.

import { messageOf } from '../../errors.js';
import { refuse } from '../failures.js';
import { sessionLockName } from '../jobs/queue.js';
import type { Locks, Log } from '../records.js';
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

/** Fails, and changes nothing, if the lock has been taken over meanwhile. */
export type SaveSession = (record: SessionRecord) => Promise<void>;

export interface SessionStore {
  read(key: SessionKey): Promise<SessionRecord | undefined>;
  /** One caller's records, or everyone's. */
  list(owner?: string): Promise<SessionRecord[]>;
  /** No other server changes the record while `use` runs. */
  locked<T>(key: SessionKey, use: (save: SaveSession) => Promise<T>): Promise<T>;
  remove(key: SessionKey): Promise<void>;
  activeId(owner: string): Promise<string | null>;
  setActive(owner: string, id: string | null): Promise<void>;
}

type Change = Partial<SessionRecord>;

export class Sessions {
  readonly #store: SessionStore;
  readonly #ttlMs: number;
  /** This machine's locks, which are all that a worktree needs: only the file store has sessions with one. */
  readonly #locks: Locks;
  readonly #log: Log;

  constructor(store: SessionStore, ttlMs: number, locks: Locks, log: Log) {
    this.#store = store;
    this.#ttlMs = ttlMs;
    this.#locks = locks;
    this.#log = log;
  }

  /** For a request that names a session. It is refused while a deleted session of that id still has its worktree. */
  async forRequest(key: SessionKey): Promise<SessionRecord | undefined> {
    const record = await this.#store.read(key);
    if (!record || record.cleanupPending || !this.#isExpired(record)) return refuseTombstone(record);
    await this.#expire(record);
    return refuseTombstone(await this.#store.read(key));
  }

  /** The caller's sessions, the last used first. */
  async list(owner: string): Promise<SessionRecord[]> {
    const own = (await this.#store.list(owner)).filter((record) => !record.cleanupPending);
    const expired = new Set(own.filter((record) => this.#isExpired(record)));
    for (const record of expired) await this.#expire(record);
    return own.filter((record) => !expired.has(record)).sort((a, b) => b.lastUsedAt.localeCompare(a.lastUsedAt));
  }

  /** Marks a session as used now, making it if need be. Nothing else changes it while `change` runs. */
  use(key: SessionKey, change: (record: SessionRecord) => Change | Promise<Change>): Promise<SessionRecord> {
    return this.#store.locked(key, async (save) => {
      const now = new Date().toISOString();
      const known = refuseTombstone(await this.#store.read(key));
      const record = { ...(known ?? { ...key, description: 'Devin session', createdAt: now }), lastUsedAt: now };
      const changed = { ...record, ...(await change(record)) };
      await save(changed);
      return changed;
    });
  }

  /** Whether the session still exists after its run. If it was deleted meanwhile, this removes its worktree. */
  async survivedRun(key: SessionKey): Promise<boolean> {
    const record = await this.#store.read(key);
    if (record?.cleanupPending) await this.#store.locked(key, () => this.#purge(record));
    return record !== undefined && !record.cleanupPending;
  }

  delete(key: SessionKey): Promise<WorktreeRemoval> {
    return this.#store.locked(key, async (save) => this.#delete(await this.#store.read(key), save));
  }

  activeId(owner: string): Promise<string | null> {
    return this.#store.activeId(owner);
  }

  setActive(owner: string, id: string | null): Promise<void> {
    return this.#store.setActive(owner, id);
  }

  /** Deletes the sessions that have expired, and tries again to remove the worktrees of deleted ones. */
  async sweep(): Promise<void> {
    for (const record of await this.#store.list()) {
      if (record.cleanupPending || this.#isExpired(record)) await this.#expire(record);
    }
  }

  async #expire(key: SessionKey): Promise<void> {
    const { message } = await this.#store.locked(key, async (save): Promise<WorktreeRemoval> => {
      // Another server may have used it since it was read.
      const record = await this.#store.read(key);
      return record && (record.cleanupPending || this.#isExpired(record)) ? this.#delete(record, save) : {};
    });
    if (message) this.#log(`Session ${key.id} has ended. ${message}`);
  }

  async #delete(record: SessionRecord | undefined, save: SaveSession): Promise<WorktreeRemoval> {
    if (!record) return {};
    if ((await this.activeId(record.owner)) === record.id) await this.setActive(record.owner, null);
    if (!record.worktree) {
      await this.#store.remove(record);
      return {};
    }
    await save({ ...record, cleanupPending: true });
    if (this.#locks.isHeld(sessionLockName(record.id))) {
      return { cleanupPending: true, message: 'Devin is working in the worktree, which goes when that run ends.' };
    }
    return this.#purge(record);
  }

  async #purge(record: SessionRecord): Promise<WorktreeRemoval> {
    try {
      const removal = record.worktree ? await removeWorktree(record.worktree, this.#locks) : {};
      await this.#store.remove(record);
      return removal;
    } catch (error) {
      const message = `The worktree could not be removed, and the next start tries again. ${messageOf(error)}`;
      return { cleanupPending: true, message };
    }
  }

  #isExpired({ lastUsedAt }: SessionRecord): boolean {
    return Date.now() - Date.parse(lastUsedAt) > this.#ttlMs;
  }
}

export function recordLockName({ owner, id }: SessionKey): string {
  return `the record of ${owner}'s session ${id}`;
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
