import type { Amount } from "./Amount.js";
import type { DatedRate } from "./DatedRate.js";
import type { UnpricedModel } from "./UnpricedModel.js";
export type PricingNotes = {
    /**
     * The dollars per ACU before the first of `rates`.
     */
    acuUsdRate: Amount | null;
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
     * The day of the newest list price. The list is second-hand, and ignores promotions and included quota.
     */
    listPricesDate: string;
    /**
     * The models that were estimated at list prices.
     */
    listPricedModels: Array<string>;
    /**
     * The models that were estimated at the prices in the settings.
     */
    ownPricedModels: Array<string>;
    /**
     * The models whose cache writes were estimated at their input price.
     */
    assumedCacheWriteModels: Array<string>;
    unpricedModels: Array<UnpricedModel>;
};
