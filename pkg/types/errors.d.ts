/** A request that cannot be answered. Damaged input is never an error: it is a diagnostic in the report. */
export declare class LedgerError extends Error {
    readonly name = "LedgerError";
    /** Stable, for programs. docs/library.md lists the codes. */
    readonly code: string;
    constructor(code: string, message: string, options?: {
        cause?: unknown;
    });
}
export declare function messageOf(thrown: unknown): string;
/** Throws if `options` has a key that is not `known`, so that a misspelt option is not silently ignored. */
export declare function refuseUnknownOptions(options: object, known: readonly string[]): void;
