import type { Diagnostic } from "./Diagnostic.js";
/**
 * An export, and what a report of it would count.
 */
export type TeamExport = {
    /**
     * The whole file.
     */
    text: string;
    /**
     * The version of its format: 2, or 1 if the earlier export has that and is not upgraded.
     */
    version: number;
    /**
     * How many calls in it count.
     */
    calls: number;
    /**
     * `calls`, less those of the earlier export.
     */
    addedCalls: number;
    /**
     * How many sessions those calls are in.
     */
    sessions: number;
    /**
     * The calls of hidden sessions. They are in the file too, and marked.
     */
    hiddenCalls: number;
    /**
     * The names in the file, sorted.
     */
    people: Array<string>;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
