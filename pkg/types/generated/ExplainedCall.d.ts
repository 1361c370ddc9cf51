import type { Amount } from "./Amount.js";
import type { CallChain } from "./CallChain.js";
import type { ExplainedToolCall } from "./ExplainedToolCall.js";
import type { PrecedingMessage } from "./PrecedingMessage.js";
import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
export type ExplainedCall = {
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
    time: Time | null;
    model: string;
    source: Source;
    /**
     * All that the model was sent: fresh input, cache writes and cache reads.
     */
    contextTokens: number;
    onMainChain: boolean | null;
    chain: CallChain | null;
    /**
     * The profile of its subagent.
     */
    subagent: string | null;
    /**
     * What entered the context just before it, apart from prompts and tool results.
     */
    preceding: Array<PrecedingMessage>;
    message: string | null;
    messageLength: number | null;
    reasoning: string | null;
    reasoningLength: number | null;
    toolCalls: Array<ExplainedToolCall>;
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
