// Changes the list of sources, one change after another. A change is made whole or not at all.

import { proxy, type Remote } from 'comlink';
import { useState } from 'preact/hooks';
import { messageOf } from '../../js/errors.js';
import type { Diagnostic } from '../../js/generated/types.js';
import type { Join } from '../workers/companions.js';
import type { OnProgress, PickedItem, Progress } from '../workers/inputs.js';
import type { Contents } from '../workers/ledger.worker.js';
import type { ServedUpdate } from '../workers/read-served.js';
import type { Reader } from '../workers/reader.worker.js';
import { startReader } from '../workers/start.js';
import { ask, askAllAgain, compiledCore } from './ledger.js';
import { currentRoute, hasFilters, navigateAfresh } from './route.js';
import { usageUrl } from './server.js';

const LEFT_DEMO = 'The demo has closed, and its filters and its rate do not apply to your files.';
const STILL_FILTERED = 'The filters still apply, so some of what you added may not be shown.';

/** The messages to show about the last change. */
export interface Notices {
  /** What was done, if that is not plain to see. It can be undone. */
  outcomes?: string[];
  warnings?: Diagnostic[];
  problem?: string;
}

export interface LoadingState {
  contents?: Contents | undefined;
  /** Set while files are being read. Its total is 0 until it is known. */
  progress?: Progress | undefined;
  notices?: Notices | undefined;
}

export class Loader {
  readonly #update: (changes: LoadingState) => void;
  #queue = Promise.resolve();
  #cancelling = new AbortController();
  #paths: string[] = [];

  constructor(update: (changes: LoadingState) => void) {
    this.#update = update;
  }

