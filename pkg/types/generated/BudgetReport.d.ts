import type { BudgetStatus } from "./BudgetStatus.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { Time } from "./Time.js";
/**
 * How much of each budget is used.
 */
export type BudgetReport = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.budget.v1';
    /**
     * The IANA zone of the budgets' days.
     */
    timezone: string;
    /**
     * The time that decided the current period.
     */
    now: Time;
    /**
     * Whether any budget is exceeded.
     */
    over: boolean;
    /**
     * One for each budget that was checked.
     */
    budgets: Array<BudgetStatus>;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
