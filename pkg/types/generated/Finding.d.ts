import type { FindingCause } from "./FindingCause.js";
import type { FindingKind } from "./FindingKind.js";
/**
 * One thing that made the session costly.
 */
export type Finding = {
    /**
     * What happened.
     */
    kind: FindingKind;
    /**
     * The index of the call that it points at.
     */
    call: number;
    /**
     * A position in that call's `toolCalls`.
     */
    toolCall: number | null;
    /**
     * The tool's name, if the finding is about one.
     */
    tool: string | null;
    /**
     * Why the cache was missed, or why the calls are off the main chain, if the data tells.
     */
    cause: FindingCause | null;
    /**
     * For a cache miss: the time since the call before.
     */
    idleSeconds: number | null;
    /**
     * How many tokens it accounts for.
     */
    tokens: number;
    /**
     * Of the session's tokens, from 0 to 1.
     */
    share: number;
    /**
     * Whether `tokens` was worked out from the recorded counts, and is not simply their sum.
     */
    attributed: boolean;
    /**
     * How many calls it covers.
     */
    calls: number;
    /**
     * One sentence. It names tools, models and subagents, and quotes no text.
     */
    message: string;
};
