import type { Amount } from "./Amount.js";
import type { ChangeRow } from "./ChangeRow.js";
import type { ComparedRange } from "./ComparedRange.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { Measure } from "./Measure.js";
import type { Measured } from "./Measured.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { UsageChange } from "./UsageChange.js";
export type Comparison = {
    schema: 'devin-ledger.compare.v1';
    timezone: string;
    measure: Measure;
    current: ComparedRange;
    previous: ComparedRange;
    change: UsageChange;
    measured: Measured;
    /**
     * With dated rates: the part of the change in `costUsd` that is due to the rate, and not to more or fewer ACUs.
     */
    rateEffectUsd: Amount | null;
    /**
     * Each list has the biggest movers first, and adds up to `change`.
     */
    projects: Array<ChangeRow>;
    models: Array<ChangeRow>;
    people: Array<ChangeRow>;
    /**
     * The ten that moved most, and then all the rest as `(others)`.
     */
    sessions: Array<ChangeRow>;
    pricing: PricingNotes;
    diagnostics: Array<Diagnostic>;
};
