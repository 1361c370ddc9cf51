import type { Diagnostic } from "./Diagnostic.js";
import type { Reconciled } from "./Reconciled.js";
import type { ReconciledDay } from "./ReconciledDay.js";
export type Reconciliation = {
    schema: 'devin-ledger.reconcile.v1';
    days: Array<ReconciledDay>;
    totals: Reconciled;
    diagnostics: Array<Diagnostic>;
};
