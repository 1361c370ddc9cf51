/**
 * A tool result in the session that a fork copied it from.
 */
export type InheritedResult = {
    /**
     * That session's key.
     */
    session: string;
    /**
     * The index of the call in that session's explanation.
     */
    call: number;
    /**
     * A position in that call's `toolCalls`.
     */
    toolCall: number;
    /**
     * The tool call's arguments, as JSON text that is cut to `textLimit`.
     */
    arguments: string | null;
};
