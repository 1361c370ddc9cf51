// A ledger of the files on this machine.

import { type core, freeing, loadCore } from '../core.js';
import { LedgerError, refuseUnknownOptions } from '../errors.js';
import { type ExplainOptions, explainSession, type SearchOptions, searchPrompts } from '../explain.js';
import type { Explanation, PromptMatches, UsageSource } from '../generated/types.js';
import { Ledger, type LedgerOptions } from '../ledger.js';
import type { AddMore } from '../text-inputs.js';
import { filesOf, settledStamp } from './cache.js';
import { readConfig } from './config.js';
import { documentOf } from './documents.js';
import { addFromDisk } from './explain.js';
import { type DiskInput, findInputs, type Location } from './find.js';
import { type Progress, type Reading, readInputs } from './read.js';

export type { LocalLedger };

export interface ReadOptions extends LedgerOptions {
  /** Folders and files. Default: every place where Devin keeps its data. */
  paths?: readonly string[] | undefined;
  /** With `transcripts`, the messages in databases are not read. Give reports the same `source`. */
  source?: UsageSource | undefined;
  /** Whether to use and keep the cache. Default: true. */
  cache?: boolean | undefined;
  /** Leaves calls in the cache until a query needs them, so that one for a period loads little else. Default: false. */
  lazy?: boolean | undefined;
  /** Is called often, and must not use the library. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A ledger that knows where its inputs are, so it can follow them, and `explain` needs only the session's id. */
class LocalLedger extends Ledger {
  /** Each place that was looked at. */
  readonly locations: Location[] = [];
  readonly #paths: readonly string[];
  readonly #reading: Reading;
  /** Each input by its path, with the stamp that it had when it was read. */
  readonly #inputs = new Map<string, { input: DiskInput; stamp: string | undefined }>();

  /** @internal */
  constructor(paths: readonly string[], reading: Reading) {
    super();
    [this.#paths, this.#reading] = [paths, reading];
    const { locations, inputs } = findInputs(paths);
    this.locations.push(...locations);
    this.#read(inputs, reading);
  }

  /** Looks at the same places again: reads what is new or has changed, and removes what is gone. */
  refresh(): void {
    const { locations, inputs } = findInputs(this.#paths, { mayBeMissing: true });
    this.locations.splice(0, Infinity, ...locations);
    const found = new Map(inputs.map((input) => [input.file.path, input]));
    for (const [path, { input }] of this.#inputs) {
      const again = found.get(path);
      if (again && again.origin === input.origin && again.skipped?.message === input.skipped?.message) continue;
      this.remove(path);
      this.#inputs.delete(path);
    }
    const isCurrent = (input: DiskInput) => {
      const known = this.#inputs.get(input.file.path);
      if (known?.stamp === undefined) return known && documentOf(input).isPipe;
      return known.stamp === settledStamp(filesOf(input));
    };
    const changed = inputs.filter((input) => !isCurrent(input));
    this.#read(changed, this.#reading);
  }

  override explain(sessionId: string, options: ExplainOptions = {}): Explanation {
    return explainSession(this, sessionId, options, this.#addFromDisk);
  }

  override searchPrompts(options: SearchOptions): PromptMatches {
    return searchPrompts(this, options, this.#addFromDisk);
  }

  readonly #addFromDisk: AddMore = (reader, givenPaths) => {
    const inputs = [...this.#inputs.values()].map(({ input }) => input);
    addFromDisk(reader, inputs, givenPaths);
  };

  /** @internal An input whose cache entry has gone since it was added is read again, and the question repeated. */
  override ask<Answer>(question: (ledger: core.CoreLedger) => Answer): Answer {
    try {
      return super.ask(question);
    } catch (error) {
      const stale = error instanceof LedgerError && error.code === 'stale-cache' && this.#inputs.get(error.message);
      if (!stale) throw error;
      this.#read([stale.input], { ...this.#reading, lazy: false });
      return this.ask(question);
    }
  }

  #read(inputs: DiskInput[], reading: Reading): void {
    const ledger = this.core;
    for (const [input, parsed, stamp] of readInputs(inputs, reading)) {
      const { file, origin } = input;
      if (this.#inputs.has(file.path)) ledger.replace(file.path, parsed, origin);
      else ledger.add(parsed, origin);
      this.#inputs.set(file.path, { input, stamp });
    }
  }
}

export async function readLedger(options: ReadOptions = {}): Promise<LocalLedger> {
  refuseUnknownOptions(options, ['paths', 'source', 'cache', 'lazy', 'onProgress', 'wasm']);
  const { paths = [], source = 'all', cache = true, lazy = false, onProgress } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string')) {
    throw new LedgerError('invalid-option', 'paths must be a list of strings.');
  }
  if (source !== 'all' && source !== 'transcripts') {
    throw new LedgerError('invalid-option', 'source must be "all" or "transcripts".');
  }
  await loadCore(options.wasm);
  const ledger = new LocalLedger([...paths], { sessionsOnly: source === 'transcripts', cache, lazy, onProgress });
  freeing(readConfig(), (config) => ledger.core.configure(config));
  return ledger;
}
