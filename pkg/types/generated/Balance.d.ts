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
     * Negative when over.
     */
    left: Amount | null;
    over: boolean;
    /**
     * Calls that have no figure in the measure. With any, `used` is a lower bound.
     */
    unmeasuredCalls: number;
};
