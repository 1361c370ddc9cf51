export type FindingKind = "large-tool-result" | "cache-miss" | "repeated-call" | "off-chain" | "compaction";
