import type { InputKind } from "./InputKind.js";
/**
 * What one input turned out to be.
 */
export type InputSummary = {
    /**
     * The path or name that it was added under.
     */
    path: string;
    /**
     * The `cli` folder that it is from, or an export's person. `null` for a transcript that came by itself.
     */
    origin: string | null;
    /**
     * How many steps or messages with usage it holds, before copies are merged.
     */
    copies: number;
    /**
     * `null` if it could not be read at all.
     */
    kind: InputKind | null;
    /**
     * The transcript's `schema_version`, the database's last migration, or the export's `schema`.
     */
    schemaVersion: string | null;
    /**
     * The version of the Devin CLI that wrote it.
     */
    devinVersion: string | null;
    /**
     * The dialects of its calls, told from their fields: `v1.4`, `v1.7`.
     */
    dialects: Array<string>;
    /**
     * A database in WAL mode that came without its `-wal` file. That is normal once Devin has exited.
     */
    lacksWal: boolean;
};
