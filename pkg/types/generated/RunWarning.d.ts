/**
 * Something that Devin warned of on stderr.
 */
export type RunWarning = {
    /**
     * `tool_call_rejected`, `devin_warning` or `more_warnings`.
     */
    code: string;
    /**
     * Devin's words, with a remedy if there is one.
     */
    message: string;
};
