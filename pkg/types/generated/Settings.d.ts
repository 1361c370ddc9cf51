import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { DatedRate } from "./DatedRate.js";
import type { TokenPrices } from "./TokenPrices.js";
/**
 * The `devin` object of the config file.
 */
export type Settings = {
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
