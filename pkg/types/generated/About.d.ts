import type { InputKind } from "./InputKind.js";
/**
 * An input's format, as far as it tells.
 */
export type About = {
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
