import type { Amount } from "./Amount.js";
/**
 * A model's prices, in dollars per million tokens. One that is absent is unknown, and 0 is free.
 */
export type TokenPrices = {
    input?: Amount;
    output?: Amount;
    cacheRead?: Amount;
    /**
     * Default: the input price.
     */
    cacheWrite?: Amount;
};
