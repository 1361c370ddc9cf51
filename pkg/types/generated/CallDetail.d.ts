import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
/**
 * The further fields of a call's row.
 */
export type CallDetail = {
    /**
     * When it was made, or `null` if that is not known.
     */
    time: Time | null;
    /**
     * The key of its session's row.
     */
    session: string;
    /**
     * Devin's id of its session.
     */
    sessionId: string;
    /**
     * The `cli` folder that it is from, or its person if it is only in exports.
     */
    origin: string;
    /**
     * The name given at export, or `(local)`.
     */
    person: string;
    /**
     * Its project's key: the working directory, or else the session's title.
     */
    project: string;
    /**
     * The project's folder, with enough of its path to make it unique.
     */
    projectLabel: string;
    /**
     * The id of the model that answered.
     */
    model: string;
    /**
     * The names of the tools that it called, in order.
     */
    tools: Array<string>;
    /**
     * The most trusted place that it was found in.
     */
    source: Source;
    /**
     * Devin's id of the request, if any copy has one.
     */
    requestId: string | null;
};
