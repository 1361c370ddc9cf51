import type { UsageSource } from "./UsageSource.js";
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
     * For one user's consumption beside a team's exports.
     */
    person?: string;
    acuUsdRate?: number;
    source?: UsageSource;
    includeHidden?: boolean;
};
