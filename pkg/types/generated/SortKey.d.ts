/**
 * What rows can be sorted by.
 */
export type SortKey = "cost" | "acu" | "tokens" | "input" | "output" | "cache-read" | "cache-write" | "calls" | "sessions" | "uses" | "time" | "name";
