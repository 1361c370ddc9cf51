import type { Amount } from "./Amount.js";
/**
 * The dollars per ACU from one day on.
 */
export type DatedRate = {
    /**
     * The first day, as `YYYY-MM-DD`.
     */
    from: string;
    /**
     * Dollars per ACU.
     */
    acuUsdRate: Amount;
};
