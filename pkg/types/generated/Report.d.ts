import type { Amount } from "./Amount.js";
import type { Audit } from "./Audit.js";
import type { By } from "./By.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { Row } from "./Row.js";
import type { Usage } from "./Usage.js";
/**
 * Usage in rows, with its totals, pricing notes and diagnostics.
 */
export type Report = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.report.v1';
    /**
     * What the rows are grouped by.
     */
    by: By;
    /**
     * The IANA zone of its days.
     */
    timezone: string;
    /**
     * The dollars per ACU that `costUsd` was worked out with, before the first of `pricing.rates`.
     */
    acuUsdRate: Amount | null;
    /**
     * Without `sort`, periods and calls are in time order, and all else is costliest first.
     */
    rows: Array<Row>;
    /**
     * How many rows `limit` left out.
     */
    omittedRows: number;
    /**
     * The usage of all the rows, including those that `limit` left out.
     */
    totals: Usage;
    /**
     * Which rates and prices the dollar figures use.
     */
    pricing: PricingNotes;
    /**
     * What was left out of the totals.
     */
    audit: Audit;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
