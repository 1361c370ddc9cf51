import type { Amount } from "./Amount.js";
import type { Audit } from "./Audit.js";
import type { By } from "./By.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { Row } from "./Row.js";
import type { Usage } from "./Usage.js";
export type Report = {
    schema: 'devin-ledger.report.v1';
    by: By;
    timezone: string;
    /**
     * The dollars per ACU that `costUsd` was worked out with, before the first of `pricing.rates`.
     */
    acuUsdRate: Amount | null;
    rows: Array<Row>;
    totals: Usage;
    pricing: PricingNotes;
    audit: Audit;
    diagnostics: Array<Diagnostic>;
};
