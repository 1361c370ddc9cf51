import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { Grant } from "./Grant.js";
import type { Measure } from "./Measure.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { RunOut } from "./RunOut.js";
import type { SessionBalance } from "./SessionBalance.js";
import type { Usage } from "./Usage.js";
/**
 * A budget that covers today. With `perSession`, its balance and its `sessions` are those of the newest session alone.
 */
export type LiveBudget = {
    /**
     * `used`, as a percentage of the limit and what was granted.
     */
    usedPercent: Amount | null;
    /**
     * `null` if it is spent, or would last to the end of its last day.
     */
    runsOut: RunOut | null;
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
     * How `atMost` counts the unmeasured calls, or why it cannot, with the remedy. `null` if there are none.
     */
    bound: string | null;
    /**
     * What `budget allow` has added in these days.
     */
    grants: Array<Grant>;
    /**
     * A forecast of `used` by the end of the last day, at the pace so far. `null` with `perSession`, with an open end,
     * or if today is outside the budget's days.
     */
    projected: Amount | null;
    /**
     * With `perSession`: each session, those that have least left first.
     */
    sessions: Array<SessionBalance>;
    /**
     * All the usage that the budget covers.
     */
    usage: Usage;
    /**
     * Which rates and prices the dollar figures use.
     */
    pricing: PricingNotes;
    /**
     * `null` if there are calls and none has a figure in the measure.
     */
    used: Amount | null;
    /**
     * What is left of the limit plus `granted`. Negative when over.
     */
    left: Amount | null;
    /**
     * Whether `left` is negative.
     */
    over: boolean;
    /**
     * Calls that have no figure in the measure. With any, `used` is a lower bound.
     */
    unmeasuredCalls: number;
    /**
     * `used`, plus an upper bound for the unmeasured calls. `null` if they have no bound. Enforcement uses this.
     */
    atMost: Amount | null;
    /**
     * What `budget allow` adds to the limit. Another session's grant counts only as far as that session has used it.
     */
    granted: Amount;
    /**
     * Whether it is enforced, and is spent or cannot be counted.
     */
    blocks: boolean;
};
