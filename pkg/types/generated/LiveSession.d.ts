import type { Amount } from "./Amount.js";
import type { Time } from "./Time.js";
/**
 * A session, with the usage of all its calls, whatever their day or model.
 */
export type LiveSession = {
    /**
     * The key of its row in reports.
     */
    key: string;
    /**
     * Devin's id, which is unique only within its origin.
     */
    sessionId: string;
    /**
     * As Devin shows it.
     */
    title: string | null;
    /**
     * Its project's key: the working directory, or else the title.
     */
    project: string;
    /**
     * The project's folder, with enough of its path to make it unique.
     */
    projectLabel: string;
    /**
     * The time of its latest call.
     */
    lastCallAt: Time | null;
    /**
     * The model of its latest call, compactors aside.
     */
    model: string;
    /**
     * All that the model was sent in that call. `null` if it records no tokens.
     */
    contextTokens: number | null;
    /**
     * The part of all its input that the cache served, from 0 to 1. `null` if it records none.
     */
    cacheHitRate: number | null;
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
