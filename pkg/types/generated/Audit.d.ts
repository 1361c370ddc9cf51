/**
 * What is not in the totals, among the calls that pass the report's filters.
 */
export type Audit = {
    /**
     * Further copies of calls, each of which counts once.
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
