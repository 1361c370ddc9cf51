import type { Amount } from "./Amount.js";
/**
 * What is used and left of a limit.
 */
export type Balance = {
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
