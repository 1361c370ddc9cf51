import type { Amount } from "./Amount.js";
import type { CauseCode } from "./CauseCode.js";
/**
 * One likely reason for a difference between the bill and the local calls.
 */
export type LikelyCause = {
    code: CauseCode;
    /**
     * `null` if its size cannot be known.
     */
    acu: Amount | null;
    /**
     * How many local calls it is about.
     */
    calls: number;
    message: string;
};
