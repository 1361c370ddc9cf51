import type { Diagnostic } from "./Diagnostic.js";
/**
 * The sessions with a prompt that contains the text.
 */
export type PromptMatches = {
    /**
     * The sessions' keys, sorted. A report takes them as `promptMatches`.
     */
    sessions: Array<string>;
    /**
     * For each of them, the words around its first match.
     */
    excerpts: Array<string>;
    /**
     * Which prompts could not be searched, and why.
     */
    diagnostics: Array<Diagnostic>;
};
