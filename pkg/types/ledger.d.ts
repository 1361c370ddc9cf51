import { type ExplainOptions } from './explain.js';
import type { BudgetOptions, BudgetReport, By, CallDetail, CompareOptions, Comparison, Diagnostic, Explanation, ExportOptions, InputKind, InputSummary, Inspection, LineFormat, ReconcileOptions, Reconciliation, Report, ReportOptions, Row, SessionDetail, Settings, TeamExport, ToolDetail } from './generated/types.js';
import { type Rows } from './rows.js';
import { type DatabaseFiles, type FileContent, type LiveDatabase, type WasmSource } from './sources.js';
export interface LedgerOptions {
    /** Default: the file beside the library. It is loaded once, by the first ledger. */
    wasm?: WasmSource | undefined;
}
export interface AddOptions {
    /** The `cli/` folder that the input is from. Session ids are unique only within an origin. Exports name their own. */
    origin?: string | undefined;
    /** Takes the place of whatever was added under the same path and origin. Default: false, and both count. */
    replace?: boolean | undefined;
}
interface Details {
    session: SessionDetail;
    tool: ToolDetail;
    call: CallDetail;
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
    /** The settings in force. */
    settings(): Settings;
    report<B extends By = 'day'>(options?: ReportOptions & {
        by?: B;
    }): ReportBy<B>;
    /** Yields a report's rows as CSV or JSON lines, in pieces of whole lines. Returns the report without its rows. */
    lines(format: LineFormat, options?: ReportOptions): Generator<string, Report>;
    /** What is used and left of one budget, or of each in the settings. */
    budget(options?: BudgetOptions): BudgetReport;
    /** This period against the one before it, or two given ranges. */
    compare(options?: CompareOptions): Comparison;
    /** Local ACUs by billing day, beside a saved answer of Cognition's daily consumption API. */
    reconcile(path: string, consumption: FileContent, options?: ReconcileOptions): Reconciliation;
    /** The calls as a file to share, with no text in it. Given an earlier export, it holds that one's calls too. */
    export(options: ExportOptions, earlier?: {
        path: string;
        content: FileContent;
    }): TeamExport;
    /** Says why one session cost what it did. The ledger keeps no text, so that session's inputs come again. */
    explain(sessionId: string, options?: ExplainOptions): Explanation;
    /** What each input turned out to be. */
    inputs(): InputSummary[];
    /** The inputs, and Devin's own totals beside ours. */
    inspect(): Inspection;
    /** Frees the ledger's memory at once. */
    dispose(): void;
}
export declare function createLedger(options?: LedgerOptions): Promise<Ledger>;
export {};
