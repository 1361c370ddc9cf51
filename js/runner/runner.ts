// The runner as one caller sees it.

import { homedir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { callCore, core } from '../core.js';
import { refuseUnknownOptions } from '../errors.js';
import type { DevinRequest } from '../generated/types.js';
import { stateFolder } from '../node/locations.js';
import { admit, correlationKey } from './admission.js';
import type { Engine } from './engine.js';
import { isUnavailable, refuse } from './failures.js';
import type { JobRecord, StoredJob, Stream } from './jobs/job-store.js';
import { POLL_MS } from './jobs/jobs.js';
import { type OutputPart, readPart, readText, responseOf } from './jobs/output.js';
import { type Page, pageOfText } from './jobs/pages.js';
import { resolveRequest } from './resolve-request.js';
import { sessionsOf } from './sessions/caller-sessions.js';
import type { FileJobs } from './stores/file-jobs.js';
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

/** A job at one moment, and its output up to that moment. */
export interface JobPages extends JobProgress {
  page(part: OutputPart, start: number, length: number): Promise<Page>;
}

export class CallerRunner implements Runner {
  readonly engine: Engine;
  readonly caller: Caller;
  readonly sessions: CallerSessions;
  readonly #promptFileSuffices: boolean;

  constructor(engine: Engine, caller: Caller, { promptFileSuffices = false } = {}) {
    this.#promptFileSuffices = promptFileSuffices;
    this.engine = engine;
    this.caller = caller;
    this.sessions = sessionsOf(caller, engine.sessions, (text) => this.redactPaths(text));
  }

  async run(request: DevinRequest, options: WaitOptions = {}): Promise<RunResult> {
    refuseUnknownOptions(options, ['waitMs', 'signal']);
    options.signal?.throwIfAborted();
    const { jobs, files, keepsJobs } = this.engine;
    const since = performance.now();
    const started = await this.#admit(request);
    const { id } = started.job;
    const canBePolled = keepsJobs && request.transport !== 'acp';
    const deadline = since + ((canBePolled ? options.waitMs : undefined) ?? Number.POSITIVE_INFINITY);
    let record = await jobs.watch(this.caller.id, id, { ...options, waitMs: deadline - performance.now() });
    if (options.signal?.aborted && !record.job.exited && !started.deduplicated && !(await jobs.isShared(id))) {
      record = await jobs.cancel(this.caller.id, id).catch((error) => {
        // It may have ended by itself meanwhile.
        if (error.code !== 'job-ended') throw error;
        return jobs.get(this.caller.id, id);
      });
    }
    const stdout = record.job.exited ? await this.#stdoutBy(deadline, record, options.signal) : null;
    const response = stdout === null ? null : responseOf(record, stdout, Boolean(request.optimizeResponse));
    if (!keepsJobs) files?.remove(id);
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

  /** For the answer that gives out a job's id. Unlike `watch`, it does not count as telling the caller of an orphan. */
  async firstProgress(jobId: string): Promise<JobProgress> {
    const { job, events } = await this.engine.jobs.get(this.caller.id, jobId);
    return { job: this.#shown(job), events };
  }

  async readOutput(jobId: string): Promise<JobOutput> {
    const { jobs, store } = this.engine;
    const record = await jobs.report(await jobs.get(this.caller.id, jobId));
    const text = (stream: Stream) => readText(store.jobs, record, stream);
    return this.#output(record, await text('stdout'), await text('stderr'), await store.jobs.prompt(jobId));
  }

  output(jobId: string): JobOutput {
    const files = this.#files('output', 'readOutput');
    const record = this.engine.jobs.ownedBy(this.caller.id, jobId, files.read(jobId));
    const text = (stream: Stream) => files.output(jobId, stream, 0, record.job[`${stream}Bytes`]).toString();
    return this.#output(record, text('stdout'), text('stderr'), files.prompt(jobId));
  }

  async pages(jobId: string): Promise<JobPages> {
    const { jobs, store } = this.engine;
    const record = await jobs.report(await jobs.get(this.caller.id, jobId));
    const page: JobPages['page'] = async (part, start, length) => {
      if (part !== 'stderr' || !this.caller.isRemote) return readPart(store.jobs, record, part, start, length);
      // Redact the whole text before paging, since a path could span two pages.
      return pageOfText(this.redactPaths(await readText(store.jobs, record, part)), start, length);
    };
    return { job: this.#shown(record.job), events: record.events, page };
  }

  async lookUpJob(correlationId: string): Promise<Job> {
    return this.#found(correlationId, await this.engine.store.jobs.follow(correlationKey(this.caller, correlationId)));
  }

  findJob(correlationId: string): Job {
    const files = this.#files('findJob', 'lookUpJob');
    return this.#found(correlationId, files.follow(correlationKey(this.caller, correlationId)));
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
    this.engine.jobs.refuseIfClosed();
    const request = callCore<DevinRequest>(() =>
      core.checkRequest(JSON.stringify(given ?? {}), this.caller.isRemote, this.#promptFileSuffices),
    );
    const resolved = await resolveRequest(this.engine, this.caller, request);
    const { correlationId } = resolved;
    const { record, deduplicated } = await admit(resolved);
    return { job: this.#shown(record.job), deduplicated, correlationId };
  }

  #shown(job: Job): Job {
    const { exportPath, ...rest } = job;
    const warnings = job.warnings.map(({ code, message }) => ({ code, message: this.redactPaths(message) }));
    return { ...(this.caller.isRemote ? rest : job), error: job.error && this.redactPaths(job.error), warnings };
  }

  /** Retries while the store is unavailable. An error would make the caller rerun the request, and pay again. */
  async #stdoutBy(deadline: number, record: JobRecord, signal: AbortSignal | undefined): Promise<string | null> {
    for (;;) {
      try {
        return await readText(this.engine.store.jobs, record, 'stdout');
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      }
      if (performance.now() >= deadline || signal?.aborted) return null;
      await sleep(POLL_MS);
    }
  }

  #output(record: JobRecord, stdout: string, stderr: string, prompt: string): JobOutput {
    const response = responseOf(record, stdout);
    return { job: this.#shown(record.job), response, stdout, stderr: this.redactPaths(stderr), prompt };
  }

  #found(correlationId: string, stored: StoredJob | undefined): Job {
    if (!stored) refuse(`A request with the correlationId "${correlationId}" was not found.`, 'unknown-job');
    return this.#shown(this.engine.jobs.ownedBy(this.caller.id, stored.record.job.id, stored).job);
  }

  #files(method: string, instead: string): FileJobs {
    const message = `${method}() cannot wait for PostgreSQL, where jobs are kept. Use await ${instead}().`;
    return this.engine.files ?? refuse(message, 'async-store');
  }
}

function registeredPaths(settingsPath: string): { path: string; alias: string }[] {
  try {
    const { workspaces, roots } = readRegistry(settingsPath);
    return [...workspaces, ...roots];
  } catch {
    // Do not throw: the text being redacted may be the error about this broken config.
    return [];
  }
}
