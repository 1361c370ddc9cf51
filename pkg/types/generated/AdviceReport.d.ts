import type { Advice } from "./Advice.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { Usage } from "./Usage.js";
/**
 * The changes that would have saved the most in some calls.
 */
export type AdviceReport = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.advice.v1';
    /**
     * The IANA zone of its days.
     */
    timezone: string;
    /**
     * Largest saving first. The savings can be added up. It is empty if no change is worth making.
     */
    advice: Array<Advice>;
    /**
     * The usage of all the calls that were looked at.
     */
    totals: Usage;
    /**
     * Which rates and prices the dollar figures use.
     */
    pricing: PricingNotes;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
