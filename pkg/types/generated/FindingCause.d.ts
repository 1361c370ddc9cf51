/**
 * Why the cache was missed, or why calls are off the main chain.
 */
export type FindingCause = "idle" | "model-switch" | "reverted" | "subagent" | "compactor" | "keep-alive";
