import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * The options of a question about the current period. Those that a report has mean the same here.
 */
export type CountingOptions = {
    /**
     * An ISO 8601 time. The library's default is the clock's.
     */
    now?: Time;
    timezone?: string;
    acuUsdRate?: number;
    source?: UsageSource;
    includeHidden?: boolean;
};
