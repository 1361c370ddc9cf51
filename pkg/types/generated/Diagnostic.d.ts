import type { Severity } from "./Severity.js";
/**
 * Something that the reader of a report should know about its inputs.
 */
export type Diagnostic = {
    /**
     * How much it matters.
     */
    severity: Severity;
    /**
     * Stable, for programs. docs/counting.md lists the codes.
     */
    code: string;
    /**
     * The file that it is about, if any.
     */
    path: string | null;
    /**
     * The place, the consequence and the remedy, for people.
     */
    message: string;
};
