// What all callers of one runner share: its settings, its state folder and its processes.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCore } from '../core.js';
import { messageOf } from '../errors.js';
import { stateFolder } from '../node/locations.js';
import { JobStore } from './jobs/job-store.js';
import { Jobs } from './jobs/jobs.js';
import { Locks, type Log, privateFolder } from './records.js';
import { Sessions } from './sessions/sessions.js';
import { readSettings, type Settings, settingsPath } from './settings.js';
import { listsProcessModel } from './transports/cli-run.js';
import type { RunnerOptions } from './types.js';
import { readRegistry } from './workspaces/workspaces.js';

const SWEEP_EVERY_MS = 3_600_000;

export class Engine {
  readonly settings: Settings;
  readonly command: string;
  readonly log: Log;
  readonly locks: Locks;
  readonly sessions: Sessions;
  readonly jobs: Jobs;
  /** If false, every request is answered inline, and its job is then deleted. */
  readonly keepsJobs: boolean;
  readonly #sweeper: NodeJS.Timeout;
  #temporaryFolder: string | undefined;
  #help: Promise<boolean | undefined> | undefined;

  static async open(options: RunnerOptions): Promise<Engine> {
    await loadCore();
    const engine = new Engine(options);
    for (const { message } of readRegistry(engine.settings.path).problems) engine.log(message);
    await engine.#sweep();
    return engine;
  }

  private constructor({ configPath = settingsPath(), command = 'devin', log = () => {} }: RunnerOptions) {
    const settings = readSettings(configPath);
    const { persistence, sessionTtlMs } = settings;
    this.settings = settings;
    this.command = command;
    this.log = log;
    const persistent = persistentFolder(log);
    const folder = persistent ?? this.#temporary();
    this.keepsJobs = persistent !== undefined && persistence.backend !== 'none';
    this.locks = new Locks(join(folder, 'locks'), log);
    this.sessions = new Sessions(folder, sessionTtlMs, this.locks, log);
    const store = new JobStore(persistence.backend === 'sqlite' ? folder : this.#temporary(), persistence, log);
    this.jobs = new Jobs(store, settings, this.locks, log);
    this.#sweeper = setInterval(() => this.#sweep(), Math.min(SWEEP_EVERY_MS, sessionTtlMs)).unref();
  }

  /** Runs `devin --help` once. While Devin is not installed, each call tries again. */
  async hasProcessModel(): Promise<boolean> {
    this.#help ??= listsProcessModel(this.command);
    const isListed = await this.#help;
    if (isListed === undefined) this.#help = undefined;
    return isListed ?? false;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.jobs.close();
    if (this.#temporaryFolder) rmSync(this.#temporaryFolder, { recursive: true, force: true });
  }

  async #sweep(): Promise<void> {
    for (const swept of await Promise.allSettled([this.sessions.sweep(), this.jobs.store.sweep()])) {
      if (swept.status === 'rejected') this.log(`Old records could not be deleted: ${messageOf(swept.reason)}`);
    }
  }

  #temporary(): string {
    this.#temporaryFolder ??= mkdtempSync(join(tmpdir(), 'devin-ledger-jobs-'));
    return this.#temporaryFolder;
  }
}

function persistentFolder(log: Log): string | undefined {
  try {
    return privateFolder(privateFolder(stateFolder()), 'runner');
  } catch (error) {
    log(`No jobs or sessions will be kept (${messageOf(error)}). Set XDG_STATE_HOME to a folder that you may write.`);
    return undefined;
  }
}
