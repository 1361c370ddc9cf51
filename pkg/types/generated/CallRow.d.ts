import type { Amount } from "./Amount.js";
import type { Row } from "./Row.js";
import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
/**
 * A row of the report by call.
 */
export type CallRow = {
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
    /**
     * Model calls, each counted once.
     */
    calls: number;
    /**
     * How many sessions those calls are in.
     */
    sessions: number;
    /**
     * Fresh input: neither read from the cache nor written to it.
     */
    inputTokens: number;
    /**
     * What the models wrote.
     */
    outputTokens: number;
    /**
     * Input that the cache served.
     */
    cacheReadTokens: number;
    /**
     * Input that was written to the cache.
     */
    cacheCreationTokens: number;
    /**
     * The four counts, added.
     */
    totalTokens: number;
    /**
     * Agent Compute Units, as Devin recorded them.
     */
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
     * An estimate, at token list prices, for the calls that record no ACUs. It is not included in `costUsd`.
     */
    estimatedUsd: Amount | null;
    /**
     * Calls with neither a cost nor an estimate.
     */
    unpricedCalls: number;
    /**
     * When it was made, or `null` if that is not known.
     */
    time: Time | null;
    /**
     * The key of its session's row.
     */
    session: string;
    /**
     * Devin's id of its session.
     */
    sessionId: string;
    /**
     * The `cli` folder that it is from, or its person if it is only in exports.
     */
    origin: string;
    /**
     * The name given at export, or `(local)`.
     */
    person: string;
    /**
     * Its project's key: the working directory, or else the session's title.
     */
    project: string;
    /**
     * The project's folder, with enough of its path to make it unique.
     */
    projectLabel: string;
    /**
     * The id of the model that answered.
     */
    model: string;
    /**
     * The names of the tools that it called, in order.
     */
    tools: Array<string>;
    /**
     * The most trusted place that it was found in.
     */
    source: Source;
    /**
     * Devin's id of the request, if any copy has one.
     */
    requestId: string | null;
};
