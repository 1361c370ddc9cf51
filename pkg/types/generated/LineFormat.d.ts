/**
 * A format with one line for each row.
 */
export type LineFormat = "csv" | "jsonl";
