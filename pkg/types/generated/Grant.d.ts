import type { Amount } from "./Amount.js";
import type { Measure } from "./Measure.js";
import type { Time } from "./Time.js";
/**
 * An extra allowance on top of a budget's limit, for the period in which it was granted.
 */
export type Grant = {
    /**
     * When it was made.
     */
    grantedAt: Time;
    /**
     * The budget's name, or else its unit and what it covers.
     */
    budget: string;
    /**
     * The unit of `amount`.
     */
    measure: Measure;
    /**
     * How much more may be used.
     */
    amount: Amount;
    /**
     * The one session that may use it, if it is not for all.
     */
    sessionId: string | null;
};
