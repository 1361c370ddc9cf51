import type { MessageRole } from "./MessageRole.js";
export type PrecedingMessage = {
    role: MessageRole;
    text: string | null;
    length: number;
};
