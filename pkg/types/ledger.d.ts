import { type ExplainOptions, type SearchOptions } from './explain.js';
import type { AdviceReport, BranchDetail, BudgetOptions, BudgetReport, By, CallDetail, CauseDetail, CompareOptions, Comparison, Diagnostic, Explanation, ExportOptions, InputKind, InputSummary, Inspection, LineFormat, PersonDetail, PromptMatches, ReconcileOptions, Reconciliation, Report, ReportOptions, Row, SessionDetail, Settings, Status, SubjectDetail, TeamExport, ToolDetail } from './generated/types.js';
import { type Rows } from './rows.js';
import { type DatabaseFiles, type FileContent, type LiveDatabase, type WasmSource } from './sources.js';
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
declare const NOT_FOR_A_STATUS: readonly ['by', 'splitBy', 'flattenParts', 'sort', 'order', 'limit', 'since', 'until'];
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
export type ReportBy<B extends By> = Omit<Report, 'rows'> & {
    rows: RowBy<B>[];
};
/** Collects Devin's files, and answers questions about them. It does no I/O, and keeps no message text. */
export declare class Ledger {
    #private;
    /** Adds a file of any kind, which is told from its content. Returns that kind, or `null` if it was of no use. */
    addFile(path: string, content: FileContent, options?: AddOptions): InputKind | null;
    /** Adds a `sessions.db` of any size, which is read page by page. */
    addDatabase(path: string, database: DatabaseFiles | LiveDatabase, options?: AddOptions): InputKind | null;
    /** Adds rows of the `sessions` table. */
    addSessionRows(rows: Rows, options?: AddOptions): void;
    /** Adds rows of the `message_nodes` table. */
    addMessageRows(rows: Rows, options?: AddOptions): void;
    /** Removes an input that `inputs()` lists, from one origin or else from all. Returns whether there was one. */
    remove(path: string, options?: Pick<AddOptions, 'origin'>): boolean;
    /** Adds a diagnostic of the caller's own to every report. */
    note(diagnostic: Diagnostic): void;
    /** Replaces all the settings, which are those of the config file's `devin` object. A bad value throws. */
    configure(settings: Partial<Settings>): void;
    /**
     * Adds the account's own token prices, from the `model_configs_v5.<digest>.bin` that Devin caches. Of several, the one
     * fetched last is used. Returns whether it could be read; if not, reports have a warning.
     */
    addAccountPrices(path: string, content: FileContent): boolean;
    /**
     * Adds readings of the quota, for `status`: the `user_status.<digest>.bin` that Devin caches, or the `quota.json` in
     * which earlier ones are kept. Returns whether it could be read; if not, a status has a warning.
     */
    addQuota(path: string, content: FileContent): boolean;
    /** The settings in force. */
    settings(): Settings;
    /** The models that have token prices, which `asModel` takes. */
    pricedModels(): string[];
    report<B extends By = 'day'>(options?: ReportOptions & {
        by?: B;
    }): ReportBy<B>;
    /** Yields a report's rows as CSV or JSON lines, in pieces of whole lines. Returns the report without its rows. */
    lines(format: LineFormat, options?: ReportOptions): Generator<string, Report>;
    /** The few changes that would have saved the most in the calls that the filters select. */
    advice(options?: Omit<ReportOptions, 'by' | 'splitBy' | 'flattenParts' | 'sort' | 'order'>): AdviceReport;
    /** What is used and left of one budget, or of each in the settings. */
    budget(options?: BudgetOptions): BudgetReport;
    /** Where things stand now: today, the newest session, the burn rate, the budgets and the quota. */
    status(options?: StatusOptions): Status;
    /** This period against the one before it, or two given ranges. */
    compare(options?: CompareOptions): Comparison;
    /** Local ACUs by billing day, beside a saved answer of Cognition's daily consumption API. */
    reconcile(path: string, consumption: FileContent, options?: ReconcileOptions): Reconciliation;
    /** The calls as a file to share, with no text in it. Given an earlier export, it holds that one's calls too. */
    export(options: ExportOptions, earlier?: {
        path: string;
        content: FileContent;
    }): TeamExport;
    /** Explains one session's cost. The ledger keeps no text, so pass that session's inputs again. */
    explain(sessionId: string, options?: ExplainOptions): Explanation;
    /** Finds the sessions with a prompt that contains `search`. Pass their inputs again, as for `explain`. */
    searchPrompts(options: SearchOptions): PromptMatches;
    /** What each input turned out to be. */
    inputs(): InputSummary[];
    /** The inputs, and Devin's own totals beside ours. */
    inspect(): Inspection;
    /** Frees the ledger's memory at once. */
    dispose(): void;
}
export declare function createLedger(options?: LedgerOptions): Promise<Ledger>;
export {};
