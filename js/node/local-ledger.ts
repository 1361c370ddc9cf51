// A ledger of the files on this machine.

import { freeing, loadCore } from '../core.js';
import { LedgerError, refuseUnknownOptions } from '../errors.js';
import type { ExplainOptions } from '../explain.js';
import type { Explanation, ReportOptions, UsageSource } from '../generated/types.js';
import { Ledger, type LedgerOptions } from '../ledger.js';
import { readConfig } from './config.js';
import { explainFromDisk } from './explain.js';
import { type DiskInput, type Found, findInputs, type Location } from './find.js';
import { type Progress, readFacts, readSums } from './read.js';

export type { LocalLedger };

export interface ReadOptions extends LedgerOptions {
  /** Folders and files. Default: every place where Devin keeps its data. */
  paths?: readonly string[] | undefined;
  /** With `transcripts`, the messages in databases are not read. Give reports the same `source`. */
  source?: UsageSource | undefined;
  /** Whether to use and keep the cache. Default: true. */
  cache?: boolean | undefined;
  /** Is called often, and must not use the library. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A ledger that knows where its inputs are, so `explain` needs only the session's id. */
class LocalLedger extends Ledger {
  /** Each place that was looked at. */
  readonly locations: Location[];
  /** @internal */
  readonly diskInputs: DiskInput[];

  /** @internal */
  constructor(found: Found) {
    super();
    this.locations = found.locations;
    this.diskInputs = found.inputs;
  }

  override explain(sessionId: string, options: ExplainOptions = {}): Explanation {
    return explainFromDisk(this, sessionId, options);
  }
}

export function readLedger(options: ReadOptions = {}): Promise<LocalLedger> {
  return readLedgerOf('calls', options);
}

/**
 * Sums are enough for budgets, comparisons, and any report that is not by call or by tool.
 * @internal
 */
export type Grain = 'calls' | 'sums';

/** @internal */
export function grainFor({ by, splitBy }: ReportOptions): Grain {
  return [by, splitBy].some((grouping) => grouping === 'call' || grouping === 'tool') ? 'calls' : 'sums';
}

/** @internal */
export async function readLedgerOf(grain: Grain, options: ReadOptions = {}): Promise<LocalLedger> {
  refuseUnknownOptions(options, ['paths', 'source', 'cache', 'onProgress', 'wasm']);
  const { paths = [], source = 'all', cache = true, onProgress } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string')) {
    throw new LedgerError('invalid-option', 'paths must be a list of strings.');
  }
  if (source !== 'all' && source !== 'transcripts') {
    throw new LedgerError('invalid-option', 'source must be "all" or "transcripts".');
  }
  await loadCore(options.wasm);
  const found = findInputs(paths);
  const ledger = new LocalLedger(found);
  freeing(readConfig(), (config) => ledger.core.configure(config));
  if (grain === 'sums' && cache && source === 'all' && readSums(found, onProgress, ledger.core)) return ledger;
  const reading = { sessionsOnly: source === 'transcripts', cache, onProgress };
  readFacts(found.inputs, reading, ({ origin }, facts) => ledger.core.add(facts, origin));
  return ledger;
}
