import type { Diagnostic } from "./Diagnostic.js";
import type { Reconciled } from "./Reconciled.js";
import type { ReconciledDay } from "./ReconciledDay.js";
/**
 * Local ACUs by billing day, beside what Cognition says was consumed.
 */
export type Reconciliation = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.reconcile.v1';
    /**
     * The days that are billed or have local calls, in order.
     */
    days: Array<ReconciledDay>;
    /**
     * All those days, added.
     */
    totals: Reconciled;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
