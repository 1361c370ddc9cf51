/**
 * Where a reading of the quota came from.
 */
export type QuotaSource = "devin" | "typed";
