/**
 * One use of a tool, with its result. Texts are cut to `textLimit`.
 */
export type ExplainedToolCall = {
    /**
     * The id that pairs it with its result.
     */
    id: string | null;
    /**
     * The tool's name, or `(unnamed)`.
     */
    name: string;
    /**
     * As JSON text.
     */
    arguments: string | null;
    /**
     * The whole arguments' length in characters.
     */
    argumentsLength: number | null;
    /**
     * What the tool returned.
     */
    result: string | null;
    /**
     * The whole result's length in characters.
     */
    resultLength: number | null;
    /**
     * The result's part of the context's growth up to the next call. It is inferred: Devin does not count results.
     */
    resultTokens: number | null;
};
