import type { CountingOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
export interface AlertOptions extends CountingOptions {
    /** Whether to wait for each command to end, and so to hear if it fails. Default: true. */
    waits?: boolean | undefined;
}
/**
 * Runs each budget's `notify` command for the thresholds that it has reached and not yet told of, whichever process
 * comes to it first. Resolves with what went wrong, in words.
 */
export declare function sendAlerts(ledger: Ledger, { waits, ...options }?: AlertOptions): Promise<string[]>;
