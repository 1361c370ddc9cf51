import type { Amount } from "./Amount.js";
import type { QuotaEstimate } from "./QuotaEstimate.js";
import type { QuotaPeriod } from "./QuotaPeriod.js";
import type { QuotaSource } from "./QuotaSource.js";
import type { Time } from "./Time.js";
/**
 * The latest reading of one window, and what the calls since suggest.
 */
export type QuotaWindow = {
    /**
     * Which window it is.
     */
    period: QuotaPeriod;
    /**
     * From 0 to 100, or `null` if the window has reset since it was read.
     */
    remainingPercent: Amount | null;
    /**
     * The first reset after the reading. For one that was typed, it is worked out from the usual times.
     */
    resetsAt: Time;
    /**
     * When it was read.
     */
    observedAt: Time;
    /**
     * Where it was read.
     */
    source: QuotaSource;
    /**
     * `null` until the quota has dropped between two readings of this window, with calls between them.
     */
    estimate: QuotaEstimate | null;
};
