// Answers the pages' requests for the usage, from one thread that follows Devin's files for all of them.

import type { ServerResponse } from 'node:http';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../errors.js';
import type { Progress } from '../node/read.js';
import { HEARTBEAT_MS, type InputHead, type UsageLine } from './protocol.js';
import { type Change, Snapshot } from './snapshot.js';

/** With no page for this long, the thread ends, which frees its memory. */
const IDLE_MS = 600_000;

export interface Reading {
  paths: string[];
  cache: boolean;
}

/** What the thread posts. */
export type WorkerMessage = ({ type: 'progress' } & Progress) | ({ type: 'change' } & Change);

export interface UsageRequest {
  /** The version that the page has, if any. */
  after: string;
  /** Whether to answer only once there is a newer one. */
  waits: boolean;
}

export class UsageFeed {
  readonly #reading: Reading;
  readonly #onInput: (input: InputHead) => void;
  readonly #open = new Map<ServerResponse, UsageRequest>();
  #worker: Worker | undefined;
  /** There is none until the thread has read everything once. */
  #snapshot: Snapshot | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(reading: Reading, onInput: (input: InputHead) => void) {
    [this.#reading, this.#onInput] = [reading, onInput];
    setInterval(() => this.#tellAll({ type: 'heartbeat' }), HEARTBEAT_MS).unref();
  }

  answer(request: UsageRequest, response: ServerResponse): void {
    clearTimeout(this.#idle);
    response.writeHead(200, { 'Content-Type': 'application/x-ndjson' }).flushHeaders();
    this.#open.set(response, request);
    response.on('close', () => this.#onClose(response));
    this.#worker ??= this.#start();
    this.#answerThoseDue();
  }

  #start(): Worker {
    const worker = new Worker(new URL('./web-usage.worker.js', import.meta.url), { workerData: this.#reading });
    return worker
      .on('message', (message: WorkerMessage) => worker === this.#worker && this.#take(message))
      .on('error', (error) => worker === this.#worker && this.#fail(messageOf(error)));
  }

  #take(message: WorkerMessage): void {
    if (message.type === 'progress') {
      if (!this.#snapshot) this.#tellAll(message);
      return;
    }
    for (const { head } of message.inputs) this.#onInput(head);
    this.#snapshot ??= new Snapshot();
    this.#snapshot.apply(message);
    this.#answerThoseDue();
  }

  #answerThoseDue(): void {
    for (const [response, { after, waits }] of this.#open) {
      if (!this.#snapshot || (waits && after === this.#snapshot.version)) continue;
      this.#end(response, this.#snapshot.linesAfter(after));
    }
  }

  /** The next request starts a new thread. */
  #fail(message: string): void {
    for (const response of this.#open.keys()) this.#end(response, [{ type: 'failure', message }]);
    this.#stop();
  }

  #end(response: ServerResponse, lines: Iterable<UsageLine>): void {
    this.#open.delete(response);
    for (const line of lines) write(response, line);
    response.end();
  }

  #tellAll(line: UsageLine): void {
    for (const response of this.#open.keys()) write(response, line);
  }

  #onClose(response: ServerResponse): void {
    this.#open.delete(response);
    if (this.#open.size > 0) return;
    clearTimeout(this.#idle);
    // No snapshot means that the page left during the first read, so stop at once.
    if (this.#snapshot) this.#idle = setTimeout(() => this.#stop(), IDLE_MS);
    else this.#stop();
  }

  #stop(): void {
    void this.#worker?.terminate();
    [this.#worker, this.#snapshot] = [undefined, undefined];
  }
}

function write(response: ServerResponse, line: UsageLine): void {
  response.write(`${JSON.stringify(line)}\n`);
}
