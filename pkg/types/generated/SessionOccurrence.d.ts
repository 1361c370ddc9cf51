import type { Amount } from "./Amount.js";
/**
 * What something cost in one session, and the step to look at there.
 */
export type SessionOccurrence = {
    /**
     * The key of the session's row.
     */
    session: string;
    /**
     * The session's title.
     */
    title: string | null;
    /**
     * The `index`, in the session's explanation, of the call that brought in its costliest instance.
     */
    call: number;
    /**
     * If that is a result: its position in the call's `toolCalls`.
     */
    toolCall: number | null;
    /**
     * Its tokens in the session.
     */
    totalTokens: number;
    /**
     * Their cost and their estimate, added.
     */
    usd: Amount | null;
    /**
     * Their ACUs. With a rate, those are part of `usd`.
     */
    acu: Amount | null;
};
