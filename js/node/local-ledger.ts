// A ledger of the files on this machine.

import { type core, freeing, loadCore } from '../core.js';
import { LedgerError, refuseUnknownOptions } from '../errors.js';
import { type ExplainOptions, explainSession, type SearchOptions, searchPrompts } from '../explain.js';
import type { Need } from '../generated/internal/Need.js';
import type { Explanation, PromptMatches, ReportOptions, Settings, Status, UsageSource } from '../generated/types.js';
import { Ledger, type LedgerOptions, type StatusOptions } from '../ledger.js';
import type { FileContent } from '../sources.js';
import type { AddMore } from '../text-inputs.js';
import { keepArchive } from './archive.js';
import { Cache, filesOf, settledStamp } from './cache.js';
import { configPaths, readConfig } from './config.js';
import { documentOf } from './documents.js';
import { addFromDisk } from './explain.js';
import { quietly, statsOf } from './files.js';
import { type DiskInput, findInputs, type Location } from './find.js';
import { keepQuota, quotaPaths, readQuota } from './quota.js';
import { type Progress, type Reading, readInputs } from './read.js';
import { findRepositories, rememberRepositories } from './repositories.js';

export interface ReadOptions extends LedgerOptions {
  /** Folders and files. Default: every place where Devin keeps its data. */
  paths?: readonly string[] | undefined;
  /** With `transcripts`, the messages in databases are not read. Give reports the same `source`. */
  source?: UsageSource | undefined;
  /** Whether to use and keep the cache. Default: true. */
  cache?: boolean | undefined;
  /** Leaves calls in the cache until a query needs them, so that one for a period loads little else. Default: false. */
  lazy?: boolean | undefined;
  /** Measures text in the first reading. Default: false, and all is read again when causes or advice are first asked for. */
  causes?: boolean | undefined;
  /** Is called often, and must not use the library. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Files other than usage, such as the config, which are read as a group. */
interface SideFiles {
  paths(): string[];
  read(ledger: core.CoreLedger): void;
}

const CONFIG: SideFiles = {
  paths: configPaths,
  read: (ledger) => freeing(readConfig(), (config) => ledger.configure(config)),
};
const QUOTA: SideFiles = { paths: quotaPaths, read: readQuota };

/** A ledger that knows where its inputs are, so it can follow them, and `explain` needs only the session's id. */
export class LocalLedger extends Ledger {
  /** Each place that was looked at. */
  readonly locations: Location[] = [];
  readonly #paths: readonly string[];
  readonly #reading: Reading;
  /** Each input by its path, with the stamp that it had when it was read. Those read last come last. */
  readonly #inputs = new Map<string, { input: DiskInput; stamp: string | undefined }>();
  /** The config and the quota, with the stamps that their files had. The quota is read only for a status. */
  readonly #sideFiles = new Map<SideFiles, string | undefined>();
  #revision = 0;

