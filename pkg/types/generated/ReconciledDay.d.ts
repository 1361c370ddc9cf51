import type { Amount } from "./Amount.js";
import type { LikelyCause } from "./LikelyCause.js";
/**
 * The billed and the local ACUs of one billing day.
 */
export type ReconciledDay = {
    /**
     * The billing day that starts at 08:00 UTC on this date.
     */
    date: string;
    /**
     * The ACUs billed for all products. `null` for a day that the file leaves out.
     */
    billedAcu: Amount | null;
    /**
     * The part billed as `terminal`, which is presumably the CLI.
     */
    terminalAcu: Amount | null;
    /**
     * `null` if there are calls and none records ACUs.
     */
    localAcu: Amount | null;
    localCalls: number;
    /**
     * Billed less local, if either is known.
     */
    remainderAcu: Amount | null;
    /**
     * `remainderAcu` in dollars, at that day's rate.
     */
    remainderUsd: Amount | null;
    /**
     * Their ACUs add up to the remainder.
     */
    causes: Array<LikelyCause>;
};
