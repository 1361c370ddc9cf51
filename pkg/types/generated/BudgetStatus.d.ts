import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { Measure } from "./Measure.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { SessionBalance } from "./SessionBalance.js";
import type { Usage } from "./Usage.js";
/**
 * How much of one budget is used, and where it is heading.
 */
export type BudgetStatus = {
    /**
     * As it was given.
     */
    budget: Budget;
    /**
     * The unit of `limit`, `used`, `left` and `projected`.
     */
    measure: Measure;
    /**
     * The budget's `acu`, `usd` or `tokens`.
     */
    limit: Amount;
    /**
     * The first day, or `null` for an open end.
     */
    since: string | null;
    /**
     * The last day, or `null` for an open end.
     */
    until: string | null;
    /**
     * A forecast of `used` by the end of the last day, if the pace so far holds. `null` unless the days are running.
     */
    projected: Amount | null;
    /**
     * With `perSession`: each session, those that used most first.
     */
    sessions: Array<SessionBalance>;
    /**
     * All the usage that the budget covers.
     */
    usage: Usage;
    /**
     * What the dollars rest on.
     */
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
