import type { Amount } from "./Amount.js";
import type { ChangeRow } from "./ChangeRow.js";
import type { ComparedRange } from "./ComparedRange.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { Measure } from "./Measure.js";
import type { Measured } from "./Measured.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { UsageChange } from "./UsageChange.js";
/**
 * Two ranges of days side by side, with what the change is made of.
 */
export type Comparison = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.compare.v1';
    /**
     * The IANA zone of the days.
     */
    timezone: string;
    /**
     * The unit of `measured`, by which rows are ranked.
     */
    measure: Measure;
    /**
     * The range that was asked about.
     */
    current: ComparedRange;
    /**
     * The range that it is compared with.
     */
    previous: ComparedRange;
    /**
     * Current less previous.
     */
    change: UsageChange;
    /**
     * Both ranges and the change, in `measure`.
     */
    measured: Measured;
    /**
     * With dated rates: the part of the change in `costUsd` that is due to the rate, and not to more or fewer ACUs.
     */
    rateEffectUsd: Amount | null;
    /**
     * The change by project, biggest first. The rows add up to `change`.
     */
    projects: Array<ChangeRow>;
    /**
     * The same by model.
     */
    models: Array<ChangeRow>;
    /**
     * The same by person.
     */
    people: Array<ChangeRow>;
    /**
     * The same by repository, or `null` unless `splitBy` asks for it.
     */
    repos: Array<ChangeRow> | null;
    /**
     * The same by branch, or `null` unless `splitBy` asks for it.
     */
    branches: Array<ChangeRow> | null;
    /**
     * The same by group, or `null` unless `splitBy` asks for it.
     */
    groups: Array<ChangeRow> | null;
    /**
     * The ten sessions that changed most, and then all the rest as `(others)`.
     */
    sessions: Array<ChangeRow>;
    /**
     * Which rates and prices the dollar figures of both ranges use.
     */
    pricing: PricingNotes;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
