import type { Amount } from "./Amount.js";
/**
 * One of Devin's own totals, beside ours.
 */
export type CrossCheck = {
    sessionId: string;
    /**
     * The transcript, or the origin of the session.
     */
    path: string;
    /**
     * Where Devin wrote its total, such as `final_metrics.total_prompt_tokens`.
     */
    field: string;
    recorded: Amount;
    counted: Amount;
    agrees: boolean;
};
