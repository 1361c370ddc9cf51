/**
 * One of a plan's two quotas.
 */
export type QuotaPeriod = "daily" | "weekly";
