export type FindingCause = "idle" | "model-switch" | "reverted" | "subagent" | "compactor" | "keep-alive";
