/**
 * A transcript for codeburn to parse.
 */
export type SessionSource = {
    /**
     * The transcript's file.
     */
    path: string;
    /**
     * The name of its session's folder, or else its title, or else `devin`.
     */
    project: string;
    /**
     * Always `devin`.
     */
    provider: string;
};
