export type LineFormat = "csv" | "jsonl";
