import type { Usage } from "./Usage.js";
export type ComparedRange = {
    since: string;
    until: string;
    days: number;
    /**
     * How many of them have begun.
     */
    daysElapsed: number;
    usage: Usage;
};
