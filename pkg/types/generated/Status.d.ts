import type { Burn } from "./Burn.js";
import type { Diagnostic } from "./Diagnostic.js";
import type { FlaggedCall } from "./FlaggedCall.js";
import type { LiveBudget } from "./LiveBudget.js";
import type { LiveSession } from "./LiveSession.js";
import type { PricingNotes } from "./PricingNotes.js";
import type { Quota } from "./Quota.js";
import type { Time } from "./Time.js";
import type { Usage } from "./Usage.js";
/**
 * Today's usage, the newest session, the burn rate, the budgets and the quota.
 */
export type Status = {
    /**
     * Names this shape and its version.
     */
    schema: 'devin-ledger.status.v1';
    /**
     * The time of this status.
     */
    now: Time;
    /**
     * The IANA zone of its days.
     */
    timezone: string;
    /**
     * The totals of today's report.
     */
    today: Usage;
    /**
     * The session with the newest call, however old that is.
     */
    session: LiveSession | null;
    /**
     * Those with a call in the last half hour, newest first.
     */
    activeSessions: Array<LiveSession>;
    /**
     * The latest calls of today and yesterday, as many as were asked for, in time order.
     */
    lastCalls: Array<FlaggedCall>;
    /**
     * How fast usage is growing.
     */
    burn: Burn;
    /**
     * The saved budgets that cover today, the most used first. No filter applies to them.
     */
    budgets: Array<LiveBudget>;
    /**
     * `null` where none is known. No filter applies to it.
     */
    quota: Quota | null;
    /**
     * Which rates and prices today's dollar figures use.
     */
    pricing: PricingNotes;
    /**
     * What may be missing or wrong, and why.
     */
    diagnostics: Array<Diagnostic>;
};
