import type { Amount } from "./Amount.js";
/**
 * The prices of a whole request whose prompt is long.
 */
export type PriceTier = {
    /**
     * It applies to a prompt of more tokens than this, fresh and cached together.
     */
    above: number;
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
