export type RunFailure = {
    /**
     * One of llm-cli-gateway's kinds of failure.
     */
    category: string;
    /**
     * The finer cause.
     */
    reason: string;
    message: string;
};
