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
    /** A database goes with its `companionPaths`. */
    isDatabase?: boolean;
    /** The path of its `cli/` folder. A loose file has none. */
    origin?: string;
    /** The file was only found in a folder, so it is skipped silently unless its content looks like Devin's. */
    onlyIfFamiliar?: boolean;
}
/** A file or folder that is not read, and the warning that names it. */
export interface Skipped {
    path: string;
    code: string;
    message: string;
}
export interface Plan<File extends FileEntry> {
    inputs: PlannedInput<File>[];
    skipped: Skipped[];
}
/** Whether a file starts as an SQLite database does. */
export type IsDatabase<File> = (file: File) => boolean;
/** How many levels of subfolders are searched. A `cli/` folder on the last level is still read whole. */
export declare const SEARCH_DEPTH = 4;
export declare const DATABASE_NAME = "sessions.db";
export declare const CLI_FOLDER_NAME: RegExp;
/** The login token, or a copy of it. */
export declare const CREDENTIALS_NAME: RegExp;
/** Devin's cache of prices. There is one for each account, with a digest of its identity in the name. */
export declare const ACCOUNT_PRICES_NAME: RegExp;
/** A file that SQLite keeps beside a database. The groups are the database's name and the file's role. */
export declare const COMPANION_NAME: RegExp;
/** The greatest depth of a file that is read: the search depth, plus `share/devin`, plus `sessions/<id>/`. */
export declare const DEEPEST_FOLDER: number;
/** The inputs in a folder that the user named, and in its subfolders. */
export declare function planFolder<File extends FileEntry>(top: Folder<File>, isDatabase: IsDatabase<File>): Plan<File>;
/** The inputs among files that the user named. A database's WAL is read with it. */
export declare function planFiles<File extends FileEntry>(files: File[], isDatabase: IsDatabase<File>): Plan<File>;
/** A file that the user named. `isDatabase` is for a database that goes by another name. */
export declare function planFile<File extends FileEntry>(file: File, isDatabase?: boolean): PlannedInput<File>;
/** The files that are read with a database, if they exist. */
export declare function companionPaths(databasePath: string): {
    wal: string;
    journal: string;
};
/** For a file that SQLite keeps beside a database: that database's name, and what the file is to it. */
export declare function companionOf(name: string): {
    database: string;
    role: 'wal' | 'shm' | 'journal';
} | undefined;
/** Whether anything in a subfolder of this name can be read. */
export declare function maySearch(name: string): boolean;
