import { type FileEntry, type PlannedInput, type Skipped } from '../layout.js';
/** A `skipped` input is never opened. It is added to the ledger only to carry its warning. */
export type DiskInput = PlannedInput<FileEntry> & {
    skipped?: Skipped;
};
/** A path that was named, or a default location. */
export interface Location {
    path: string;
    exists: boolean;
    /** The files there that may be Devin's, less those that an earlier location has too. */
    files: string[];
}
export interface Found {
    locations: Location[];
    inputs: DiskInput[];
}
/** With no paths, looks in the default locations and the archive. A named path that does not exist is an error. */
export declare function findInputs(paths: readonly string[], { mayBeMissing, isDatabase }?: {
    isDatabase?: typeof startsAsDatabase | undefined;
    mayBeMissing?: boolean | undefined;
}): Found;
declare function startsAsDatabase({ path }: FileEntry): boolean;
export {};
