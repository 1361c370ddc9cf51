/**
 * A way in which a session used more tokens than it had to.
 */
export type FindingKind = "large-tool-result" | "cache-miss" | "repeated-call" | "off-chain" | "compaction" | "long-context";
