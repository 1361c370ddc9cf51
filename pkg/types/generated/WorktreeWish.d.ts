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
