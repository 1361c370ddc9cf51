import type { Amount } from "./Amount.js";
/**
 * What one session has used of a limit that is for each session.
 */
export type SessionBalance = {
    key: string;
    title: string | null;
    /**
     * The part of a dollar figure that is an estimate.
     */
    estimatedUsd: Amount | null;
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
