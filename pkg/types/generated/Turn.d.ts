import type { Amount } from "./Amount.js";
import type { Time } from "./Time.js";
/**
 * A prompt, with the usage that it caused. Calls whose prompt is not known have a turn without one.
 */
export type Turn = {
    /**
     * Its position in time order, from 0. `top` does not change it.
     */
    index: number;
    /**
     * The costliest is 0: by dollars, then ACUs, then tokens.
     */
    rank: number;
    /**
     * When the prompt was sent, or else the time of its first call.
     */
    time: Time | null;
    /**
     * The prompt's text, cut to `textLimit`.
     */
    prompt: string | null;
    /**
     * The whole prompt's length in characters, or `null` if it is not known.
     */
    promptLength: number | null;
    /**
     * Devin sent the prompt by itself, to keep the cache warm.
     */
    automatic: boolean;
    /**
     * Whether it is part of the conversation that the user sees, or `null` if that is not known.
     */
    onMainChain: boolean | null;
    /**
     * The index of its first call.
     */
    firstCall: number | null;
    /**
     * Its share of the session's tokens, from 0 to 1.
     */
    share: number;
    /**
     * Its share of the session's dollars, or of its ACUs if they have no rate, from 0 to 1.
     */
    costShare: number | null;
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
