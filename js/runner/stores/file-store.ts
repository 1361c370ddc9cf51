// The default store: files in the state folder. It needs no server, and answers without waiting.

import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { newServer } from '../jobs/processes.js';
import { digest, type Locks, type Log, privateFolder, readRecord, writeRecord } from '../records.js';
import {
  recordLockName,
  type SaveSession,
  type SessionKey,
  type SessionRecord,
  type SessionStore,
} from '../sessions/sessions.js';
import type { Settings } from '../settings.js';
import { FileJobs } from './file-jobs.js';
import type { Store } from './store.js';

export class FileStore implements Store {
  readonly server = newServer();
  readonly jobs: FileJobs;
  readonly sessions: SessionStore;
  readonly locks: Locks;

  constructor(folders: { jobs: string; sessions: string }, locks: Locks, settings: Settings['persistence'], log: Log) {
    this.jobs = new FileJobs(folders.jobs, this.server, settings, log);
    this.sessions = new FileSessions(folders.sessions, locks, log);
    this.locks = locks;
  }

  whenAvailable(task: () => Promise<void>): Promise<void> {
    return task();
  }
}

class FileSessions implements SessionStore {
  readonly #folder: string;
  readonly #activeFolder: string;
  readonly #locks: Locks;
  readonly #log: Log;

  constructor(folder: string, locks: Locks, log: Log) {
    this.#folder = privateFolder(folder, 'sessions');
    this.#activeFolder = privateFolder(folder, 'active-sessions');
    this.#locks = locks;
    this.#log = log;
  }

  async read(key: SessionKey): Promise<SessionRecord | undefined> {
    return readRecord(this.#pathOf(key), this.#log);
  }

  async list(owner?: string): Promise<SessionRecord[]> {
    const names = readdirSync(this.#folder).filter((name) => name.endsWith('.json'));
    const all = names.flatMap((name) => readRecord<SessionRecord>(join(this.#folder, name), this.#log) ?? []);
    return all.filter((record) => owner === undefined || record.owner === owner);
  }

  locked<T>(key: SessionKey, use: (save: SaveSession) => Promise<T>): Promise<T> {
    return this.#locks.holding(recordLockName(key), (lock) =>
      use(async (record) => writeRecord(this.#pathOf(key), record, lock)),
    );
  }

  async remove(key: SessionKey): Promise<void> {
    rmSync(this.#pathOf(key), { force: true });
  }

  async activeId(owner: string): Promise<string | null> {
    return readRecord<{ id: string | null }>(join(this.#activeFolder, digest(owner)), this.#log)?.id ?? null;
  }

  async setActive(owner: string, id: string | null): Promise<void> {
    writeRecord(join(this.#activeFolder, digest(owner)), { id });
  }

  #pathOf({ owner, id }: SessionKey): string {
    return join(this.#folder, `${digest(owner, id)}.json`);
  }
}
