import type { Pace } from "./Pace.js";
import type { Time } from "./Time.js";
/**
 * A forecast of when nothing will be left.
 */
export type RunOut = {
    /**
     * The time, if the pace holds.
     */
    at: Time;
    /**
     * Which of the two paces is the faster, and so was used.
     */
    pace: Pace;
};
