/**
 * The kind of a likely cause. Its `message` says what it means.
 */
export type CauseCode = "other-products" | "hidden-sessions" | "unmatched-steps" | "calls-without-acus" | "not-local" | "not-billed" | "rounding";
