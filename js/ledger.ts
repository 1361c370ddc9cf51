import { MemoryStore } from './cache-store.js';
import { atThisMoment, withNow } from './clock.js';
import { callCore, core, loadCore } from './core.js';
import { LedgerError, refuseUnknownOptions } from './errors.js';
import { type ExplainOptions, explainSession, type SearchOptions, searchPrompts } from './explain.js';
import type {
  AdviceReport,
  BranchDetail,
  BudgetOptions,
  BudgetReport,
  By,
  CallDetail,
  CauseDetail,
  CompareOptions,
  Comparison,
  Diagnostic,
  Explanation,
  ExportOptions,
  InputKind,
  InputSummary,
  Inspection,
  LineFormat,
  PersonDetail,
  PromptMatches,
  ReconcileOptions,
  Reconciliation,
  Report,
  ReportOptions,
  Row,
  SessionDetail,
  Settings,
  Status,
  SubjectDetail,
  TeamExport,
  ToolDetail,
} from './generated/types.js';
import { type Rows, rowsAsJson } from './rows.js';
import {
  type DatabaseFiles,
  type FileContent,
  type LiveDatabase,
  toByteSource,
  toHostDatabase,
  type WasmSource,
} from './sources.js';

export interface LedgerOptions {
  /** Default: the file beside the library. It is loaded once, by the first ledger. */
  wasm?: WasmSource | undefined;
  /** Whether to measure the text of inputs, which causes and advice need. Without that they are read faster. Default: true. */
  causes?: boolean | undefined;
}

export interface AddOptions {
  /** The `cli/` folder that the input is from. Session ids are unique only within an origin. Exports name their own. */
  origin?: string | undefined;
  /** Takes the place of whatever was added under the same path and origin. Default: false, and both count. */
  replace?: boolean | undefined;
}

const NOT_FOR_A_STATUS = ['by', 'splitBy', 'flattenParts', 'sort', 'order', 'limit', 'since', 'until'] as const;

/** A report's filters and prices. A status chooses its own date ranges. */
export interface StatusOptions extends Omit<ReportOptions, (typeof NOT_FOR_A_STATUS)[number]> {
  /** How many of the latest calls to list. Default: 0. */
  lastCalls?: number | undefined;
}

interface Details {
  session: SessionDetail;
  person: PersonDetail;
  tool: ToolDetail;
  call: CallDetail;
  branch: BranchDetail;
  cause: CauseDetail;
  subject: SubjectDetail;
}

/** A row of a report that is grouped by `B`. */
export type RowBy<B extends By> = B extends keyof Details ? Row & Details[B] : Row;
export type ReportBy<B extends By> = Omit<Report, 'rows'> & { rows: RowBy<B>[] };

/** Collects Devin's files, and answers questions about them. It does no I/O, and keeps no message text. */
export class Ledger {
  #core: core.CoreLedger | undefined = new core.CoreLedger();
  /** What was parsed of each database that is being replaced, so that the next reading parses only what changed. */
  readonly #databases = new Map<string, MemoryStore>();
  readonly #measures: boolean;

  /** @internal */
  constructor(measures = true) {
    this.#measures = measures;
  }

