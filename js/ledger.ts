import { askCore, callCore, core, loadCore } from './core.js';
import { LedgerError, refuseUnknownOptions } from './errors.js';
import { type ExplainOptions, explainSession } from './explain.js';
import type {
  BudgetOptions,
  BudgetReport,
  By,
  CallDetail,
  CompareOptions,
  Comparison,
  CountingOptions,
  Diagnostic,
  Explanation,
  ExportOptions,
  InputKind,
  InputSummary,
  Inspection,
  LineFormat,
  ReconcileOptions,
  Reconciliation,
  Report,
  ReportOptions,
  Row,
  SessionDetail,
  Settings,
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
}

export interface AddOptions {
  /** The `cli/` folder that the input is from. Session ids are unique only within an origin. Exports name their own. */
  origin?: string | undefined;
}

interface Details {
  session: SessionDetail;
  tool: ToolDetail;
  call: CallDetail;
}

/** A row of a report that is grouped by `B`. */
export type RowBy<B extends By> = B extends keyof Details ? Row & Details[B] : Row;
export type ReportBy<B extends By> = Omit<Report, 'rows'> & { rows: RowBy<B>[] };

/** Collects Devin's files, and answers questions about them. It does no I/O, and keeps no message text. */
export class Ledger {
  #core: core.CoreLedger | undefined = new core.CoreLedger();

  /** @internal */
  get core(): core.CoreLedger {
    if (!this.#core) throw new LedgerError('disposed', 'This ledger has been disposed of. Create another.');
    return this.#core;
  }

  /** Adds a file of any kind, which is told from its content. Returns that kind, or `null` if it was of no use. */
  addFile(path: string, content: FileContent, options: AddOptions = {}): InputKind | null {
    return this.#add(() => core.CoreFacts.ofFile(textArgument('path', path), toByteSource(content), false), options);
  }

  /** Adds a `sessions.db` of any size, which is read page by page. */
  addDatabase(path: string, database: DatabaseFiles | LiveDatabase, options: AddOptions = {}): InputKind | null {
    const read = () => core.CoreFacts.ofDatabase(textArgument('path', path), toHostDatabase(database), false);
    return this.#add(read, options);
  }

  /** Adds rows of the `sessions` table. */
  addSessionRows(rows: Rows, options: AddOptions = {}): void {
    this.#add(() => core.CoreFacts.ofSessionRows(rowsAsJson(rows)), options);
  }

  /** Adds rows of the `message_nodes` table. */
  addMessageRows(rows: Rows, options: AddOptions = {}): void {
    this.#add(() => core.CoreFacts.ofMessageRows(rowsAsJson(rows)), options);
  }

  /** Adds a diagnostic of the caller's own to every report. */
  note(diagnostic: Diagnostic): void {
    callCore(() => this.core.note(diagnostic));
  }

  /** Replaces all the settings, which are those of the config file's `devin` object. A bad value throws. */
  configure(settings: Partial<Settings>): void {
    callCore(() => this.core.useSettings(settings));
  }

  /** The settings in force. */
  settings(): Settings {
    return askCore(() => this.core.settings());
  }

  report<B extends By = 'day'>(options: ReportOptions & { by?: B } = {}): ReportBy<B> {
    return askCore(() => this.core.report(inSystemZone(options)));
  }

  /** Yields a report's rows as CSV or JSON lines, in pieces of whole lines. Returns the report without its rows. */
  *lines(format: LineFormat, options: ReportOptions = {}): Generator<string, Report> {
    const lines = callCore(() => this.core.lines(format, inSystemZone(options)));
    try {
      for (let chunk = lines.nextChunk(); chunk !== undefined; chunk = lines.nextChunk()) yield chunk;
      return askCore(() => lines.summary());
    } finally {
      lines.free();
    }
  }

  /** What is used and left of one budget, or of each in the settings. */
  budget(options: BudgetOptions = {}): BudgetReport {
    return askCore(() => this.core.budget(atThisMoment(options)));
  }

  /** This period against the one before it, or two given ranges. */
  compare(options: CompareOptions = {}): Comparison {
    return askCore(() => this.core.compare(atThisMoment(options)));
  }

  /** Local ACUs by billing day, beside a saved answer of Cognition's daily consumption API. */
  reconcile(path: string, consumption: FileContent, options: ReconcileOptions = {}): Reconciliation {
    return askCore(() => this.core.reconcile(textArgument('path', path), toByteSource(consumption), options));
  }

  /** The calls as a file to share, with no text in it. Given an earlier export, it holds that one's calls too. */
  export(options: ExportOptions, earlier?: { path: string; content: FileContent }): TeamExport {
    const [path, content] = earlier ? [textArgument('path', earlier.path), toByteSource(earlier.content)] : [''];
    return askCore(() => this.core.export(inSystemZone(options), path, content));
  }

  /** Says why one session cost what it did. The ledger keeps no text, so that session's inputs come again. */
  explain(sessionId: string, options: ExplainOptions = {}): Explanation {
    return explainSession(this, sessionId, options);
  }

  /** What each input turned out to be. */
  inputs(): InputSummary[] {
    return askCore(() => this.core.inputs());
  }

  /** The inputs, and Devin's own totals beside ours. */
  inspect(): Inspection {
    return askCore(() => this.core.inspect());
  }

  /** Frees the ledger's memory at once. */
  dispose(): void {
    this.#core?.free();
    this.#core = undefined;
  }

  #add(read: () => core.CoreFacts, options: AddOptions): InputKind | null {
    refuseUnknownOptions(options, ['origin']);
    const origin = options.origin == null ? undefined : textArgument('origin', options.origin);
    const ledger = this.core;
    return askCore(() => ledger.add(read(), origin));
  }
}

export async function createLedger(options: LedgerOptions = {}): Promise<Ledger> {
  refuseUnknownOptions(options, ['wasm']);
  await loadCore(options.wasm);
  return new Ledger();
}

/** The core has no environment, so the host tells it the system's time zone. */
export function inSystemZone<Options extends { timezone?: string | undefined }>(options: Options): Options {
  if (typeof options !== 'object' || options === null) {
    throw new LedgerError('invalid-option', "Options must be an object, such as { by: 'day' }.");
  }
  return { ...options, timezone: options.timezone ?? systemZone() };
}

/** Nor has it a clock. */
export function atThisMoment(options: CountingOptions): CountingOptions {
  return { ...inSystemZone(options), now: options.now ?? new Date().toISOString() };
}

function systemZone(): string {
  const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return !zone || zone === 'Etc/Unknown' ? 'UTC' : zone;
}

function textArgument(name: string, value: string): string {
  if (typeof value !== 'string') throw new LedgerError('invalid-argument', `The ${name} must be a string.`);
  return value;
}
