import type { Amount } from "./Amount.js";
import type { Period } from "./Period.js";
/**
 * A limit on usage: exactly one of `acu`, `usd` and `tokens`.
 */
export type Budget = {
    name?: string;
    acu?: Amount;
    usd?: Amount;
    tokens?: Amount;
    /**
     * The limit is for the current one of these. Default: `month`, unless `since` or `until` is given.
     */
    period?: Period;
    since?: string;
    until?: string;
    project?: string;
    model?: string;
    person?: string;
    /**
     * Whether the limit is for each session by itself.
     */
    perSession?: boolean;
    /**
     * Whether the runner refuses to start Devin once it is spent.
     */
    enforce?: boolean;
};
