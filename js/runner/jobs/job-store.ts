// Jobs on disk: a folder each, which only the server that runs the job writes to. Any server may read it.

import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../errors.js';
import { processExists } from '../../node/lock.js';
import { digest, type Log, privateFolder, readRecord, writePrivately, writeRecord } from '../records.js';
import { DAY_MS, type Settings } from '../settings.js';
import type { Job, JobProgress } from '../types.js';

const JOB_ID = /^[0-9a-f-]{36}$/;

export type Stream = 'stdout' | 'stderr';
type JobFile = Stream | 'job.json' | 'prompt' | 'prompt-for-devin' | 'cancel';

export interface JobRecord extends JobProgress {
  owner: string;
  compress: boolean;
  server: { host: string; pid: number; instance: string };
}

export class JobStore {
  readonly server = { host: hostname(), pid: process.pid, instance: randomUUID() };
  readonly #jobs: string;
  /** Small files that name a job, by a dedup key or a correlation id. */
  readonly #index: string;
  /** A file for each server that has jobs, which it touches while it lives. */
  readonly #leases: string;
  readonly #settings: Settings['persistence'];
  readonly #log: Log;

  constructor(folder: string, settings: Settings['persistence'], log: Log) {
    this.#jobs = privateFolder(folder, 'jobs');
    this.#index = privateFolder(folder, 'index');
    this.#leases = privateFolder(folder, 'leases');
    this.#settings = settings;
    this.#log = log;
  }

  pathOf(id: string, file: JobFile): string {
    return join(this.#jobs, id, file);
  }

  create(record: JobRecord, prompt: string): void {
    const { id } = record.job;
    try {
      privateFolder(this.#jobs, id);
      writePrivately(this.pathOf(id, 'prompt'), prompt);
      this.save(record);
    } catch (error) {
      this.remove(id);
      throw error;
    }
  }

  save(record: JobRecord): void {
    writeRecord(this.pathOf(record.job.id, 'job.json'), record);
  }

  read(id: string): JobRecord | undefined {
    const load = () => (JOB_ID.test(id) ? readRecord<JobRecord>(this.pathOf(id, 'job.json'), this.#log) : undefined);
    const first = load();
    const isAbandoned = first !== undefined && !first.job.exited && !this.#isAlive(first.server);
    // Its server may have finished the job and left, between the read and the check.
    const record = isAbandoned ? load() : first;
    if (!record) return undefined;
    if (record.job.exited) return this.#isPastRetention(Date.parse(record.job.finishedAt ?? '')) ? undefined : record;
    const size = (stream: Stream) => statSync(this.pathOf(id, stream), { throwIfNoEntry: false })?.size ?? 0;
    const sizes = { stdoutBytes: size('stdout'), stderrBytes: size('stderr') };
    return { ...record, job: { ...record.job, ...sizes, ...(isAbandoned && orphaned(record)) } };
  }

  text(id: string, file: Stream | 'prompt'): string {
    const path = this.pathOf(id, file);
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  remove(id: string): void {
    rmSync(join(this.#jobs, id), { recursive: true, force: true });
  }

  /** Makes `key` lead to a job, in place of any earlier one. */
  link(key: string[], id: string): void {
    try {
      writeRecord(join(this.#index, digest(...key)), { id });
    } catch (error) {
      // The job has begun, so its caller must still learn its id.
      this.#log(`Job ${id} can be found only by its id: ${messageOf(error)}`);
    }
  }

  follow(key: string[]): JobRecord | undefined {
    const link = readRecord<{ id: string }>(join(this.#index, digest(...key)), this.#log);
    return link && this.read(link.id);
  }

  askToCancel(id: string): void {
    writePrivately(this.pathOf(id, 'cancel'), '');
  }

  isAskedToCancel(id: string): boolean {
    return existsSync(this.pathOf(id, 'cancel'));
  }

  renewLease(): void {
    writeRecord(join(this.#leases, this.server.instance), this.server);
  }

  dropLease(): void {
    rmSync(join(this.#leases, this.server.instance), { force: true });
  }

  /** Deletes what is past the retention limit. */
  async sweep(): Promise<void> {
    for (const folder of [this.#jobs, this.#index, this.#leases]) {
      for (const name of await readdir(folder)) {
        const stats = await stat(join(folder, name)).catch(() => undefined);
        if (!stats || !this.#isPastRetention(stats.mtimeMs)) continue;
        const isInUse = folder === this.#jobs ? this.read(name)?.job.exited === false : this.#isFresh(stats.mtimeMs);
        if (!isInUse) await rm(join(folder, name), { recursive: true, force: true });
      }
    }
  }

  #isAlive({ host, pid, instance }: JobRecord['server']): boolean {
    if (instance === this.server.instance) return true;
    if (host === this.server.host && !processExists(pid)) return false;
    // The process id may have passed to another program, or be of another host.
    return this.#isFresh(statSync(join(this.#leases, instance), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  }

  #isFresh(time: number): boolean {
    return Date.now() - time < this.#settings.instanceLeaseTtlMs;
  }

  #isPastRetention(time: number): boolean {
    return Date.now() - time > this.#settings.retentionDays * DAY_MS;
  }
}

/** The orphaned status is computed at each read and never stored, so a server that was only asleep can still finish its job. */
function orphaned({ job, events }: JobRecord): Partial<Job> {
  return {
    status: 'orphaned',
    exited: true,
    finishedAt: events.at(-1)?.ts ?? job.startedAt,
    error: 'The server that ran this job is gone, and Devin may have carried on. Check its work before asking again.',
    errorCategory: 'cli_error',
    errorReason: 'orphaned',
  };
}
