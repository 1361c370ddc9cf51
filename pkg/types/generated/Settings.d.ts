import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { DatedRate } from "./DatedRate.js";
import type { Group } from "./Group.js";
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
     * By model id or family. They replace the account's prices and the list's.
     */
    prices: {
        [key in string]: TokenPrices;
    };
    /**
     * The limits that `budget` checks when it is given none.
     */
    budgets: Array<Budget>;
    /**
     * Clients, teams or cost centres. A session is in the first that matches it.
     */
    groups?: Array<Group>;
    /**
     * Whether to keep the calls of sessions that Devin deletes, and go on counting them. Only in Node.
     */
    archive?: boolean;
};
