import type { Amount } from "./Amount.js";
import type { Time } from "./Time.js";
/**
 * A prompt, with the usage that it caused. Calls whose prompt is not known have a turn without one.
 */
export type Turn = {
    index: number;
    /**
     * The costliest is 0: by dollars, then ACUs, then tokens.
     */
    rank: number;
    time: Time | null;
    prompt: string | null;
    /**
     * Like every length: that of the whole text in characters, or `null` if it is not known.
     */
    promptLength: number | null;
    /**
     * Devin sent the prompt by itself, to keep the cache warm.
     */
    automatic: boolean;
    onMainChain: boolean | null;
    /**
     * The index of its first call.
     */
    firstCall: number | null;
    /**
     * Of the session's tokens, from 0 to 1.
     */
    share: number;
    calls: number;
    sessions: number;
    /**
     * Fresh input: what no cache served or stored.
     */
    inputTokens: number;
    outputTokens: number;
    cacheReadTokens: number;
    cacheCreationTokens: number;
    /**
     * The four counts, added.
     */
    totalTokens: number;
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
     * The calls that record no ACUs, at token list prices. It is no part of `costUsd`.
     */
    estimatedUsd: Amount | null;
    /**
     * Calls with neither a cost nor an estimate.
     */
    unpricedCalls: number;
};
