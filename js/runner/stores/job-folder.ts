// One job's files on this machine.

import { existsSync, openSync, readFileSync, readSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appendToFile, syncFile } from '../../node/save.js';
import { withDescriptor } from '../../node/write.js';
import { type Flag, type JobRecord, STREAMS, type Stream } from '../jobs/job-store.js';
import { type Log, PRIVATE_FILE, readRecord, writeRecord } from '../records.js';

type JobFile = Stream | Flag | 'job.json' | 'prompt' | 'prompt-for-devin';

export class JobFolder {
  readonly path: string;

  constructor(parent: string, id: string) {
    this.path = join(parent, id);
  }

  pathOf(file: JobFile): string {
    return join(this.path, file);
  }

  record(log: Log): JobRecord | undefined {
    return readRecord(this.pathOf('job.json'), log);
  }

  save(record: JobRecord): void {
    writeRecord(this.pathOf('job.json'), record);
  }

  append(stream: Stream, bytes: Buffer): void {
    appendToFile(this.pathOf(stream), bytes, PRIVATE_FILE);
  }

  syncOutput(): void {
    for (const stream of STREAMS) if (this.#sizeOf(stream) > 0) syncFile(this.pathOf(stream));
  }

  text(file: Stream | 'prompt'): string {
    return existsSync(this.pathOf(file)) ? readFileSync(this.pathOf(file), 'utf8') : '';
  }

  output(stream: Stream, start: number, end: number): Buffer {
    const bytes = Buffer.alloc(Math.max(0, Math.min(end, this.#sizeOf(stream)) - start));
    if (bytes.length === 0) return bytes;
    let length = 0;
    withDescriptor(openSync(this.pathOf(stream), 'r'), (descriptor) => {
      for (let got = 1; got > 0 && length < bytes.length; length += got) {
        got = readSync(descriptor, bytes, length, bytes.length - length, start + length);
      }
    });
    return bytes.subarray(0, length);
  }

  /** Takes the output sizes from the files, since a running job's record lags behind them. */
  withSizes(record: JobRecord): JobRecord {
    const sizes = { stdoutBytes: this.#sizeOf('stdout'), stderrBytes: this.#sizeOf('stderr') };
    return { ...record, job: { ...record.job, ...sizes } };
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }

  #sizeOf(stream: Stream): number {
    return statSync(this.pathOf(stream), { throwIfNoEntry: false })?.size ?? 0;
  }
}
