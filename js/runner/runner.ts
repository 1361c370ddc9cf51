// The runner as one caller sees it.

import { homedir } from 'node:os';
import { callCore, core } from '../core.js';
import { refuseUnknownOptions } from '../errors.js';
import type { DevinRequest } from '../generated/types.js';
import { stateFolder } from '../node/locations.js';
import { admit } from './admission.js';
import type { Engine } from './engine.js';
import { refuse } from './failures.js';
import type { JobRecord } from './jobs/job-store.js';
import { resolveRequest } from './resolve-request.js';
import { sessionsOf } from './sessions/caller-sessions.js';
import type {
  Caller,
  CallerSessions,
  Job,
  JobOutput,
  JobProgress,
  Runner,
  RunResult,
  StartedJob,
  WaitOptions,
} from './types.js';
import { readRegistry } from './workspaces/workspaces.js';

export const LOCAL_CALLER: Caller = { id: 'local', isRemote: false };

/** Devin switches terminal modes, such as bracketed paste, even on a pipe. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what it looks for
const TERMINAL_MODE = /\x1b\[\?[\d;]+[hl]/g;

export class CallerRunner implements Runner {
  readonly engine: Engine;
  readonly caller: Caller;
  readonly sessions: CallerSessions;

  constructor(engine: Engine, caller: Caller) {
    this.engine = engine;
    this.caller = caller;
    this.sessions = sessionsOf(caller, engine.sessions, (text) => this.redactPaths(text));
  }

  async run(request: DevinRequest, options: WaitOptions = {}): Promise<RunResult> {
    refuseUnknownOptions(options, ['waitMs', 'signal']);
    options.signal?.throwIfAborted();
    const { jobs, keepsJobs } = this.engine;
    const since = performance.now();
    const started = await this.#admit(request);
    const { id } = started.job;
    const canBePolled = keepsJobs && request.transport !== 'acp';
    const waitMs =
      canBePolled && options.waitMs !== undefined ? options.waitMs - (performance.now() - since) : undefined;
    let record = await jobs.watch(this.caller.id, id, { ...options, waitMs });
    if (options.signal?.aborted && !record.job.exited && !started.deduplicated && !jobs.isShared(id)) {
      record = await jobs.cancel(this.caller.id, id);
    }
    const response = record.job.exited ? this.#response(record, Boolean(request.optimizeResponse)) : null;
    if (!keepsJobs) jobs.store.remove(id);
    return { ...started, job: this.#shown(record.job), response };
  }

  async start(request: DevinRequest): Promise<StartedJob> {
    if (!this.engine.keepsJobs) refuse('No jobs are kept, so a request must be run to its end.', 'jobs-disabled');
    return this.#admit(request);
  }

  async watch(jobId: string, options: Parameters<Runner['watch']>[1] = {}): Promise<JobProgress> {
    refuseUnknownOptions(options, ['waitMs', 'signal', 'afterSeq']);
    const shouldReturn = ({ events }: JobRecord) =>
      events.some(({ seq }) => seq > (options.afterSeq ?? Number.POSITIVE_INFINITY));
    const { job, events } = await this.engine.jobs.watch(this.caller.id, jobId, options, shouldReturn);
    return { job: this.#shown(job), events };
  }

  output(jobId: string): JobOutput {
    const { jobs } = this.engine;
    const record = jobs.get(this.caller.id, jobId);
    const stdout = jobs.store.text(jobId, 'stdout');
    const [stderr, prompt] = [this.redactPaths(jobs.store.text(jobId, 'stderr')), jobs.store.text(jobId, 'prompt')];
    return { job: this.#shown(record.job), response: this.#response(record, false, stdout), stdout, stderr, prompt };
  }

  findJob(correlationId: string): Job {
    const record = this.engine.jobs.store.follow(['correlation', this.caller.id, correlationId]);
    if (!record) refuse(`A request with the correlationId "${correlationId}" was not found.`, 'unknown-job');
    return this.#shown(record.job);
  }

  async cancel(jobId: string): Promise<Job> {
    return this.#shown((await this.engine.jobs.cancel(this.caller.id, jobId)).job);
  }

  close(): Promise<void> {
    return this.engine.close();
  }

  /** For a remote caller, replaces the host's paths with aliases such as `<home>`. */
  redactPaths(text: string): string {
    if (!this.caller.isRemote || text === '') return text;
    const { path } = this.engine.settings;
    const named = [
      ...registeredPaths(path),
      { path, alias: 'config.toml' },
      { path: stateFolder(), alias: 'state' },
      { path: homedir(), alias: 'home' },
    ];
    const longestFirst = named.filter((known) => known.path.length > 1).sort((a, b) => b.path.length - a.path.length);
    return longestFirst.reduce((rest, known) => rest.replaceAll(known.path, `<${known.alias}>`), text);
  }

  async #admit(given: DevinRequest): Promise<StartedJob> {
    const request = callCore<DevinRequest>(() => core.checkRequest(JSON.stringify(given ?? {}), this.caller.isRemote));
    const resolved = await resolveRequest(this.engine, this.caller, request);
    const { correlationId } = resolved;
    const { record, deduplicated } = await admit(resolved);
    if (this.engine.keepsJobs)
      this.engine.jobs.store.link(['correlation', this.caller.id, correlationId], record.job.id);
    return { job: this.#shown(record.job), deduplicated, correlationId };
  }

  #shown(job: Job): Job {
    const { exportPath, ...rest } = job;
    const warnings = job.warnings.map(({ code, message }) => ({ code, message: this.redactPaths(message) }));
    return { ...(this.caller.isRemote ? rest : job), error: job.error && this.redactPaths(job.error), warnings };
  }

  #response({ job, compress }: JobRecord, optimize: boolean, stdout = this.engine.jobs.store.text(job.id, 'stdout')) {
    let text = stdout.replace(TERMINAL_MODE, '');
    if (optimize) text = core.optimizeText(text);
    if (compress) text = core.compressText(text);
    return job.status === 'completed' ? heading(job) + text : text;
  }
}

function heading({ transport, sessionId, warnings, worktreePath }: Job): string {
  const lines =
    transport === 'acp'
      ? [`transport=acp session=${sessionId}`, ...warnings.map(({ message }) => `warning: ${message}`)]
      : [worktreePath && `worktree=${worktreePath}`];
  return lines.map((line) => (line ? `[gateway] ${line}\n` : '')).join('');
}

function registeredPaths(settingsPath: string): { path: string; alias: string }[] {
  try {
    const { workspaces, roots } = readRegistry(settingsPath);
    return [...workspaces, ...roots];
  } catch {
    // The text may be the very message that says the file is broken.
    return [];
  }
}
