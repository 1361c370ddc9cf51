/**
 * A transcript for codeburn to parse.
 */
export type SessionSource = {
    path: string;
    project: string;
    provider: string;
};
