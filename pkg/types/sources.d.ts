/** The wasm file: its bytes, its URL, its path in Node, or a compiled `WebAssembly.Module`. */
export type WasmSource = ArrayBuffer | Uint8Array | URL | string | object;
/** A file that is read in pieces, so that its size does not matter. */
export interface ByteSource {
    readonly size: number;
    /** Fills `into` from `offset`, and returns how many bytes it read. It must not keep `into`, or call the ledger. */
    read(into: Uint8Array, offset: number): number;
}
export type FileContent = string | Uint8Array | ArrayBuffer | ByteSource;
/** A database that nothing is writing to, with its `-wal` file if it has one. */
export interface DatabaseFiles {
    main: FileContent;
    wal?: FileContent | undefined;
    /** The `-journal` file, if a write was cut short. What that write had changed is then not counted. */
    journal?: FileContent | undefined;
}
/** A database that Devin may be writing to. Whatever was read while it changed is read again. */
export interface LiveDatabase {
    /** The files as they are now. Those of an earlier call are no longer used. */
    open(): DatabaseFiles;
    /** Any text that changes whenever the main file does. */
    stamp(): string;
}
export declare function toByteSource(content: FileContent): ByteSource;
/** Any form of database, as src/wasm/host.rs expects it. */
export declare function toHostDatabase(database: DatabaseFiles | LiveDatabase): LiveDatabase;
