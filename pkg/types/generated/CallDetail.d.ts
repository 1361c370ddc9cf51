import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
export type CallDetail = {
    time: Time | null;
    /**
     * The key of its session's row.
     */
    session: string;
    sessionId: string;
    origin: string;
    person: string;
    project: string;
    projectLabel: string;
    model: string;
    tools: Array<string>;
    /**
     * The most trusted place that it was found in.
     */
    source: Source;
    requestId: string | null;
};
