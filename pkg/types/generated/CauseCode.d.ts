export type CauseCode = "other-products" | "hidden-sessions" | "unmatched-steps" | "calls-without-acus" | "not-local" | "not-billed" | "rounding";
