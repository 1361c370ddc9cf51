import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * Options for a query about the current period. They mean the same as a report's options of the same names.
 */
export type CountingOptions = {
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
