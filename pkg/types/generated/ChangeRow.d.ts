import type { Measured } from "./Measured.js";
import type { Usage } from "./Usage.js";
import type { UsageChange } from "./UsageChange.js";
/**
 * How the usage of one project, model, person or session changed.
 */
export type ChangeRow = {
    key: string;
    label: string;
    /**
     * A session's title.
     */
    title: string | null;
    current: Usage;
    previous: Usage;
    change: UsageChange;
    measured: Measured;
};
