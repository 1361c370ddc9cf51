import type { Amount } from "./Amount.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { ExplainedCall } from "./ExplainedCall.js";
import type { ExplainedSession } from "./ExplainedSession.js";
import type { Finding } from "./Finding.js";
import type { OmittedCounts } from "./OmittedCounts.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { Turn } from "./Turn.js";
import type { Usage } from "./Usage.js";
/**
 * Why one session cost what it did.
 */
export type Explanation = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.explanation.v1';
    /**
     * The IANA zone in which dated rates start.
     */
    timezone: string;
    /**
     * The dollars per ACU that `costUsd` was worked out with.
     */
    acuUsdRate: Amount | null;
    /**
     * Which session it is, and where it was read from.
     */
    session: ExplainedSession;
    /**
     * The session's row in reports.
     */
    totals: Usage;
    /**
     * Which rates and prices the dollar figures use.
     */
    pricing: PricingNotes;
    /**
     * Costliest first, or with the most tokens first where there is no money. They can overlap, so their shares do not add up.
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
    /**
     * What to show for each cause in the calls' `contextByCause`, by its key.
     */
    causeLabels: Record<string, string>;
    /**
     * What `top` left out.
     */
    omitted: OmittedCounts;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
