import type { AnyOf } from "./AnyOf.js";
import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * Which billing days and which local calls to compare with the bill.
 */
export type ReconcileOptions = {
    /**
     * The first billing day. Default: the first in the file.
     */
    since?: string;
    /**
     * Default: the last in the file.
     */
    until?: string;
    /**
     * The ISO 8601 time that `today` and `7d` go by. The library's default is the clock's.
     */
    now?: Time;
    /**
     * Counts only this person's calls, to compare one user's bill with a team's exports.
     */
    person?: string;
    /**
     * Several values of `person`, any of which may match.
     */
    people?: AnyOf;
    /**
     * Dollars per ACU, in place of all the rates of the settings.
     */
    acuUsdRate?: number;
    /**
     * Which inputs usage is taken from. Default: `all`.
     */
    source?: UsageSource;
    /**
     * Counts hidden sessions as local usage, and not as a cause of the remainder.
     */
    includeHidden?: boolean;
};
