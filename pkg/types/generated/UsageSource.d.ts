/**
 * Which inputs usage is taken from.
 */
export type UsageSource = "all" | "transcripts";
