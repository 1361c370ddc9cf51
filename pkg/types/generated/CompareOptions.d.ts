import type { AnyOf } from "./AnyOf.js";
import type { By } from "./By.js";
import type { Measure } from "./Measure.js";
import type { Period } from "./Period.js";
import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * Which two ranges of days to compare, and which calls.
 */
export type CompareOptions = {
    /**
     * Compares the current day, week, month or cycle with the one before it. Default: `month`.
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
    /**
     * The last day of the range to compare with. It goes with `previousSince`.
     */
    previousUntil?: string;
    /**
     * Cuts the previous range to as many days as have passed of the current one.
     */
    toDate?: boolean;
    /**
     * What rows are ranked by. Default: dollars, or ACUs if they have no rate, or else tokens.
     */
    measure?: Measure;
    /**
     * Counts only this project: its key, its label or its folder's name.
     */
    project?: string;
    /**
     * Several values of `project`, any of which may match.
     */
    projects?: AnyOf;
    /**
     * Counts only the model with this exact id.
     */
    model?: string;
    /**
     * Several values of `model`, any of which may match.
     */
    models?: AnyOf;
    /**
     * Counts only this person: a name given at export, or `(local)`.
     */
    person?: string;
    /**
     * Several values of `person`, any of which may match.
     */
    people?: AnyOf;
    /**
     * A repository: its key, the end of that such as `acme/api`, its URL, or the absolute path of a folder in it.
     */
    repo?: string;
    /**
     * Several values of `repo`, any of which may match.
     */
    repos?: AnyOf;
    /**
     * A branch's name, `(unknown)`, or the key of its row.
     */
    branch?: string;
    /**
     * Several values of `branch`, any of which may match.
     */
    branches?: AnyOf;
    /**
     * The name of a group of the settings, or `(ungrouped)`.
     */
    group?: string;
    /**
     * Several values of `group`, any of which may match.
     */
    groups?: AnyOf;
    /**
     * Breaks the change down by `repo`, `branch` or `group` too.
     */
    splitBy?: By;
    /**
     * Estimates every call at this model's token prices, as in a report.
     */
    asModel?: string;
    /**
     * An ISO 8601 time. The library's default is the clock's.
     */
    now?: Time;
    /**
     * An IANA name. The library's default is the system's zone.
     */
    timezone?: string;
    /**
     * Dollars per ACU, in place of all the rates of the settings.
     */
    acuUsdRate?: number;
    /**
     * Which inputs usage is taken from. Default: `all`.
     */
    source?: UsageSource;
    /**
     * Counts the sessions that Devin hides too.
     */
    includeHidden?: boolean;
};
