import type { Diagnostic } from "./Diagnostic.js";
/**
 * An export, and what a report of it would count.
 */
export type TeamExport = {
    /**
     * The whole file.
     */
    text: string;
    calls: number;
    /**
     * `calls`, less those of the earlier export.
     */
    addedCalls: number;
    sessions: number;
    /**
     * They are in the file too, and marked.
     */
    hiddenCalls: number;
    people: Array<string>;
    diagnostics: Array<Diagnostic>;
};
