import type { Amount } from "./Amount.js";
import type { DatedRate } from "./DatedRate.js";
import type { UnpricedModel } from "./UnpricedModel.js";
import type { WhatIf } from "./WhatIf.js";
/**
 * The rates and prices behind a report's dollars, and the calls that have none.
 */
export type PricingNotes = {
    /**
     * The dollars per ACU before the first of `rates`.
     */
    acuUsdRate: Amount | null;
    /**
     * The changes of rate, in order.
     */
    rates: Array<DatedRate>;
    /**
     * Calls that record ACUs, and have no rate for their day.
     */
    unratedCalls: number;
    /**
     * The calls behind `estimatedUsd`.
     */
    estimatedCalls: number;
    /**
     * Those of them whose prompt put them in a higher tier.
     */
    longPromptCalls: number;
    /**
     * The day of the newest list price. The list is second-hand, and ignores promotions and included quota.
     */
    listPricesDate: string;
    /**
     * The models that were estimated at list prices.
     */
    listPricedModels: Array<string>;
    /**
     * The file of the account's prices that Devin cached, if there is one.
     */
    accountPricesPath: string | null;
    /**
     * The day on which Devin fetched them.
     */
    accountPricesDate: string | null;
    /**
     * The models that were estimated at the account's prices.
     */
    accountPricedModels: Array<string>;
    /**
     * The models that were estimated at the prices in the settings.
     */
    ownPricedModels: Array<string>;
    /**
     * The models whose cache writes were estimated at their input price.
     */
    assumedCacheWriteModels: Array<string>;
    /**
     * The models with calls that could not be estimated.
     */
    unpricedModels: Array<UnpricedModel>;
    /**
     * Present with `asModel`. The dollars are then an estimate that assumes the same tokens.
     */
    whatIf?: WhatIf;
};
