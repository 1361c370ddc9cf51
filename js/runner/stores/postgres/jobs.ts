// Jobs in PostgreSQL.

import { mkdirSync, readdirSync } from 'node:fs';
import {
  type Flag,
  isJobId,
  type JobKey,
  type JobRecord,
  type JobStore,
  type JobWriter,
  type StoredJob,
  type Stream,
} from '../../jobs/job-store.js';
import { isKnownDead } from '../../jobs/processes.js';
import { digest, type Log, PRIVATE_FOLDER } from '../../records.js';
import { DAY_MS } from '../../settings.js';
import { JobFolder } from '../job-folder.js';
import type { Database } from './database.js';
import type { Lease } from './lease.js';
import { CHUNK_BYTES, Upload } from './upload.js';

/** The most output that one query asks for, so that none runs out of time. */
const READ_BYTES = 16 * CHUNK_BYTES;
const HAS_NO_SERVER = 'instance not in (select instance from devin_ledger.live_servers)';
const millisecondsSince = (column: string) => `(1000 * extract(epoch from now() - ${column}))::float8`;

export class PostgresJobs implements JobStore {
  readonly #database: Database;
  readonly #lease: Lease;
  /** A folder for each job of this machine that the database does not have all of. */
  readonly #outbox: string;
  readonly #retentionMs: number;
  readonly #log: Log;
  readonly #uploads = new Map<string, Upload>();

  constructor(database: Database, lease: Lease, outbox: string, retentionDays: number, log: Log) {
    this.#database = database;
    this.#lease = lease;
    this.#outbox = outbox;
    this.#retentionMs = retentionDays * DAY_MS;
    this.#log = log;
  }

