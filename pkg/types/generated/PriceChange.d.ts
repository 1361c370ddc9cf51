import type { Amount } from "./Amount.js";
import type { PriceTier } from "./PriceTier.js";
/**
 * A model's prices from one day on.
 */
export type PriceChange = {
    /**
     * The first day, as `YYYY-MM-DD`.
     */
    from: string;
    /**
     * What long prompts cost.
     */
    tiers?: Array<PriceTier>;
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
