/**
 * What a report's rows are grouped by.
 */
export type By = "day" | "week" | "month" | "cycle" | "session" | "project" | "repo" | "branch" | "group" | "model" | "person" | "tool" | "call" | "cause" | "subject";
