export interface FileEntry {
    name: string;
    /** What diagnostics call it. */
    path: string;
}
export interface Folder<File extends FileEntry> extends FileEntry {
    list(): {
        files: File[];
        folders: Folder<File>[];
    };
}
export interface PlannedInput<File extends FileEntry> {
    file: File;
    /** A database goes with the file beside it whose name ends in `-wal`. */
    isDatabase?: boolean;
    /** The path of its `cli/` folder. A loose file has none. */
    origin?: string;
    /** It merely lies among transcripts, and is passed over in silence unless it starts like one. */
    onlyIfFamiliar?: boolean;
}
export declare const DATABASE_NAME = "sessions.db";
export declare const CLI_FOLDER_NAME: RegExp;
/** The login token, and what Devin has not finished writing. */
export declare const NEVER_READ: RegExp;
/** The inputs in a `cli/` folder, in its parent, in a part of its file store, or in a folder of transcripts. */
export declare function planFolder<File extends FileEntry>(folder: Folder<File>): PlannedInput<File>[];
/** A file that the user named. `isDatabase` is for a database that goes by another name. */
export declare function planFile<File extends FileEntry>(file: File, isDatabase?: boolean): PlannedInput<File>;
