/**
 * What a report has a row for.
 */
export type By = "day" | "week" | "month" | "cycle" | "session" | "project" | "model" | "person" | "tool" | "call";
