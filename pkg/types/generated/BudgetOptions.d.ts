import type { Amount } from "./Amount.js";
import type { Period } from "./Period.js";
import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * With no `acu`, `usd` or `tokens`, the budgets of the settings are checked.
 */
export type BudgetOptions = {
    name?: string;
    acu?: Amount;
    usd?: Amount;
    tokens?: Amount;
    /**
     * The limit is for the current one of these. Default: `month`, unless `since` or `until` is given.
     */
    period?: Period;
    since?: string;
    until?: string;
    project?: string;
    model?: string;
    person?: string;
    /**
     * Whether the limit is for each session by itself.
     */
    perSession?: boolean;
    /**
     * Whether the runner refuses to start Devin once it is spent.
     */
    enforce?: boolean;
    /**
     * An ISO 8601 time. The library's default is the clock's.
     */
    now?: Time;
    timezone?: string;
    acuUsdRate?: number;
    source?: UsageSource;
    includeHidden?: boolean;
};
