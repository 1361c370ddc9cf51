import type { Amount } from "./Amount.js";
import type { QuotaWindow } from "./QuotaWindow.js";
import type { Time } from "./Time.js";
/**
 * The latest readings. A figure is `null` if the plan lacks or hides that window, or if it has reset since.
 */
export type Quota = {
    /**
     * What was left of the day's quota, from 0 to 100.
     */
    dailyRemainingPercent: Amount | null;
    /**
     * What was left of the week's quota, from 0 to 100.
     */
    weeklyRemainingPercent: Amount | null;
    /**
     * When the daily quota resets.
     */
    dailyResetsAt: Time | null;
    /**
     * When the weekly quota resets.
     */
    weeklyResetsAt: Time | null;
    /**
     * When the older of the two percentages was read. If both are `null`, the time of the last reading.
     */
    observedAt: Time;
    /**
     * The windows that the plan has, the daily one first.
     */
    windows: Array<QuotaWindow>;
};
