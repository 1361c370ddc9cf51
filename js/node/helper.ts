// A second thread for the scan of a large database. src/import/database/sharing.rs has the rules.

import { availableParallelism } from 'node:os';
import type { MessagePort, Worker } from 'node:worker_threads';
import { core } from '../core.js';
import type { OnRead } from './files.js';

export interface Delivery {
  stretch: Uint8Array;
  bytesRead: number;
}

/** A smaller database is read by the time that a thread has started. */
const MIN_SHARED_BYTES = 96e6;

export class Helper {
  readonly #path: string;
  readonly #onRead: OnRead | undefined;
  #running: { worker: Worker; port: MessagePort } | undefined;

  constructor(path: string, onRead?: OnRead) {
    this.#path = path;
    this.#onRead = onRead;
  }

  start(databaseBytes: number): boolean {
    if (databaseBytes < MIN_SHARED_BYTES || availableParallelism() < 2) return false;
    const { MessageChannel, Worker } = threads();
    const { port1: port, port2 } = new MessageChannel();
    const workerData = { path: this.#path, module: core.compiledModule(), port: port2 };
    const worker = new Worker(new URL('./scan.worker.js', import.meta.url), { workerData, transferList: [port2] });
    // Whatever becomes of it, as in a bundle that lacks its file, the scan reads what was not delivered.
    worker.on('error', () => {}).unref();
    this.#running = { worker, port };
    return true;
  }

  take(): Uint8Array | undefined {
    const delivery: Delivery | undefined = this.#running && threads().receiveMessageOnPort(this.#running.port)?.message;
    if (delivery) this.#onRead?.(delivery.bytesRead);
    return delivery?.stretch;
  }

  close(): void {
    this.#running?.port.close();
    this.#running?.worker.terminate();
  }
}

/** Most runs need no thread, and need not load this. */
function threads() {
  return process.getBuiltinModule('node:worker_threads');
}
