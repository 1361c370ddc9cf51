import type { Amount } from "./Amount.js";
import type { QuotaWindow } from "./QuotaWindow.js";
import type { Time } from "./Time.js";
/**
 * The latest readings. A figure is `null` if the plan lacks or hides its window, or that has reset since it was read.
 */
export type Quota = {
    /**
     * What was left of the day's quota, from 0 to 100.
     */
    dailyRemainingPercent: Amount | null;
    /**
     * What was left of the week's.
     */
    weeklyRemainingPercent: Amount | null;
    /**
     * When the day's is whole again.
     */
    dailyResetsAt: Time | null;
    /**
     * When the week's is.
     */
    weeklyResetsAt: Time | null;
    /**
     * When the older of those figures was read. If there is none, when the last reading was.
     */
    observedAt: Time;
    /**
     * The windows that the plan has, the daily one first.
     */
    windows: Array<QuotaWindow>;
};
