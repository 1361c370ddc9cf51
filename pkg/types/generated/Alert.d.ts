import type { Amount } from "./Amount.js";
import type { Budget } from "./Budget.js";
import type { Measure } from "./Measure.js";
import type { Time } from "./Time.js";
/**
 * What a budget's `notify` command gets on its stdin, beside a `message`.
 */
export type Alert = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.alert.v1';
    /**
     * When it was noticed.
     */
    now: Time;
    /**
     * The percentage of the limit that was reached.
     */
    threshold: Amount;
    /**
     * The budget, as it is saved in the config.
     */
    budget: Budget;
    /**
     * The unit of `limit` and `used`.
     */
    measure: Measure;
    /**
     * The budget's `acu`, `usd` or `tokens`.
     */
    limit: Amount;
    /**
     * The first day, or `null` for an open end.
     */
    since: string | null;
    /**
     * The last day, or `null` for an open end.
     */
    until: string | null;
    /**
     * With `perSession`, the session's key.
     */
    session: string | null;
    /**
     * With `perSession`, the session's title.
     */
    title: string | null;
    /**
     * `null` if there are calls and none has a figure in the measure.
     */
    used: Amount | null;
    /**
     * What is left of the limit plus `granted`. Negative when over.
     */
    left: Amount | null;
    /**
     * Whether `left` is negative.
     */
    over: boolean;
    /**
     * Calls that have no figure in the measure. With any, `used` is a lower bound.
     */
    unmeasuredCalls: number;
    /**
     * `used`, plus an upper bound for the unmeasured calls. `null` if they have no bound. Enforcement uses this.
     */
    atMost: Amount | null;
    /**
     * What `budget allow` adds to the limit. Another session's grant counts only as far as that session has used it.
     */
    granted: Amount;
    /**
     * Whether it is enforced, and is spent or cannot be counted.
     */
    blocks: boolean;
};
