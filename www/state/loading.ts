// Brings files into the ledger, one batch after another.

import { proxy, type Remote } from 'comlink';
import { useState } from 'preact/hooks';
import { messageOf } from '../../js/errors.js';
import type { Batch, OnProgress, PickedFile, Progress } from '../workers/inputs.js';
import type { Contents } from '../workers/ledger.worker.js';
import type { Reader } from '../workers/reader.worker.js';
import { type Started, startWorker } from '../workers/start.js';
import { ask } from './ledger.js';
import { PickedFiles } from './picked-files.js';
import { currentRoute, NO_FILTERS, NO_SESSION, navigate } from './route.js';

export interface LoadingState {
  contents?: Contents | undefined;
  /** Set while files are being read. Its total is 0 until it is known. */
  progress?: Progress | undefined;
  problem?: string | undefined;
}

export class Loader {
  readonly #picked = new PickedFiles();
  readonly #update: (changes: LoadingState) => void;
  #queue = Promise.resolve();
  #reader: Started<Reader> | undefined;
  #cancelling = new AbortController();

  constructor(update: (changes: LoadingState) => void) {
    this.#update = update;
  }

  addPicked(picking: PickedFile[] | Promise<PickedFile[]>): void {
    this.#enqueue(async (signal) => {
      // To list a large folder takes a while too.
      const cancelled = new Promise<PickedFile[]>((resolve) => signal.addEventListener('abort', () => resolve([])));
      const { files, prefix, remember } = await this.#picked.assignPrefix(await Promise.race([picking, cancelled]));
      if (files.length === 0) throw new Error('There is no file in that. Add a cli folder, or some of its files.');
      const contents = await this.#read(signal, (reader, onProgress) => reader.readPicked(files, prefix, onProgress));
      remember();
      if (currentRoute().demo) navigate({ ...NO_FILTERS, ...NO_SESSION, demo: undefined }, 'replace');
      return contents;
    });
  }

  addServed(): void {
    this.#enqueue((signal) => this.#read(signal, (reader, onProgress) => reader.readServed(onProgress)));
  }

  showDemo(): void {
    this.#enqueue(() => ask((ledger) => ledger.showDemo()));
  }

  clear(): void {
    this.cancel();
    this.#enqueue(async () => {
      this.#picked.clear();
      await ask((ledger) => ledger.clear());
      return undefined;
    });
  }

  /** Stops what is being read, and what waits to be. What was there before stays. */
  cancel(): void {
    this.#cancelling.abort();
    this.#cancelling = new AbortController();
    this.#reader?.stop();
  }

  #enqueue(load: (signal: AbortSignal) => Promise<Contents | undefined>): void {
    const { signal } = this.#cancelling;
    this.#queue = this.#queue.then(async () => {
      if (signal.aborted) return;
      this.#update({ progress: { bytesRead: 0, totalBytes: 0 }, problem: undefined });
      try {
        this.#update({ contents: await load(signal), progress: undefined });
      } catch (error) {
        this.#update({ problem: signal.aborted ? undefined : messageOf(error), progress: undefined });
      }
    });
  }

  async #read(signal: AbortSignal, read: (reader: Remote<Reader>, onProgress: OnProgress) => Promise<Batch>) {
    signal.throwIfAborted();
    const reader = startWorker<Reader>('reader');
    this.#reader = reader;
    // Progress has a channel of its own, and may arrive after the end.
    const onProgress = proxy<OnProgress>((progress) => this.#reader === reader && this.#update({ progress }));
    try {
      const batch = await reader.ask((api) => read(api, onProgress));
      return await ask((ledger) => ledger.add(batch));
    } finally {
      this.#reader = undefined;
      reader.stop();
    }
  }
}

export function useLoader(): [LoadingState, Loader] {
  const [state, setState] = useState<LoadingState>({});
  const [loader] = useState(() => new Loader((changes) => setState((before) => ({ ...before, ...changes }))));
  return [state, loader];
}
