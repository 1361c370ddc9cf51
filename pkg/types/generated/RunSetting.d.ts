/**
 * What the host knows about a run, beyond its request.
 */
export type RunSetting = {
    /**
     * As Node names it.
     */
    platform: string;
    owner: string;
    /**
     * `null` for an empty temporary directory.
     */
    directory: string | null;
    /**
     * The text of the request's `promptFile`.
     */
    promptFileText: string | null;
    privatePromptPath: string;
    defaultExportPath: string;
    compressByDefault: boolean;
    /**
     * Whether this Devin has `--process-model`.
     */
    hasProcessModel: boolean;
};
