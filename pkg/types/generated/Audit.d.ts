/**
 * What is not in the totals, among the calls that pass the report's filters.
 */
export type Audit = {
    /**
     * Extra copies of calls. A call counts once, however many copies it has.
     */
    duplicateCalls: number;
    /**
     * Transcript steps that their session's store should have, and does not.
     */
    unmatchedSteps: number;
    /**
     * Sessions that Devin hides, and that were left out.
     */
    hiddenSessions: number;
    /**
     * The calls of those sessions.
     */
    hiddenCalls: number;
};
