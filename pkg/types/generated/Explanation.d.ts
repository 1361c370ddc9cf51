import type { Amount } from "./Amount.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { ExplainedCall } from "./ExplainedCall.js";
import type { ExplainedSession } from "./ExplainedSession.js";
import type { Finding } from "./Finding.js";
import type { OmittedCounts } from "./OmittedCounts.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { Turn } from "./Turn.js";
import type { Usage } from "./Usage.js";
export type Explanation = {
    schema: 'devin-ledger.explanation.v1';
    timezone: string;
    /**
     * The dollars per ACU that `costUsd` was worked out with.
     */
    acuUsdRate: Amount | null;
    session: ExplainedSession;
    /**
     * The session's row in reports.
     */
    totals: Usage;
    /**
     * What the dollars rest on.
     */
    pricing: PricingNotes;
    /**
     * Most tokens first. They can overlap, so their shares do not add up.
     */
    findings: Array<Finding>;
    /**
     * In time order. They add up to the totals.
     */
    turns: Array<Turn>;
    /**
     * In time order. They add up to the totals.
     */
    calls: Array<ExplainedCall>;
    omitted: OmittedCounts;
    diagnostics: Array<Diagnostic>;
};
