import type { Amount } from "./Amount.js";
import type { CallChain } from "./CallChain.js";
import type { CauseTokens } from "./CauseTokens.js";
import type { ExplainedToolCall } from "./ExplainedToolCall.js";
import type { PrecedingMessage } from "./PrecedingMessage.js";
import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
/**
 * One model call, with what it was sent and what it answered. Texts are cut to `textLimit`.
 */
export type ExplainedCall = {
    /**
     * Its position in time order, from 0. `top` does not change it.
     */
    index: number;
    /**
     * The costliest is 0: by dollars, then ACUs, then tokens.
     */
    rank: number;
    /**
     * Its key in the report of calls.
     */
    id: string;
    /**
     * The index of its turn.
     */
    turn: number;
    /**
     * The index of the earlier call whose whole context this one sends again, if that is one of the session's own.
     */
    continues: number | null;
    /**
     * When it was made, or `null` if that is not known.
     */
    time: Time | null;
    /**
     * The id of the model that answered.
     */
    model: string;
    /**
     * The most trusted place that it was found in.
     */
    source: Source;
    /**
     * All that the model was sent: fresh input, cache writes and cache reads.
     */
    contextTokens: number;
    /**
     * What the context held, with the causes in the same order in every call. It adds up to `contextTokens`.
     */
    contextByCause: Array<CauseTokens>;
    /**
     * The tokens of context that the previous call had also sent, but that this one did not read from the cache.
     */
    cacheMissTokens: number;
    /**
     * Whether `chain` is `main` or `compacted`, or `null` if that is not known.
     */
    onMainChain: boolean | null;
    /**
     * The part of the session that it is in, or `null` if that is not known.
     */
    chain: CallChain | null;
    /**
     * The profile of its subagent.
     */
    subagent: string | null;
    /**
     * What entered the context just before it, apart from prompts and tool results.
     */
    preceding: Array<PrecedingMessage>;
    /**
     * The model's reply.
     */
    message: string | null;
    /**
     * The whole reply's length in characters.
     */
    messageLength: number | null;
    /**
     * The model's reasoning, if Devin stored it.
     */
    reasoning: string | null;
    /**
     * The whole reasoning's length in characters.
     */
    reasoningLength: number | null;
    /**
     * The tools that the reply called, in order.
     */
    toolCalls: Array<ExplainedToolCall>;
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
