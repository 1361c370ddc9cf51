import type { Measured } from "./Measured.js";
import type { Usage } from "./Usage.js";
import type { UsageChange } from "./UsageChange.js";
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
