import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { Measure } from "./Measure.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { SessionBalance } from "./SessionBalance.js";
import type { Usage } from "./Usage.js";
export type BudgetStatus = {
    /**
     * As it was given.
     */
    budget: Budget;
    measure: Measure;
    limit: Amount;
    /**
     * The first day, or `null` for an open end.
     */
    since: string | null;
    until: string | null;
    /**
     * Not a fact: `used` by the end of the last day, if the pace so far holds. Only days still running have one.
     */
    projected: Amount | null;
    /**
     * With `perSession`: each session, those that used most first.
     */
    sessions: Array<SessionBalance>;
    usage: Usage;
    pricing: PricingNotes;
    /**
     * `null` if there are calls and none has a figure in the measure.
     */
    used: Amount | null;
    /**
     * Negative when over.
     */
    left: Amount | null;
    over: boolean;
    /**
     * Calls that have no figure in the measure. With any, `used` is a lower bound.
     */
    unmeasuredCalls: number;
};
