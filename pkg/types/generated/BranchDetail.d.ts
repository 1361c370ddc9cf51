/**
 * The further fields of a branch's row.
 */
export type BranchDetail = {
    /**
     * The key of its repository's row.
     */
    repo: string;
    /**
     * Its current name, or `null` if the branch is not known.
     */
    branch: string | null;
};
