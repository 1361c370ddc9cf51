/**
 * One cause's part of a call's context.
 */
export type CauseTokens = {
    /**
     * The key of its row in the report of causes.
     */
    cause: string;
    /**
     * An attribution: Devin counts only the whole context.
     */
    tokens: number;
};
