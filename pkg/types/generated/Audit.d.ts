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
    hiddenSessions: number;
    hiddenCalls: number;
};
