// A second thread, which reads large inputs from their end while this one reads from the start.
// This one never waits for it, and reads whatever has not been delivered.

import { availableParallelism } from 'node:os';
import type { MessagePort, Worker } from 'node:worker_threads';
import { core } from '../core.js';
import type { Document } from './documents.js';
import { type OnRead, quietly } from './files.js';

export type Work = { measures: boolean } & ({ databasePath: string } | { documents: Document[]; cache: boolean });

/** The one message that the thread is sent. */
export interface HelperRequest {
  work: Work;
  module: WebAssembly.Module;
}

export interface Delivery {
  /** A chunk of the database, or the next document from the end, as the core encodes it. */
  encoded: Uint8Array;
  bytesRead: number;
}

interface Thread {
  worker: Worker;
  port: MessagePort;
}

/** A smaller read finishes before a thread could start. */
const MIN_SHARED_BYTES = 96e6;

let waiting: Thread | undefined;

/** Starts the thread for a read of this many bytes that is about to come, so that it is ready by then. */
export function expectRead(bytes: number): void {
  if (isWorthSharing(bytes)) waiting ??= newThread();
}

export class Helper {
  readonly #work: Work;
  readonly #onRead: OnRead | undefined;
  #running: Thread | undefined;

  constructor(work: Work, onRead?: OnRead) {
    this.#work = work;
    this.#onRead = onRead;
  }

  /** Returns whether the thread is running. */
  start(bytes: number): boolean {
    if (!isWorthSharing(bytes)) return false;
    [this.#running, waiting] = [waiting ?? newThread(), undefined];
    this.#running?.port.postMessage({ work: this.#work, module: core.compiledModule() } satisfies HelperRequest);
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

function isWorthSharing(bytes: number): boolean {
  return bytes >= MIN_SHARED_BYTES && availableParallelism() >= 2;
}

/** Node's permissions may forbid a thread, and a bundle may lack its file. */
function newThread(): Thread | undefined {
  return quietly(() => {
    const { MessageChannel, Worker } = threads();
    const { port1: port, port2 } = new MessageChannel();
    const script = new URL('./helper.worker.cjs', import.meta.url);
    const worker = new Worker(script, { workerData: port2, transferList: [port2] });
    worker.on('error', () => {}).unref();
    return { worker, port };
  });
}

/** Most runs need no thread, and need not load this. */
function threads() {
  return process.getBuiltinModule('node:worker_threads');
}
