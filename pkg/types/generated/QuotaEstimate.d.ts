import type { QuotaShare } from "./QuotaShare.js";
import type { RunOut } from "./RunOut.js";
import type { Time } from "./Time.js";
/**
 * Estimates from one window's readings and this machine's calls. Devin reports none of these figures.
 */
export type QuotaEstimate = {
    /**
     * The first of the readings. Nothing is known of the calls before it.
     */
    since: Time;
    /**
     * The latest reading, less what the calls since then took.
     */
    remainingPercent: number;
    /**
     * `null` if it is spent, or would last until its reset.
     */
    runsOut: RunOut | null;
    /**
     * What each session took since the first reading, the most first.
     */
    sessions: Array<QuotaShare>;
    /**
     * The percentage used while no call was made here: on another machine, say, or in the cloud.
     */
    elsewherePercent: number;
};
