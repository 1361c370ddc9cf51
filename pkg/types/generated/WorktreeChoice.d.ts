import type { WorktreeWish } from "./WorktreeWish.js";
export type WorktreeChoice = boolean | WorktreeWish;
