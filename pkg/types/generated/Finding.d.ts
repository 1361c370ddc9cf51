import type { Amount } from "./Amount.js";
import type { FindingCause } from "./FindingCause.js";
import type { FindingKind } from "./FindingKind.js";
import type { InheritedResult } from "./InheritedResult.js";
import type { Occurrence } from "./Occurrence.js";
/**
 * One cause of the session's cost, with every time that it happened.
 */
export type Finding = {
    /**
     * What happened.
     */
    kind: FindingKind;
    /**
     * The `call` of its costliest occurrence.
     */
    call: number;
    /**
     * The `toolCall` of its costliest occurrence.
     */
    toolCall: number | null;
    /**
     * The `inherited` of its costliest occurrence.
     */
    inherited: InheritedResult | null;
    /**
     * The tool's name, if the finding is about one.
     */
    tool: string | null;
    /**
     * Why the cache was missed, or why the calls are off the main chain, if the data tells.
     */
    cause: FindingCause | null;
    /**
     * For a cache miss: the time between `call` and the call before.
     */
    idleSeconds: number | null;
    /**
     * How many tokens it accounts for.
     */
    tokens: number;
    /**
     * Its share of the session's tokens, from 0 to 1.
     */
    share: number;
    /**
     * What those tokens cost: ACUs at the user's rate, and the estimate for calls that record none, added.
     */
    usd: Amount | null;
    /**
     * Their part of the ACUs of the calls that they were in.
     */
    acu: Amount | null;
    /**
     * Its share of the session's dollars, or of its ACUs if they have no rate, from 0 to 1.
     */
    costShare: number | null;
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
    /**
     * Costliest first. They add up to the finding.
     */
    occurrences: Array<Occurrence>;
};
