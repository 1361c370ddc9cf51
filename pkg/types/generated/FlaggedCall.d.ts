import type { CallFlag } from "./CallFlag.js";
import type { CallRow } from "./CallRow.js";
/**
 * A call, and what is wrong with it.
 */
export type FlaggedCall = {
    /**
     * Its row in the report by call.
     */
    call: CallRow;
    /**
     * All that the model was sent.
     */
    contextTokens: number;
    /**
     * Empty for most calls.
     */
    flags: Array<CallFlag>;
};