  /** @internal */
  constructor(paths: readonly string[], reading: Reading) {
    super();
    [this.#paths, this.#reading] = [paths, reading];
    const { locations, inputs } = findInputs(paths);
    this.locations.push(...locations);
    if (reading.cache) this.core.keepContextsIn(new Cache(true).storeFor('contexts', () => undefined));
    this.#read(inputs, reading);
    this.#readIfChanged(CONFIG);
    this.#noteFolders();
  }

  /** @internal Rises whenever something is read again or removed. */
  get revision(): number {
    return this.#revision;
  }

  /** @internal Those that changed last come last. */
  get diskInputs(): DiskInput[] {
    return [...this.#inputs.values()].map(({ input }) => input);
  }

  /** @internal */
  get sidePaths(): string[] {
    return [...this.#sideFiles.keys()].flatMap((files) => files.paths());
  }

  /**
   * Looks at the same places again: reads what is new or has changed, and removes what is gone. That goes for the
   * config too, unless settings or prices have been given to this ledger.
   */
  refresh(): void {
    for (const files of this.#sideFiles.keys()) if (this.#readIfChanged(files)) this.#revision += 1;
    const { locations, inputs } = findInputs(this.#paths, { mayBeMissing: true });
    this.locations.splice(0, Infinity, ...locations);
    const found = new Map(inputs.map((input) => [input.file.path, input]));
    for (const [path, { input }] of this.#inputs) {
      const again = found.get(path);
      if (again && again.origin === input.origin && again.skipped?.message === input.skipped?.message) continue;
      this.remove(path);
      this.#inputs.delete(path);
      this.#revision += 1;
    }
    const isCurrent = (input: DiskInput) => {
      const known = this.#inputs.get(input.file.path);
      if (!known) return false;
      return (known.stamp !== undefined && known.stamp === settledStamp(filesOf(input))) || documentOf(input).isPipe;
    };
    const changed = inputs.filter((input) => !isCurrent(input));
    this.#read(changed, this.#reading);
    this.#noteFolders();
  }

  override explain(sessionId: string, options: ExplainOptions = {}): Explanation {
    return explainSession(this, sessionId, options, this.#addFromDisk);
  }

  override status(options?: StatusOptions): Status {
    if (!this.#sideFiles.has(QUOTA)) this.#readIfChanged(QUOTA);
    return super.status(options);
  }

  /**
   * Saves the reading of the quota that the last `status` saw, if it is new. Devin overwrites its own, and estimates
   * need two or more.
   */
  async keepQuota(): Promise<void> {
    if (this.core.hasUnkeptQuota()) await keepQuota(this.core);
  }

  /** @internal Adds what is new to the archive, if the config has one and this is a ledger of all the user's calls. */
  async keepArchive(isFrequent: boolean): Promise<void> {
    if (this.#paths.length === 0 && !this.#reading.sessionsOnly) await keepArchive(this, isFrequent);
  }

  override configure(settings: Partial<Settings>): void {
    super.configure(settings);
    this.#sideFiles.delete(CONFIG);
  }

  override addAccountPrices(path: string, content: FileContent): boolean {
    this.#sideFiles.delete(CONFIG);
    return super.addAccountPrices(path, content);
  }

  override searchPrompts(options: SearchOptions): PromptMatches {
    return searchPrompts(this, options, this.#addFromDisk);
  }

  readonly #addFromDisk: AddMore = (reader, givenPaths) => addFromDisk(reader, this.diskInputs, givenPaths);

  /**
   * @internal The question is repeated once the core has what it lacked: the repositories of its folders, the measures of
   * its texts, or an input whose cache entry has gone since it was added.
   */
  override ask<Answer>(question: (ledger: core.CoreLedger) => Answer): Answer {
    try {
      return super.ask(question);
    } catch (error) {
      if (error instanceof LedgerError && error.code === 'needs-repositories') {
        findRepositories(this.core, { need: error.message as Need, keeps: this.#reading.cache });
        return this.ask(question);
      }
      if (error instanceof LedgerError && error.code === 'not-measured' && !this.#reading.measures) {
        this.#reading.measures = true;
        const files = this.diskInputs.filter((input) => !documentOf(input).isPipe);
        this.#read(files, this.#reading);
        return this.ask(question);
      }
      const stale = error instanceof LedgerError && error.code === 'stale-cache' && this.#inputs.get(error.message);
      if (!stale) throw error;
      this.#read([stale.input], { ...this.#reading, lazy: false });
      return this.ask(question);
    }
  }

  #noteFolders(): void {
    this.core.expectLook();
    if (this.#reading.cache) rememberRepositories(this.core, this.#paths);
  }

  #read(inputs: DiskInput[], reading: Reading): void {
    const ledger = this.core;
    for (const [input, parsed, stamp] of readInputs(inputs, reading)) {
      const { file, origin } = input;
      reading.onInput?.(input, parsed);
      if (this.#inputs.delete(file.path)) ledger.replace(file.path, parsed, origin);
      else ledger.add(parsed, origin);
      this.#inputs.set(file.path, { input, stamp: stamp ?? stampOfNonFile(input) });
      this.#revision += 1;
    }
  }

  #readIfChanged(files: SideFiles): boolean {
    const stamp = settledStamp(files.paths());
    if (stamp !== undefined && stamp === this.#sideFiles.get(files)) return false;
    files.read(this.core);
    this.#sideFiles.set(files, stamp);
    return true;
  }
}

/** Gives a stamp to a broken link or an unlistable folder, which would otherwise count as changed on every refresh. */
function stampOfNonFile(input: DiskInput): string | undefined {
  return quietly(() => statsOf(input.file.path)?.isFile()) ? undefined : settledStamp(filesOf(input));
}

/** @internal Whether this report needs the measurements that reading with `causes` takes. */
export function needsCauses({ by, splitBy }: ReportOptions): boolean {
  return [by, splitBy].some((grouping) => grouping === 'cause' || grouping === 'subject');
}

export async function readLedger(options: ReadOptions = {}): Promise<LocalLedger> {
  return readAndArchive(options, false);
}

/** @internal For a caller that comes every few seconds, `isFrequent` adds to the archive only now and then. */
export async function readAndArchive(options: ReadOptions, isFrequent: boolean): Promise<LocalLedger> {
  refuseUnknownOptions(options, ['paths', 'source', 'cache', 'lazy', 'causes', 'onProgress', 'wasm']);
  const { paths = [], source = 'all', cache = true, lazy = false, causes: measures = false, onProgress } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string')) {
    throw new LedgerError('invalid-option', 'paths must be a list of strings.');
  }
  if (source !== 'all' && source !== 'transcripts') {
    throw new LedgerError('invalid-option', 'source must be "all" or "transcripts".');
  }
  await loadCore(options.wasm);
  const ledger = new LocalLedger([...paths], {
    sessionsOnly: source === 'transcripts',
    measures,
    cache,
    lazy,
    onProgress,
  });
  await ledger.keepArchive(isFrequent);
  return ledger;
}

/** @internal Reads Devin's own folders before it returns. The core must be loaded. */
export function readDefaultLedger(): LocalLedger {
  return new LocalLedger([], { sessionsOnly: false, measures: false, cache: true, lazy: true, onProgress: undefined });
}
