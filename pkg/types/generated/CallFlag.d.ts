/**
 * Something that made a call cost more than the one before it.
 */
export type CallFlag = {
    /**
     * It paid again for context that it could have read from the cache, or is the first to carry a large result.
     */
    kind: 'cache-miss' | 'large-tool-result';
    /**
     * The context that was missed, or that the results added.
     */
    tokens: number;
    /**
     * The tools whose results those are.
     */
    tools: Array<string>;
};
