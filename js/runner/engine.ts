// What all callers of one runner share: its settings, its store and its processes.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCore } from '../core.js';
import { messageOf } from '../errors.js';
import { stateFolder } from '../node/locations.js';
import { isUnavailable } from './failures.js';
import { Jobs } from './jobs/jobs.js';
import { reapOrphans } from './jobs/orphans.js';
import { Locks, type Log, privateFolder } from './records.js';
import { Sessions } from './sessions/sessions.js';
import { readSettings, type Settings, settingsPath } from './settings.js';
import type { FileJobs } from './stores/file-jobs.js';
import { FileStore } from './stores/file-store.js';
import type { Store } from './stores/store.js';
import { listsProcessModel } from './transports/cli-run.js';
import type { RunnerOptions } from './types.js';
import { readRegistry } from './workspaces/workspaces.js';

const SWEEP_EVERY_MS = 3_600_000;
/** Well within the time that a cancel waits for an orphan on another machine. */
const REAP_EVERY_MS = 4000;

interface Storage {
  store: Store;
  locks: Locks;
  keepsJobs: boolean;
  temporaryFolder: string | undefined;
}

export class Engine {
  readonly settings: Settings;
  readonly command: string;
  readonly log: Log;
  readonly store: Store;
  /** The store's jobs, if they are in files. */
  readonly files: FileJobs | undefined;
  /** For what belongs to this machine, such as its repositories. `store.locks` holds for every server of the store. */
  readonly locks: Locks;
  readonly sessions: Sessions;
  readonly jobs: Jobs;
  /** If false, every request is answered inline, and its job is then deleted. */
  readonly keepsJobs: boolean;
  readonly #timers: NodeJS.Timeout[];
  readonly #temporaryFolder: string | undefined;
  #reaping: Promise<void> | undefined;
  #help: Promise<boolean | undefined> | undefined;

  static async open({
    configPath = settingsPath(),
    command = 'devin',
    log = () => {},
  }: RunnerOptions): Promise<Engine> {
    await loadCore();
    const settings = readSettings(configPath, log);
    for (const { message } of readRegistry(settings.path).problems) log(message);
    const engine = new Engine(settings, await openStorage(settings, log), command, log);
    await engine.#reap();
    await engine.#sweep();
    return engine;
  }

  private constructor(settings: Settings, storage: Storage, command: string, log: Log) {
    const { store, locks } = storage;
    this.settings = settings;
    this.command = command;
    this.log = log;
    this.store = store;
    this.files = store instanceof FileStore ? store.jobs : undefined;
    this.locks = locks;
    this.keepsJobs = storage.keepsJobs;
    this.#temporaryFolder = storage.temporaryFolder;
    this.sessions = new Sessions(store.sessions, settings.sessionTtlMs, locks, log);
    this.jobs = new Jobs(store, settings, log);
    this.#timers = [
      setInterval(() => this.#sweep(), Math.min(SWEEP_EVERY_MS, settings.sessionTtlMs)).unref(),
      setInterval(() => this.#reap(), Math.min(REAP_EVERY_MS, settings.persistence.instanceHeartbeatMs)).unref(),
    ];
  }

  /** Runs `devin --help` once. While Devin is not installed, each call tries again. */
  async hasProcessModel(): Promise<boolean> {
    this.#help ??= listsProcessModel(this.command);
    const isListed = await this.#help;
    if (isListed === undefined) this.#help = undefined;
    return isListed ?? false;
  }

  async close(): Promise<void> {
    this.#timers.forEach(clearInterval);
    await this.jobs.close();
    await this.store.close?.();
    if (this.#temporaryFolder) rmSync(this.#temporaryFolder, { recursive: true, force: true });
  }

  async #sweep(): Promise<void> {
    for (const swept of await Promise.allSettled([this.sessions.sweep(), this.store.jobs.sweep()])) {
      if (swept.status === 'rejected') this.log(`Old records could not be deleted: ${messageOf(swept.reason)}`);
    }
  }

  #reap(): Promise<void> {
    const reap = async () => {
      await this.store.reap?.();
      await reapOrphans(this.store.jobs);
    };
    this.#reaping ??= reap()
      .catch((error) => {
        // An unavailable store has already logged that.
        if (!isUnavailable(error) && error.code !== 'closed')
          this.log(`Orphaned jobs could not be looked for: ${messageOf(error)}`);
      })
      .finally(() => {
        this.#reaping = undefined;
      });
    return this.#reaping;
  }
}

async function openStorage(settings: Settings, log: Log): Promise<Storage> {
  const { persistence } = settings;
  const { backend } = persistence;
  let temporaryFolder: string | undefined;
  const temporary = () => {
    temporaryFolder ??= mkdtempSync(join(tmpdir(), 'devin-ledger-jobs-'));
    return temporaryFolder;
  };
  const persistent = persistentFolder(backend === 'postgres', log);
  const folder = persistent ?? temporary();
  const locks = new Locks(join(folder, 'locks'), log);
  if (backend === 'postgres') {
    const { openPostgres } = await import('./stores/postgres/index.js');
    return { store: await openPostgres(settings, folder, log), locks, keepsJobs: true, temporaryFolder };
  }
  const folders = { jobs: backend === 'sqlite' ? folder : temporary(), sessions: folder };
  const keepsJobs = persistent !== undefined && backend !== 'none';
  return { store: new FileStore(folders, locks, persistence, log), locks, keepsJobs, temporaryFolder };
}

function persistentFolder(hasDatabase: boolean, log: Log): string | undefined {
  try {
    return privateFolder(privateFolder(stateFolder()), 'runner');
  } catch (error) {
    const loss = hasDatabase
      ? 'A result is lost if this server exits while the database is away'
      : 'No jobs or sessions will be kept';
    log(`${loss} (${messageOf(error)}). Set XDG_STATE_HOME to a folder that you may write.`);
    return undefined;
  }
}
