// Writes a running job to a folder on this machine, and from there to the database. So Devin never waits for the
// database, and what it writes while the database is away is sent later.

import { setTimeout as sleep } from 'node:timers/promises';
import { hasProcess, type JobRecord, type JobWriter, STREAMS, type Stream } from '../../jobs/job-store.js';
import type { Log } from '../../records.js';
import type { JobFolder } from '../job-folder.js';
import type { Database } from './database.js';

/** The most bytes in a row of job_output. */
export const CHUNK_BYTES = 256 * 1024;
/** Progress is gathered for this long, so that a stream of small writes makes few rows. */
const GATHER_MS = 100;

export class Upload implements JobWriter {
  /** The latest, which the database may not have yet. */
  record: JobRecord;
  readonly folder: JobFolder;
  readonly #database: Database;
  readonly #log: Log;
  readonly #onDone: () => void;
  readonly #sentBytes: Record<Stream, number>;
  #lastSend: Promise<void> = Promise.resolve();
  #isBehind = false;
  #isGathering = false;

  /** `stored` is the record that the database has. */
  constructor(stored: JobRecord, folder: JobFolder, database: Database, log: Log, onDone = () => {}) {
    this.record = stored;
    this.folder = folder;
    this.#database = database;
    this.#log = log;
    this.#onDone = onDone;
    this.#sentBytes = { stdout: stored.job.stdoutBytes, stderr: stored.job.stderrBytes };
  }

  append(stream: Stream, bytes: Buffer): void {
    this.folder.append(stream, bytes);
    void this.#sendSoon();
  }

  text(stream: Stream): string {
    return this.folder.text(stream);
  }

  save(record: JobRecord): void {
    this.record = record;
    void this.#sendSoon();
  }

  flush(signal: AbortSignal): Promise<void> {
    return this.#database.retry(() => this.#send(), signal);
  }

  /** Nothing to do: the output is durable once the database has it. Failing that, `end` syncs it to disk. */
  syncOutput(): void {}

  /** Throws if neither the database nor the disk has the record. */
  async end(record: JobRecord): Promise<void> {
    try {
      await this.complete(record);
    } catch {
      this.#database.postpone(() => this.complete(record));
      this.#keepOnDisk(record);
    }
  }

  /** Sends all that is left, and deletes the folder. */
  async complete(record: JobRecord): Promise<void> {
    [this.record, this.#isBehind] = [record, true];
    await this.#send();
    this.#onDone();
    this.folder.remove();
  }

  #keepOnDisk(record: JobRecord): void {
    this.folder.syncOutput();
    this.folder.save(record);
    const later = 'A server on this machine sends it once the database is back';
    this.#log(`The result of job ${record.job.id} is kept in ${this.folder.path}. ${later}.`);
  }

  async #sendSoon(): Promise<void> {
    this.#isBehind = true;
    if (this.#isGathering) return;
    this.#isGathering = true;
    try {
      while (this.#isBehind) {
        await sleep(GATHER_MS, undefined, { ref: false });
        await this.#database.retry(() => this.#send());
      }
    } catch {
      // `end` tries again, and says what went wrong.
    }
    this.#isGathering = false;
  }

  /** One at a time, so that no record overtakes a later one. */
  #send(): Promise<void> {
    const send = async () => {
      if (!this.#isBehind) return;
      this.#isBehind = false;
      await this.#write(structuredClone(this.record)).catch((error) => {
        this.#isBehind = true;
        throw error;
      });
    };
    this.#lastSend = this.#lastSend.then(send, send);
    return this.#lastSend;
  }

  /** The output goes first, so that no record counts bytes that the database lacks. */
  async #write(record: JobRecord): Promise<void> {
    const { job } = record;
    for (const stream of STREAMS) {
      for (let start = this.#sentBytes[stream]; start < job[`${stream}Bytes`]; start = this.#sentBytes[stream]) {
        const bytes = this.folder.output(stream, start, Math.min(start + CHUNK_BYTES, job[`${stream}Bytes`]));
        // Another server assumed that we were dead, uploaded the folder and deleted it.
        if (bytes.length === 0) break;
        // A try that seemed to fail may have left a shorter chunk here.
        await this.#database.query(
          `insert into devin_ledger.job_output as chunk select id, $2, $3, $4::bytea from devin_ledger.jobs where id = $1
           on conflict (job_id, stream, start) do update set bytes = $4 where length(chunk.bytes) < length($4)`,
          [job.id, stream, start, bytes],
        );
        this.#sentBytes[stream] += bytes.length;
      }
    }
    await this.#database.query(
      `update devin_ledger.jobs set record = $2, exited = $3, has_process = $4, updated_at = now()
       where id = $1 and not exited`,
      [job.id, JSON.stringify(record), job.exited, hasProcess(record)],
    );
  }
}
