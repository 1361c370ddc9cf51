export type ToolDetail = {
    /**
     * How often the tool was called.
     */
    uses: number;
};
