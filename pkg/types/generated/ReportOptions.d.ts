import type { AnyOf } from "./AnyOf.js";
import type { By } from "./By.js";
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
     * A session's id, or its `id@origin`.
     */
    session?: string;
    /**
     * Text that a session's title or id contains, in any case.
     */
    search?: string;
    /**
     * Dollars per ACU. It stands for all the rates of the settings, and has no default.
     */
    acuUsdRate?: number;
    /**
     * Default: `all`.
     */
    source?: UsageSource;
    /**
     * Counts the sessions that Devin hides too.
     */
    includeHidden?: boolean;
};