  async create(record: JobRecord, prompt: string, keys: JobKey[]): Promise<JobWriter> {
    const { id } = record.job;
    const folder = new JobFolder(this.#outbox, id);
    await this.#lease.hold();
    try {
      await this.#database.query(
        `with job as (insert into devin_ledger.jobs (id, instance, record, prompt) values ($1, $2, $3, $4))
         insert into devin_ledger.job_keys select unnest($5::text[]), $1 on conflict (key) do update set job_id = $1`,
        [id, record.server.instance, JSON.stringify(record), Buffer.from(prompt), keys.map((key) => digest(...key))],
      );
      // Create the folder after the row, since `recover` deletes a folder that has no row.
      mkdirSync(folder.path, { recursive: true, mode: PRIVATE_FOLDER });
    } catch (error) {
      // The insert may have committed despite the error. End the job, so that nobody waits for it to start.
      const upload = new Upload(record, folder, this.#database, this.#log);
      this.#database.postpone(() => upload.complete(neverStarted(record)));
      throw error;
    }
    const upload = new Upload(record, folder, this.#database, this.#log, () => this.#uploads.delete(id));
    this.#uploads.set(id, upload);
    return upload;
  }

  async read(id: string): Promise<StoredJob | undefined> {
    const unsent = this.#uploads.get(id)?.record;
    if (!unsent?.job.exited) return isJobId(id) ? (await this.#select('id = $2', id))[0] : undefined;
    const ageMs = Date.now() - Date.parse(unsent.job.startedAt);
    return { record: unsent, ageMs, isAbandoned: false, hasProcess: false, flags: [] };
  }

  link(key: JobKey, id: string): Promise<void> {
    return this.#database.whenAvailable(() =>
      this.#database.query(
        `insert into devin_ledger.job_keys select $1, id from devin_ledger.jobs where id = $2
         on conflict (key) do update set job_id = $2`,
        [digest(...key), id],
      ),
    );
  }

  async follow(key: JobKey): Promise<StoredJob | undefined> {
    return (await this.#select('id = (select job_id from devin_ledger.job_keys where key = $2)', digest(...key)))[0];
  }

  async prompt(id: string): Promise<string> {
    const statement = 'select prompt from devin_ledger.jobs where id = $1';
    return (await this.#database.query<{ prompt: Buffer }>(statement, [id]))[0]?.prompt.toString() ?? '';
  }

  async output(id: string, stream: Stream, start: number, end: number): Promise<Buffer> {
    const upload = this.#uploads.get(id);
    if (upload) return upload.folder.output(stream, start, end);
    const output = Buffer.alloc(Math.max(0, end - start));
    let length = 0;
    for (let from = start; from < end; from += READ_BYTES) {
      const chunks = await this.#database.query<{ start: number; bytes: Buffer }>(
        `select start, bytes from devin_ledger.job_output
         where job_id = $1 and stream = $2 and start > $3 - ${CHUNK_BYTES} and start + length(bytes) > $3 and start < $4`,
        [id, stream, from, Math.min(from + READ_BYTES, end)],
      );
      // Chunks overlap if two servers have sent the same folder, so each is copied to its own place.
      for (const chunk of chunks) {
        const at = Math.max(0, chunk.start - start);
        length = Math.max(length, at + chunk.bytes.copy(output, at, Math.max(0, start - chunk.start)));
      }
    }
    return output.subarray(0, length);
  }

  async setFlag(id: string, flag: Flag): Promise<void> {
    await this.#database.query(
      'update devin_ledger.jobs set flags = flags || $2::text where id = $1 and $2 <> all(flags)',
      [id, flag],
    );
  }

  async flagged(ids: string[], flag: Flag): Promise<string[]> {
    const statement = 'select id from devin_ledger.jobs where id = any($1) and $2 = any(flags)';
    return (await this.#database.query<{ id: string }>(statement, [ids, flag])).map(({ id }) => id);
  }

  withProcess(): Promise<StoredJob[]> {
    return this.#select('has_process');
  }

  async forgetProcess(id: string): Promise<void> {
    await this.#database.query('update devin_ledger.jobs set has_process = false where id = $1', [id]);
  }

  promptPath(id: string): string {
    return new JobFolder(this.#outbox, id).pathOf('prompt-for-devin');
  }

  async sweep(): Promise<void> {
    await this.#lease.hold();
    // In batches, since a statement has a time limit.
    const statement = `delete from devin_ledger.jobs where id in (
      select id from devin_ledger.jobs
      where ${millisecondsSince('updated_at')} > $1 and (exited or ${HAS_NO_SERVER}) limit 200
    ) returning true`;
    while ((await this.#database.query(statement, [this.#retentionMs])).length > 0);
  }

  /** Sends what this machine's dead servers had not sent. */
  async recover(): Promise<void> {
    const ids = readdirSync(this.#outbox).filter((id) => isJobId(id) && !this.#uploads.has(id));
    if (ids.length === 0) return;
    const rows = await this.#select('id = any($2)', ids);
    for (const id of ids) {
      const folder = new JobFolder(this.#outbox, id);
      const stored = rows.find(({ record }) => record.job.id === id);
      if (!stored || (stored.record.job.exited && isKnownDead(stored.record.server))) folder.remove();
      if (!stored?.isAbandoned) continue;
      // Leave an unfinished job's folder unless its server is known to be dead: it may only be suspended.
      const last = folder.record(this.#log) ?? (isKnownDead(stored.record.server) && folder.withSizes(stored.record));
      if (last) await new Upload(stored.record, folder, this.#database, this.#log).complete(last);
    }
  }

  /** The condition's own values are numbered from $2. */
  async #select(condition: string, ...values: unknown[]): Promise<StoredJob[]> {
    const select = () =>
      this.#database.query<StoredJob>(
        `select record, flags, has_process as "hasProcess", ${millisecondsSince('created_at')} as "ageMs",
           not exited and ${HAS_NO_SERVER} as "isAbandoned"
         from devin_ledger.jobs where ${condition} and not (exited and ${millisecondsSince('updated_at')} > $1)`,
        [this.#retentionMs, ...values],
      );
    await this.#lease.hold();
    const jobs = await select();
    const hasDeadServer = ({ record, isAbandoned }: StoredJob) =>
      !record.job.exited && !isAbandoned && isKnownDead(record.server);
    if (!jobs.some(hasDeadServer)) return jobs;
    await this.#lease.reap();
    return select();
  }
}

function neverStarted(record: JobRecord): JobRecord {
  const error = 'The job was not started, since its server could not store it. Ask again.';
  const failure = { error, errorCategory: 'saturated', errorReason: 'store-unavailable', retryable: true };
  const job = { ...record.job, ...failure, exited: true, finishedAt: record.job.startedAt };
  return { ...record, job: { ...job, status: 'failed' } };
}
