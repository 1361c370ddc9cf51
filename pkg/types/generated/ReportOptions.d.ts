import type { By } from "./By.js";
import type { UsageSource } from "./UsageSource.js";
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
     * The first day, as `YYYY-MM-DD` or `YYYYMMDD`.
     */
    since?: string;
    /**
     * The last day, which is included.
     */
    until?: string;
    /**
     * A project's key, its label or its folder's name.
     */
    project?: string;
    /**
     * A model's exact id.
     */
    model?: string;
    /**
     * A name given at export, or `(local)`.
     */
    person?: string;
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
    includeHidden?: boolean;
};
