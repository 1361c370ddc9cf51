import type { Diagnostic } from "./Diagnostic.js";
import type { FlaggedCall } from "./FlaggedCall.js";
import type { Usage } from "./Usage.js";
/**
 * An event from a watch.
 */
export type UsageEvent = ({
    "type": "call";
} & FlaggedCall) | {
    "type": "totals";
    /**
     * Its totals.
     */
    totals: Usage;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
