import { type ExplainOptions } from '../explain.js';
import type { Explanation, UsageSource } from '../generated/types.js';
import { Ledger, type LedgerOptions } from '../ledger.js';
import { type Location } from './find.js';
import { type Progress } from './read.js';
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
declare class LocalLedger extends Ledger {
    #private;
    /** Each place that was looked at. */
    readonly locations: Location[];
    /** Looks at the same places again: reads what is new or has changed, and removes what is gone. */
    refresh(): void;
    explain(sessionId: string, options?: ExplainOptions): Explanation;
}
export declare function readLedger(options?: ReadOptions): Promise<LocalLedger>;
