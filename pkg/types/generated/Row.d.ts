import type { Amount } from "./Amount.js";
export type Row = {
    /**
     * Unique within the report.
     */
    key: string;
    /**
     * What to show for it.
     */
    label: string;
    /**
     * With `splitBy`: the row's usage, grouped that way.
     */
    parts?: Array<Row>;
    calls: number;
    sessions: number;
    /**
     * Fresh input: what no cache served or stored.
     */
    inputTokens: number;
    outputTokens: number;
    cacheReadTokens: number;
    cacheCreationTokens: number;
    /**
     * The four counts, added.
     */
    totalTokens: number;
    acu: Amount | null;
    /**
     * As Devin wrote them. Their unit is unknown, so they are never priced.
     */
    credits: Amount | null;
    /**
     * ACUs at the user's rate.
     */
    costUsd: Amount | null;
    /**
     * The calls that record no ACUs, at token list prices. It is no part of `costUsd`.
     */
    estimatedUsd: Amount | null;
    /**
     * Calls with neither a cost nor an estimate.
     */
    unpricedCalls: number;
};
