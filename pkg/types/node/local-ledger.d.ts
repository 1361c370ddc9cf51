import { type ExplainOptions, type SearchOptions } from '../explain.js';
import type { Explanation, PromptMatches, Settings, Status, UsageSource } from '../generated/types.js';
import { Ledger, type LedgerOptions, type StatusOptions } from '../ledger.js';
import type { FileContent } from '../sources.js';
import { type Location } from './find.js';
import { type Progress } from './read.js';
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
/** A ledger that knows where its inputs are, so it can follow them, and `explain` needs only the session's id. */
export declare class LocalLedger extends Ledger {
    #private;
    /** Each place that was looked at. */
    readonly locations: Location[];
    /**
     * Looks at the same places again: reads what is new or has changed, and removes what is gone. That goes for the
     * config too, unless settings or prices have been given to this ledger.
     */
    refresh(): void;
    explain(sessionId: string, options?: ExplainOptions): Explanation;
    status(options?: StatusOptions): Status;
    /**
     * Saves the reading of the quota that the last `status` saw, if it is new. Devin overwrites its own, and estimates
     * need two or more.
     */
    keepQuota(): Promise<void>;
    configure(settings: Partial<Settings>): void;
    addAccountPrices(path: string, content: FileContent): boolean;
    searchPrompts(options: SearchOptions): PromptMatches;
}
export declare function readLedger(options?: ReadOptions): Promise<LocalLedger>;
