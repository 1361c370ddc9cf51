/**
 * The pace that a forecast goes by.
 */
export type Pace = "burn" | "average";
