import type { WorktreeWish } from "./WorktreeWish.js";
/**
 * `true` for a worktree with a random name at `HEAD`, or its name and ref.
 */
export type WorktreeChoice = boolean | WorktreeWish;
