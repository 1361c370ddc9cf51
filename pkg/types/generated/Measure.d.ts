/**
 * What a budget limits, or a comparison ranks by. `usd` is `costUsd` and `estimatedUsd` together.
 */
export type Measure = "usd" | "acu" | "tokens";
