// Jobs on disk, a folder each.

import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../errors.js';
import {
  FLAGS,
  type Flag,
  hasProcess,
  isJobId,
  type JobKey,
  type JobRecord,
  type JobStore,
  type JobWriter,
  type StoredJob,
  type Stream,
} from '../jobs/job-store.js';
import { isKnownDead, type Server } from '../jobs/processes.js';
import {
  digest,
  type Log,
  PRIVATE_FOLDER,
  privateFolder,
  readRecord,
  writePrivately,
  writeRecord,
} from '../records.js';
import { DAY_MS, type Settings } from '../settings.js';
import { JobFolder } from './job-folder.js';

export class FileJobs implements JobStore {
  readonly #jobs: string;
  /** Small files that name a job, by a dedup key or a correlation id. */
  readonly #index: string;
  /** An empty folder for each job with `hasProcess`. They need no sync, since no process outlasts a power cut. */
  readonly #running: string;
  /** A file for each server that has jobs, which it touches while it lives. */
  readonly #leases: string;
  readonly #server: Server;
  readonly #settings: Settings['persistence'];
  readonly #log: Log;
  readonly #unfinished = new Set<string>();
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(folder: string, server: Server, settings: Settings['persistence'], log: Log) {
    this.#jobs = privateFolder(folder, 'jobs');
    this.#index = privateFolder(folder, 'index');
    this.#running = privateFolder(folder, 'running');
    this.#leases = privateFolder(folder, 'leases');
    this.#server = server;
    this.#settings = settings;
    this.#log = log;
  }

  create(record: JobRecord, prompt: string, keys: JobKey[]): JobWriter {
    const { id } = record.job;
    const folder = this.#folderOf(id);
    try {
      this.#holdLease(id);
      privateFolder(folder.path);
      writePrivately(folder.pathOf('prompt'), prompt);
      folder.save(record);
    } catch (error) {
      folder.remove();
      this.#releaseLease(id);
      throw error;
    }
    for (const key of keys) this.link(key, id);
    return {
      append: (stream, bytes) => folder.append(stream, bytes),
      text: (stream) => folder.text(stream),
      save: (changed) => {
        if (hasProcess(changed)) mkdirSync(join(this.#running, id), { recursive: true, mode: PRIVATE_FOLDER });
        folder.save(changed);
      },
      flush() {},
      syncOutput: () => folder.syncOutput(),
      end: (last) => {
        this.forgetProcess(id);
        folder.save(last);
        this.#releaseLease(id);
      },
    };
  }

  read(id: string): StoredJob | undefined {
    if (!isJobId(id)) return undefined;
    const folder = this.#folderOf(id);
    const first = folder.record(this.#log);
    const isServerGone = first !== undefined && !first.job.exited && !this.#isAlive(first.server);
    // Read the record again: its server may have finished the job and exited since the first read.
    const record = isServerGone ? folder.record(this.#log) : first;
    if (!record) return undefined;
    const { exited, startedAt, finishedAt } = record.job;
    if (exited && this.#isPastRetention(Date.parse(finishedAt ?? ''))) return undefined;
    return {
      record: exited ? record : folder.withSizes(record),
      ageMs: Date.now() - Date.parse(startedAt),
      isAbandoned: isServerGone && !exited,
      hasProcess: hasProcess(record) && existsSync(join(this.#running, id)),
      flags: FLAGS.filter((flag) => existsSync(folder.pathOf(flag))),
    };
  }

  link(key: JobKey, id: string): void {
    try {
      writeRecord(join(this.#index, digest(...key)), { id });
    } catch (error) {
      // The job is stored, so its caller must still learn its id.
      this.#log(`Job ${id} can be found only by its id: ${messageOf(error)}`);
    }
  }

  follow(key: JobKey): StoredJob | undefined {
    const link = readRecord<{ id: string }>(join(this.#index, digest(...key)), this.#log);
    return link && this.read(link.id);
  }

  prompt(id: string): string {
    return this.#folderOf(id).text('prompt');
  }

  output(id: string, stream: Stream, start: number, end: number): Buffer {
    return this.#folderOf(id).output(stream, start, end);
  }

  setFlag(id: string, flag: Flag): void {
    writePrivately(this.#folderOf(id).pathOf(flag), '');
  }

  flagged(ids: string[], flag: Flag): string[] {
    return ids.filter((id) => existsSync(this.#folderOf(id).pathOf(flag)));
  }

  withProcess(): StoredJob[] {
    const jobs = readdirSync(this.#running).flatMap((id) => this.read(id) ?? []);
    return jobs.filter((stored) => stored.hasProcess);
  }

  forgetProcess(id: string): void {
    rmSync(join(this.#running, id), { recursive: true, force: true });
  }

  promptPath(id: string): string {
    return this.#folderOf(id).pathOf('prompt-for-devin');
  }

  remove(id: string): void {
    this.#folderOf(id).remove();
  }

  async sweep(): Promise<void> {
    const isUnfinished = (id: string) => {
      const stored = this.read(id);
      return stored?.record.job.exited === false && !stored.isAbandoned;
    };
    for (const folder of [this.#jobs, this.#running, this.#index, this.#leases]) {
      const isOfJobs = folder === this.#jobs || folder === this.#running;
      for (const name of await readdir(folder)) {
        const stats = await stat(join(folder, name)).catch(() => undefined);
        if (!stats || !this.#isPastRetention(stats.mtimeMs)) continue;
        const isInUse = isOfJobs ? isUnfinished(name) : this.#isFresh(stats.mtimeMs);
        if (!isInUse) await rm(join(folder, name), { recursive: true, force: true });
      }
    }
  }

  #holdLease(id: string): void {
    this.#unfinished.add(id);
    if (this.#heartbeat) return;
    const renew = () => writeRecord(join(this.#leases, this.#server.instance), this.#server);
    renew();
    this.#heartbeat = setInterval(() => {
      try {
        renew();
      } catch (error) {
        this.#log(`Other servers may take this one's jobs for orphans: ${messageOf(error)}`);
      }
    }, this.#settings.instanceHeartbeatMs).unref();
  }

  #releaseLease(id: string): void {
    this.#unfinished.delete(id);
    if (this.#unfinished.size > 0) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    rmSync(join(this.#leases, this.#server.instance), { force: true });
  }

  #isAlive(server: Server): boolean {
    if (server.instance === this.#server.instance) return true;
    if (isKnownDead(server)) return false;
    return this.#isFresh(statSync(join(this.#leases, server.instance), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  }

  #isFresh(time: number): boolean {
    return Date.now() - time < this.#settings.instanceLeaseTtlMs;
  }

  #isPastRetention(time: number): boolean {
    return Date.now() - time > this.#settings.retentionDays * DAY_MS;
  }

  #folderOf(id: string): JobFolder {
    return new JobFolder(this.#jobs, id);
  }
}
