import type { AnyOf } from "./AnyOf.js";
import type { By } from "./By.js";
import type { Period } from "./Period.js";
import type { SortKey } from "./SortKey.js";
import type { SortOrder } from "./SortOrder.js";
import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * Which calls a report covers, and how it groups and prices them.
 */
export type ReportOptions = {
    /**
     * Default: `day`.
     */
    by?: By;
    /**
     * Gives each row `parts`, grouped this second way.
     */
    splitBy?: By;
    /**
     * For `lines` with `splitBy`: writes a line for each part, in place of each row.
     */
    flattenParts?: boolean;
    /**
     * Default: periods and calls are in time order, and all else is costliest first. `parts` always use the default.
     */
    sort?: SortKey;
    /**
     * Default with `sort`: `asc` for names, and `desc` for all else.
     */
    order?: SortOrder;
    /**
     * Keeps only this many rows: the first, or the latest for unsorted periods and calls. The totals cover all rows.
     */
    limit?: number;
    /**
     * An IANA name. The library's default is the system's zone.
     */
    timezone?: string;
    /**
     * The first day, as `YYYY-MM-DD`, `YYYYMMDD`, `today`, `yesterday`, or `7d` or `2w` for the last 7 days or 2 weeks.
     */
    since?: string;
    /**
     * The last day, which is included.
     */
    until?: string;
    /**
     * In place of `since` and `until`: the current day, week, month or cycle.
     */
    period?: Period;
    /**
     * The ISO 8601 time that `today` and `7d` go by. The library's default is the clock's.
     */
    now?: Time;
    /**
     * A project's label. If no project has that label: its key, or the last folders of its path.
     */
    project?: string;
    /**
     * Several values of `project`, any of which may match.
     */
    projects?: AnyOf;
    /**
     * A model's exact id.
     */
    model?: string;
    /**
     * Several values of `model`, any of which may match.
     */
    models?: AnyOf;
    /**
     * A name given at export, or `(local)`.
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
     * A session's id, or its `id@origin`.
     */
    session?: string;
    /**
     * Text that a session's title or id contains, in any case.
     */
    search?: string;
    /**
     * The keys of further sessions that `search` keeps: those that `searchPrompts` found the text in.
     */
    promptMatches?: Array<string>;
    /**
     * Dollars per ACU. It overrides all the rates in the settings, and has no default.
     */
    acuUsdRate?: number;
    /**
     * Estimates every call at this model's token prices, as if it had used the same tokens. ACUs are then left out.
     */
    asModel?: string;
    /**
     * Default: `all`.
     */
    source?: UsageSource;
    /**
     * Counts the sessions that Devin hides too.
     */
    includeHidden?: boolean;
};
