export type ExplainedToolCall = {
    id: string | null;
    name: string;
    /**
     * As JSON text.
     */
    arguments: string | null;
    argumentsLength: number | null;
    result: string | null;
    resultLength: number | null;
    /**
     * Its part of the context's growth up to the next call. An attribution: Devin does not count results.
     */
    resultTokens: number | null;
};
