/**
 * How many of each `top` left out.
 */
export type OmittedCounts = {
    /**
     * Findings that are not listed.
     */
    findings: number;
    /**
     * Turns that are not listed.
     */
    turns: number;
    /**
     * Calls that are not listed.
     */
    calls: number;
};
