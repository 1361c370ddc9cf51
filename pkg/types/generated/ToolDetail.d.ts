/**
 * The further fields of a tool's row.
 */
export type ToolDetail = {
    /**
     * How often the tool was called.
     */
    uses: number;
};
