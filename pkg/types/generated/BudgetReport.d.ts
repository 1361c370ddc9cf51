import type { BudgetStatus } from "./BudgetStatus.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { Time } from "./Time.js";
export type BudgetReport = {
    schema: 'devin-ledger.budget.v1';
    timezone: string;
    now: Time;
    /**
     * Whether any budget is exceeded.
     */
    over: boolean;
    budgets: Array<BudgetStatus>;
    diagnostics: Array<Diagnostic>;
};
