/**
 * The part of a session that a call is in.
 */
export type CallChain = "main" | "compacted" | "reverted" | "subagent" | "compactor" | "other";
