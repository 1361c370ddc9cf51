import type { Amount } from "./Amount.js";
import type { PriceChange } from "./PriceChange.js";
import type { PriceTier } from "./PriceTier.js";
/**
 * A model's prices, in dollars per million tokens. One that is absent is unknown, and 0 is free.
 */
export type TokenPrices = {
    /**
     * What long prompts cost before the first of `changes`.
     */
    tiers?: Array<PriceTier>;
    /**
     * Each replaces all the prices and tiers from its day on. With no base prices, the first covers earlier days too.
     */
    changes?: Array<PriceChange>;
    /**
     * For fresh input.
     */
    input?: Amount;
    /**
     * For output.
     */
    output?: Amount;
    /**
     * For input that the cache served.
     */
    cacheRead?: Amount;
    /**
     * For input that the cache stored. Default: the input price.
     */
    cacheWrite?: Amount;
};
