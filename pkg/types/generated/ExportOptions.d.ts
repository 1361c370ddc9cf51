import type { UsageSource } from "./UsageSource.js";
/**
 * The filters mean what a report's do.
 */
export type ExportOptions = {
    /**
     * The name that `people` shows. Calls that come from another export keep theirs.
     */
    as: string;
    since?: string;
    until?: string;
    timezone?: string;
    project?: string;
    model?: string;
    person?: string;
    source?: UsageSource;
};
