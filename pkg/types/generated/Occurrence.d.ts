import type { Amount } from "./Amount.js";
import type { InheritedResult } from "./InheritedResult.js";
/**
 * One of the results, misses, branches or compactions that make up a finding.
 */
export type Occurrence = {
    /**
     * The index of the call where it happened. For an inherited result: the first call that sent it.
     */
    call: number;
    /**
     * A position in that call's `toolCalls`, if it is about one of their results.
     */
    toolCall: number | null;
    /**
     * Where the result is, if a fork inherited it.
     */
    inherited: InheritedResult | null;
    /**
     * How many tokens it accounts for.
     */
    tokens: number;
    /**
     * What they cost, as in a finding.
     */
    usd: Amount | null;
    /**
     * Their part of the ACUs.
     */
    acu: Amount | null;
};
