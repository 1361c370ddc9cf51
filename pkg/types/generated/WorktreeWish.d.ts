/**
 * The worktree to make for a session.
 */
export type WorktreeWish = {
    /**
     * Default: a random one.
     */
    name?: string | null;
    /**
     * Default: `HEAD`.
     */
    ref?: string | null;
};