  /** @internal */
  get core(): core.CoreLedger {
    if (!this.#core) throw new LedgerError('disposed', 'This ledger has been disposed of. Create another.');
    return this.#core;
  }

  /** @internal */
  ask<Answer>(question: (ledger: core.CoreLedger) => Answer): Answer {
    return callCore(() => question(this.core));
  }

  /** Adds a file of any kind, which is told from its content. Returns that kind, or `null` if it was of no use. */
  addFile(path: string, content: FileContent, options: AddOptions = {}): InputKind | null {
    return this.#add(
      () => core.CoreInput.ofFile(textArgument('path', path), toByteSource(content), false, this.#measures),
      options,
      path,
    );
  }

  /** Adds a `sessions.db` of any size, which is read page by page. */
  addDatabase(path: string, database: DatabaseFiles | LiveDatabase, options: AddOptions = {}): InputKind | null {
    const read = () => {
      const store = options.replace ? new MemoryStore(this.#databases.get(path)) : undefined;
      if (store) this.#databases.set(path, store);
      const [name, files] = [textArgument('path', path), toHostDatabase(database)];
      return core.CoreInput.ofDatabase(name, files, undefined, store, false, this.#measures);
    };
    return this.#add(read, options, path);
  }

  /** Adds rows of the `sessions` table. */
  addSessionRows(rows: Rows, options: AddOptions = {}): void {
    this.#add(() => core.CoreInput.ofSessionRows(rowsAsJson(rows)), options, 'sessions rows');
  }

  /** Adds rows of the `message_nodes` table. */
  addMessageRows(rows: Rows, options: AddOptions = {}): void {
    this.#add(() => core.CoreInput.ofMessageRows(rowsAsJson(rows), this.#measures), options, 'message_nodes rows');
  }

  /** Removes an input that `inputs()` lists, from one origin or else from all. Returns whether there was one. */
  remove(path: string, options: Pick<AddOptions, 'origin'> = {}): boolean {
    refuseUnknownOptions(options, ['origin']);
    this.#databases.delete(path);
    return this.core.remove(textArgument('path', path), originOf(options));
  }

  /** Adds a diagnostic of the caller's own to every report. */
  note(diagnostic: Diagnostic): void {
    this.ask((ledger) => ledger.note(diagnostic));
  }

  /** Replaces all the settings, which are those of the config file's `devin` object. A bad value throws. */
  configure(settings: Partial<Settings>): void {
    this.ask((ledger) => ledger.useSettings(settings));
  }

  /**
   * Adds the account's own token prices, from the `model_configs_v5.<digest>.bin` that Devin caches. Of several, the one
   * fetched last is used. Returns whether it could be read; if not, reports have a warning.
   */
  addAccountPrices(path: string, content: FileContent): boolean {
    return this.ask((ledger) => ledger.addAccountPrices(textArgument('path', path), toByteSource(content)));
  }

  /**
   * Adds readings of the quota, for `status`: the `user_status.<digest>.bin` that Devin caches, or the `quota.json` in
   * which earlier ones are kept. Returns whether it could be read; if not, a status has a warning.
   */
  addQuota(path: string, content: FileContent): boolean {
    return this.ask((ledger) => ledger.addQuota(textArgument('path', path), toByteSource(content)));
  }

  /** The settings in force. */
  settings(): Settings {
    return this.ask((ledger) => ledger.settings());
  }

  /** The models that have token prices, which `asModel` takes. */
  pricedModels(): string[] {
    return this.ask((ledger) => ledger.pricedModels());
  }

  report<B extends By = 'day'>(options: ReportOptions & { by?: B } = {}): ReportBy<B> {
    return this.ask((ledger) => ledger.report(atThisMoment(options)));
  }

  /** Yields a report's rows as CSV or JSON lines, in pieces of whole lines. Returns the report without its rows. */
  *lines(format: LineFormat, options: ReportOptions = {}): Generator<string, Report> {
    const lines = this.ask((ledger) => ledger.lines(format, atThisMoment(options)));
    try {
      for (let chunk = lines.nextChunk(); chunk !== undefined; chunk = lines.nextChunk()) yield chunk;
      return lines.summary();
    } finally {
      lines.free();
    }
  }

  /** The few changes that would have saved the most in the calls that the filters select. */
  advice(options: Omit<ReportOptions, 'by' | 'splitBy' | 'flattenParts' | 'sort' | 'order'> = {}): AdviceReport {
    return this.ask((ledger) => ledger.advice(atThisMoment(options)));
  }

  /** What is used and left of one budget, or of each in the settings. */
  budget(options: BudgetOptions = {}): BudgetReport {
    return this.ask((ledger) => ledger.budget(atThisMoment(options)));
  }

  /** Where things stand now: today, the newest session, the burn rate, the budgets and the quota. */
  status(options: StatusOptions = {}): Status {
    const { lastCalls = 0, ...filters } = atThisMoment(options);
    const misplaced = NOT_FOR_A_STATUS.find((key) => Reflect.get(filters, key) !== undefined);
    if (misplaced) throw new LedgerError('invalid-option', `A status takes no ${misplaced}. Ask for a report.`);
    if (!Number.isSafeInteger(lastCalls) || lastCalls < 0) {
      throw new LedgerError('invalid-option', 'lastCalls must be a whole number, from 0.');
    }
    return this.ask((ledger) => ledger.status(filters, lastCalls));
  }

  /** This period against the one before it, or two given ranges. */
  compare(options: CompareOptions = {}): Comparison {
    return this.ask((ledger) => ledger.compare(atThisMoment(options)));
  }

  /** Local ACUs by billing day, beside a saved answer of Cognition's daily consumption API. */
  reconcile(path: string, consumption: FileContent, options: ReconcileOptions = {}): Reconciliation {
    return this.ask((ledger) =>
      ledger.reconcile(textArgument('path', path), toByteSource(consumption), withNow(options)),
    );
  }

  /** The calls as a file to share, with no text in it. Given an earlier export, it holds that one's calls too. */
  export(options: ExportOptions, earlier?: { path: string; content: FileContent }): TeamExport {
    const [path, content] = earlier ? [textArgument('path', earlier.path), toByteSource(earlier.content)] : [''];
    return this.ask((ledger) => ledger.export(atThisMoment(options), path, content));
  }

  /** Explains one session's cost. The ledger keeps no text, so pass that session's inputs again. */
  explain(sessionId: string, options: ExplainOptions = {}): Explanation {
    return explainSession(this, sessionId, options);
  }

  /** Finds the sessions with a prompt that contains `search`. Pass their inputs again, as for `explain`. */
  searchPrompts(options: SearchOptions): PromptMatches {
    return searchPrompts(this, options);
  }

  /** What each input turned out to be. */
  inputs(): InputSummary[] {
    return this.ask((ledger) => ledger.inputs());
  }

  /** The inputs, and Devin's own totals beside ours. */
  inspect(): Inspection {
    return this.ask((ledger) => ledger.inspect());
  }

  /** Frees the ledger's memory at once. */
  dispose(): void {
    this.#core?.free();
    this.#core = undefined;
    this.#databases.clear();
  }

  #add(read: () => core.CoreInput, options: AddOptions, path: string): InputKind | null {
    refuseUnknownOptions(options, ['origin', 'replace']);
    const [origin, ledger] = [originOf(options), this.core];
    const parsed = read();
    const kind = parsed.kind();
    if (options.replace) ledger.replace(path, parsed, origin);
    else ledger.add(parsed, origin);
    return kind;
  }
}

export async function createLedger(options: LedgerOptions = {}): Promise<Ledger> {
  refuseUnknownOptions(options, ['wasm', 'causes']);
  await loadCore(options.wasm);
  return new Ledger(options.causes !== false);
}

function originOf({ origin }: AddOptions): string | undefined {
  return origin == null ? undefined : textArgument('origin', origin);
}

function textArgument(name: string, value: string): string {
  if (typeof value !== 'string') throw new LedgerError('invalid-argument', `The ${name} must be a string.`);
  return value;
}