  addPicked(picking: PickedItem[] | Promise<PickedItem[]>): void {
    this.#enqueueReading(async (signal) => {
      // Listing a large folder is slow, so that can be cancelled too.
      const cancelled = new Promise<PickedItem[]>((resolve) => signal.addEventListener('abort', () => resolve([])));
      const items = await Promise.race([picking, cancelled]);
      if (items.length === 0) throw new Error('There is no file in that. Add a cli folder, or some of its files.');
      const sources = await this.#read(signal, (reader, progress) => reader.readPicked(items, this.#paths, progress));
      const { outcomes, isOfUse, joins } = await ask((ledger) => ledger.add(sources));
      if (!isOfUse) return this.#undoAdd();
      for (const join of joins) outcomes.push(await this.#join(join, signal));
      return { outcomes };
    });
  }

  addServed(): void {
    this.#enqueueReading(async (signal) => {
      const url = usageUrl();
      const { source, config } = await this.#read(signal, (reader, progress) => reader.readServed(url, progress));
      return { warnings: await ask((ledger) => ledger.addServed(source, config)) };
    });
  }

  /** Queued behind the user's changes. Their notices stay on screen. */
  updateServed(after: string, update: ServedUpdate): Promise<void> {
    const updating = this.#queue.then(async () => {
      this.#update({ contents: await ask((ledger) => ledger.updateServed(after, update)) });
      askAllAgain();
    });
    this.#queue = updating.catch(() => {});
    return updating;
  }

  join(join: Join): void {
    this.#enqueueReading(async (signal) => ({ outcomes: [await this.#join(join, signal)] }));
  }

  remove(path: string): void {
    this.#enqueue(async () => {
      await ask((ledger) => ledger.remove([path]));
      return { outcomes: [`${path} was removed.`] };
    });
  }

  startOver(): void {
    this.cancel();
    this.#enqueue(async () => {
      await ask((ledger) => ledger.remove(this.#paths));
      navigateAfresh();
      return { outcomes: ['Every source was removed.'] };
    });
  }

  undo(): void {
    this.dismiss();
    this.#queue = this.#queue.then(async () => {
      await ask((ledger) => ledger.undo());
      this.#show(await ask((ledger) => ledger.contents()));
    });
  }

  /** Cancels the current read and the queued ones. The existing sources stay. */
  cancel(): void {
    this.#cancelling.abort();
    this.#cancelling = new AbortController();
  }

  dismiss(): void {
    this.#update({ notices: undefined });
  }

  /** It changes no source, so it does not wait for a reading. */
  showDemo(isShown: boolean): void {
    ask((ledger) => ledger.showDemo(isShown)).then(
      (contents) => this.#update({ contents }),
      (error) => this.#update({ notices: { problem: messageOf(error) } }),
    );
  }

  #enqueueReading(change: (signal: AbortSignal) => Promise<Notices>): void {
    const { signal } = this.#cancelling;
    this.#enqueue(() => change(signal), signal);
  }

  /** A change that reads files has a signal, and can be cancelled until its result is shown. */
  #enqueue(change: () => Promise<Notices>, signal?: AbortSignal): void {
    this.#queue = this.#queue.then(async () => {
      if (signal?.aborted) return;
      this.#update({ progress: signal && { bytesRead: 0, totalBytes: 0 }, notices: undefined });
      try {
        await ask((ledger) => ledger.begin());
        const notices = await change();
        const contents = await ask((ledger) => ledger.contents());
        signal?.throwIfAborted();
        this.#show(contents, withNewWarnings(notices, contents));
      } catch (error) {
        const contents = await ask((ledger) => ledger.undo().then(() => ledger.contents())).catch(() => undefined);
        this.#show(contents, signal?.aborted ? undefined : { problem: messageOf(error) });
      }
    });
  }

  #show(contents: Contents | undefined, notices?: Notices): void {
    const route = currentRoute();
    const hasGrown = contents?.sources.some(({ isNew, files }) => isNew && files > 0);
    const outcomes = [...(notices?.outcomes ?? [])];
    if (hasGrown && route.demo) {
      navigateAfresh();
      outcomes.unshift(LEFT_DEMO);
    } else if (hasGrown && this.#paths.length > 0 && hasFilters(route)) {
      outcomes.unshift(STILL_FILTERED);
    }
    this.#paths = contents?.sources.map(({ path }) => path) ?? [];
    this.#update({ contents, progress: undefined, notices: { ...notices, outcomes } });
  }

  /** Undoes an addition that had none of Devin's files, and returns its warnings. */
  async #undoAdd(): Promise<Notices> {
    const { warnings } = withNewWarnings({}, await ask((ledger) => ledger.contents()));
    await ask((ledger) => ledger.undo());
    return { warnings };
  }

  async #join(join: Join, signal: AbortSignal): Promise<string> {
    const input = await ask((ledger) => ledger.toJoin(join));
    const database = await this.#read(signal, (reader, progress) => reader.readAgain(input, progress));
    await ask((ledger) => ledger.join(join, database));
    return `${join.companion} was added to ${join.database}.`;
  }

  async #read<Read>(signal: AbortSignal, read: (reader: Remote<Reader>, onProgress: OnProgress) => Promise<Read>) {
    const reader = await startReader();
    // Progress has a channel of its own, and may arrive after the end.
    let isReading = true;
    const onProgress = proxy<OnProgress>((progress) => isReading && this.#update({ progress }));
    signal.addEventListener('abort', reader.stop);
    try {
      signal.throwIfAborted();
      return await reader.ask(async (api) => {
        await api.useCore(await compiledCore);
        return read(api, onProgress);
      });
    } finally {
      isReading = false;
      signal.removeEventListener('abort', reader.stop);
      reader.stop();
    }
  }
}

/** Adds the warnings of the sources that have just come. */
function withNewWarnings(notices: Notices, { sources }: Contents): Notices {
  const warnings = sources.flatMap(({ isNew, warnings }) => (isNew ? warnings : []));
  return { ...notices, warnings: [...(notices.warnings ?? []), ...warnings] };
}

export function useLoader(): [LoadingState, Loader] {
  const [state, setState] = useState<LoadingState>({});
  const [loader] = useState(() => new Loader((changes) => setState((before) => ({ ...before, ...changes }))));
  return [state, loader];
}
