import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { DatedRate } from "./DatedRate.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { TokenPrices } from "./TokenPrices.js";
/**
 * The settings in force.
 */
export type Config = {
    /**
     * The file that the rate is from.
     */
    ratePath: string | null;
    /**
     * What is wrong in the files.
     */
    diagnostics: Array<Diagnostic>;
    /**
     * Dollars per ACU, before the first of `rates`.
     */
    acuUsdRate: Amount | null;
    /**
     * Each prices the calls from its day on.
     */
    rates: Array<DatedRate>;
    /**
     * The day of the month, 1 to 31, on which a billing cycle starts. Default: 1.
     */
    cycleStartDay: number | null;
    /**
     * By exact model id. They replace the list prices.
     */
    prices: {
        [key in string]: TokenPrices;
    };
    budgets: Array<Budget>;
};
