import type { Amount } from "./Amount.js";
/**
 * The total usage and cost of some calls. An amount is `null` if no call has one.
 */
export type Usage = {
    /**
     * Model calls, each counted once.
     */
    calls: number;
    /**
     * How many sessions those calls are in.
     */
    sessions: number;
    /**
     * Fresh input: neither read from the cache nor written to it.
     */
    inputTokens: number;
    /**
     * What the models wrote.
     */
    outputTokens: number;
    /**
     * Input that the cache served.
     */
    cacheReadTokens: number;
    /**
     * Input that was written to the cache.
     */
    cacheCreationTokens: number;
    /**
     * The four counts, added.
     */
    totalTokens: number;
    /**
     * Agent Compute Units, as Devin recorded them.
     */
    acu: Amount | null;
    /**
     * As Devin wrote them. Their unit is unknown, so they are never priced.
     */
    credits: Amount | null;
    /**
     * ACUs at the user's rate.
     */
    costUsd: Amount | null;
    /**
     * An estimate, at token list prices, for the calls that record no ACUs. It is not included in `costUsd`.
     */
    estimatedUsd: Amount | null;
    /**
     * Calls with neither a cost nor an estimate.
     */
    unpricedCalls: number;
};
