/**
 * How many of each `top` left out.
 */
export type OmittedCounts = {
    findings: number;
    turns: number;
    calls: number;
};
