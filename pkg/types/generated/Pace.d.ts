/**
 * The rate of spending that a forecast uses.
 */
export type Pace = "burn" | "average";
