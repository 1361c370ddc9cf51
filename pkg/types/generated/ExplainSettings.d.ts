import type { UsageSource } from "./UsageSource.js";
/**
 * How to price a session's explanation, and how much of it to give.
 */
export type ExplainSettings = {
    /**
     * Dollars per ACU. There is no default.
     */
    acuUsdRate?: number;
    /**
     * Estimates every call at this model's token prices, as in a report.
     */
    asModel?: string;
    /**
     * An IANA name, for the day on which a dated rate starts. The library's default is the system's zone.
     */
    timezone?: string;
    /**
     * Default: `all`.
     */
    source?: UsageSource;
    /**
     * Cuts each text to this many characters. With 0, every text is `null`. Default: texts are whole.
     */
    textLimit?: number;
    /**
     * The indexes of calls whose texts, and whose turn's prompt, are whole despite `textLimit`.
     */
    expand?: Array<number>;
    /**
     * Keeps only this many of the costliest findings, turns and calls, and the calls of those findings.
     */
    top?: number;
};
