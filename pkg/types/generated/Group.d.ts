/**
 * A session is in the first group of which any glob matches it. `*` stands for any text, and `?` for one character.
 */
export type Group = {
    /**
     * The key of its row.
     */
    name: string;
    /**
     * Globs for a repository's key, its key without the host, or its name alone.
     */
    repos?: Array<string>;
    /**
     * Globs for a project's path, label or folder name. A worktree also goes by its main worktree's path.
     */
    projects?: Array<string>;
    /**
     * Globs for a name given at export, or `(local)`.
     */
    people?: Array<string>;
};
