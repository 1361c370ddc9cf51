/**
 * `info` explains a figure, `warning` says that one may be off, and `error` that a whole file was of no use.
 */
export type Severity = "error" | "warning" | "info";
