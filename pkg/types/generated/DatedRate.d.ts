import type { Amount } from "./Amount.js";
/**
 * The dollars per ACU from one day on.
 */
export type DatedRate = {
    from: string;
    acuUsdRate: Amount;
};
