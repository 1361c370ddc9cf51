/**
 * A week starts on Monday, and a billing cycle on the `cycleStartDay` of the settings.
 */
export type Period = "day" | "week" | "month" | "cycle";
