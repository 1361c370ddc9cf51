import type { AdviceKind } from "./AdviceKind.js";
import type { Amount } from "./Amount.js";
import type { SessionOccurrence } from "./SessionOccurrence.js";
/**
 * One change, and what it would have saved.
 */
export type Advice = {
    /**
     * What sort of waste it is.
     */
    kind: AdviceKind;
    /**
     * The command, file, tool or server, or else the first few of `names`.
     */
    subject: string;
    /**
     * The skills, tools or models that it is about, costliest first.
     */
    names: Array<string>;
    /**
     * Dollars of cost and estimate together, or `null` without a rate or prices. It is an estimate either way.
     */
    savingUsd: Amount | null;
    /**
     * The saving in calls that record ACUs. With a rate, it is part of `savingUsd`.
     */
    savingAcu: Amount | null;
    /**
     * The tokens that would not have been sent or, for a cache miss, would have been read from the cache.
     */
    savingTokens: number;
    /**
     * The saving's share of the selection's dollars, or else of its ACUs or tokens, from 0 to 1.
     */
    share: number;
    /**
     * The keys of the sessions that show it, largest saving first.
     */
    sessions: Array<string>;
    /**
     * The first ten of those, each with its saving and the step to look at.
     */
    occurrences: Array<SessionOccurrence>;
    /**
     * The change, in a few words.
     */
    title: string;
    /**
     * What happened.
     */
    message: string;
    /**
     * What to do about it.
     */
    action: string;
    /**
     * What the estimate of the saving assumes.
     */
    assumption: string;
};
