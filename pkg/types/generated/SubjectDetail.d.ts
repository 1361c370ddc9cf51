import type { SessionOccurrence } from "./SessionOccurrence.js";
/**
 * The further fields of a subject's row.
 */
export type SubjectDetail = {
    /**
     * The key of its cause's row.
     */
    cause: string;
    /**
     * The label of that row.
     */
    causeLabel: string;
    /**
     * A command, file, rule, skill, tool or model, or when the cache was missed. `null` is the rest of the cause.
     */
    subject: string | null;
    /**
     * How many of its results entered a context, or `null` if the subject is not a tool's result.
     */
    uses: number | null;
    /**
     * Its share of the report's dollars, or else of its ACUs or tokens, from 0 to 1.
     */
    share: number;
    /**
     * The ten sessions in which it cost the most, costliest first.
     */
    occurrences: Array<SessionOccurrence>;
};
