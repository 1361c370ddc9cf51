// A second thread, which reads large inputs from their end while this one reads from the start.
// This one never waits for it, and reads whatever has not been delivered.

import { availableParallelism } from 'node:os';
import type { MessagePort, Worker } from 'node:worker_threads';
import { core } from '../core.js';
import type { Document } from './documents.js';
import { type OnRead, quietly } from './files.js';

export type Work = { measures: boolean } & ({ databasePath: string } | { documents: Document[]; cache: boolean });

export interface Delivery {
  /** A chunk of the database, or the next document from the end, as the core encodes it. */
  encoded: Uint8Array;
  bytesRead: number;
}

/** Less is read by the time that a thread has started. */
const MIN_SHARED_BYTES = 96e6;

export class Helper {
  readonly #work: Work;
  readonly #onRead: OnRead | undefined;
  #running: { worker: Worker; port: MessagePort } | undefined;

  constructor(work: Work, onRead?: OnRead) {
    this.#work = work;
    this.#onRead = onRead;
  }

  /** Says whether it runs. Node's permissions may forbid a thread, and a bundle may lack its file. */
  start(bytes: number): boolean {
    if (bytes < MIN_SHARED_BYTES || availableParallelism() < 2) return false;
    this.#running = quietly(() => {
      const { MessageChannel, Worker } = threads();
      const { port1: port, port2 } = new MessageChannel();
      const workerData = { work: this.#work, module: core.compiledModule(), port: port2 };
      const worker = new Worker(new URL('./helper.worker.cjs', import.meta.url), { workerData, transferList: [port2] });
      worker.on('error', () => {}).unref();
      return { worker, port };
    });
    return this.#running !== undefined;
  }

  take(): Uint8Array | undefined {
    const delivery: Delivery | undefined = this.#running && threads().receiveMessageOnPort(this.#running.port)?.message;
    if (delivery) this.#onRead?.(delivery.bytesRead);
    return delivery?.encoded;
  }

  close(): void {
    this.#running?.port.close();
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}

/** Most runs need no thread, and need not load this. */
function threads() {
  return process.getBuiltinModule('node:worker_threads');
}
