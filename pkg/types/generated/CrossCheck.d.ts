import type { Amount } from "./Amount.js";
/**
 * One of Devin's own totals, beside ours.
 */
export type CrossCheck = {
    /**
     * The session that the total is of.
     */
    sessionId: string;
    /**
     * The transcript, or the origin of the session.
     */
    path: string;
    /**
     * Where Devin wrote its total, such as `final_metrics.total_prompt_tokens`.
     */
    field: string;
    /**
     * Devin's total.
     */
    recorded: Amount;
    /**
     * The total of the calls that were read.
     */
    counted: Amount;
    /**
     * Whether the two are equal, apart from Devin's rounding of ACUs.
     */
    agrees: boolean;
};
