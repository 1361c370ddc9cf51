import type { Amount } from "./Amount.js";
/**
 * Current less previous. An amount is `null` where neither has one.
 */
export type UsageChange = {
    calls: number;
    inputTokens: number;
    outputTokens: number;
    cacheReadTokens: number;
    cacheCreationTokens: number;
    totalTokens: number;
    acu: Amount | null;
    credits: Amount | null;
    costUsd: Amount | null;
    estimatedUsd: Amount | null;
    unpricedCalls: number;
};
