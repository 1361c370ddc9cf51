import { type FileEntry, type PlannedInput } from '../layout.js';
export type DiskInput = PlannedInput<FileEntry>;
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
/** With no paths, looks in the default locations. A named path that does not exist is an error. */
export declare function findInputs(paths: readonly string[], isDatabase?: typeof startsAsDatabase): Found;
declare function startsAsDatabase(path: string): boolean;
export {};
