import type { ReportOptions, Status, UsageEvent } from '../generated/types.js';
import { type StatusOptions } from '../ledger.js';
import { type LocalLedger, type ReadOptions } from './local-ledger.js';
export type WatchEvent = UsageEvent | {
    type: 'status';
    status: Status;
};
/** What to read, as for `readLedger`, and which calls to follow, as for a report. */
export interface WatchOptions extends Pick<ReadOptions, 'paths' | 'cache' | 'onProgress' | 'wasm'>, Omit<StatusOptions, 'now'>, Pick<ReportOptions, 'since' | 'until'> {
    /** Ends the iteration, with no error. */
    signal?: AbortSignal | undefined;
    /** Adds a `status` event after each `totals`, and every 20 seconds, and keeps the readings of the quota. */
    status?: boolean | undefined;
    /** A ledger of `readLedger`'s to keep up to date, in place of `paths`. You can ask it anything, and must dispose of it. */
    ledger?: LocalLedger | undefined;
    /** Is called at the start and after every change, even one that the filters leave out. */
    onChange?: ((ledger: LocalLedger) => void) | undefined;
}
/**
 * Yields the totals at the start and after every change, and before those each call that is new. Nothing is read or
 * queued while the caller is busy with an event, and no change is lost meanwhile.
 */
export declare function watchLedger(options?: WatchOptions): AsyncGenerator<WatchEvent, void, undefined>;
