import type { Amount } from "./Amount.js";
/**
 * The model that calls were repriced at, and the figure to compare the result with.
 */
export type WhatIf = {
    /**
     * Its id.
     */
    model: string;
    /**
     * The repriced calls at their own models' token prices, whether or not they record ACUs.
     */
    ownPricesUsd: Amount | null;
    /**
     * The repriced calls that `ownPricesUsd` leaves out, since their own models have no prices.
     */
    callsWithoutOwnPrices: number;
};
