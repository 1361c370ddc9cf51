import type { Measure } from "./Measure.js";
import type { Period } from "./Period.js";
import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
export type CompareOptions = {
    /**
     * The current one of these is compared with the one before it. Default: `month`.
     */
    period?: Period;
    /**
     * In place of a period: the first day of the current range.
     */
    since?: string;
    /**
     * Default: today.
     */
    until?: string;
    /**
     * The range to compare with. Default: the month, cycle or equal number of days before `since`.
     */
    previousSince?: string;
    previousUntil?: string;
    /**
     * Cuts the previous range to as many days as have passed of the current one.
     */
    toDate?: boolean;
    /**
     * What rows are ranked by. Default: dollars, or ACUs if they have no rate, or else tokens.
     */
    measure?: Measure;
    project?: string;
    model?: string;
    person?: string;
    /**
     * An ISO 8601 time. The library's default is the clock's.
     */
    now?: Time;
    timezone?: string;
    acuUsdRate?: number;
    source?: UsageSource;
    includeHidden?: boolean;
};
