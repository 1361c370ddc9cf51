import type { Usage } from "./Usage.js";
/**
 * One side of a comparison. Both its first and its last day are included.
 */
export type ComparedRange = {
    since: string;
    until: string;
    days: number;
    /**
     * How many of its days have begun.
     */
    daysElapsed: number;
    usage: Usage;
};
