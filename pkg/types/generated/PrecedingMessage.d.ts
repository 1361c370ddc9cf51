import type { MessageRole } from "./MessageRole.js";
/**
 * A message that entered the context before a call, such as a system prompt or a summary.
 */
export type PrecedingMessage = {
    /**
     * Who wrote it.
     */
    role: MessageRole;
    /**
     * Cut to `textLimit`.
     */
    text: string | null;
    /**
     * The whole text's length in characters.
     */
    length: number;
};
