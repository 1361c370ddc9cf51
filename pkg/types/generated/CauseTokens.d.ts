/**
 * One cause's part of a call's context.
 */
export type CauseTokens = {
    /**
     * The key of its row in the report of causes.
     */
    cause: string;
    /**
     * Its tokens. They are inferred, since Devin counts only the whole context.
     */
    tokens: number;
};
