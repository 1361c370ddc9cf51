/**
 * A way in which money is wasted again and again.
 */
export type AdviceKind = "large-output" | "repeated-read" | "large-rules" | "unused-skills" | "unused-tools" | "miss-after-pause" | "miss-after-resume" | "miss-after-model-switch" | "long-context" | "failing-loop" | "reverted-work";
