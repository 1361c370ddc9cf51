/**
 * The further fields of a branch's row.
 */
export type BranchDetail = {
    /**
     * The key of its repository's row.
     */
    repo: string;
    /**
     * Its name today, or `null` if the branch cannot be told.
     */
    branch: string | null;
};
