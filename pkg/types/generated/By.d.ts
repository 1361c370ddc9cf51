/**
 * What a report has a row for.
 */
export type By = "day" | "week" | "month" | "cycle" | "session" | "project" | "repo" | "branch" | "group" | "model" | "person" | "tool" | "call" | "cause" | "subject";
