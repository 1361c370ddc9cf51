/**
 * What an input turned out to be.
 */
export type InputKind = "transcript" | "database" | "session-meta" | "session-log" | "rows" | "export";
