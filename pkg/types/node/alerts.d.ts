import type { CountingOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
export interface AlertOptions extends CountingOptions {
    /** Whether to wait for each command to end, and so to hear if it fails. Default: true. */
    waits?: boolean | undefined;
}
/**
 * Runs each budget's `notify` command once for each newly reached threshold, even across processes. Resolves with the
 * error messages.
 */
export declare function sendAlerts(ledger: Ledger, { waits, ...options }?: AlertOptions): Promise<string[]>;
