import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
export type ExplainedSession = {
    /**
     * The key of its row in reports.
     */
    key: string;
    /**
     * The inputs that mention it.
     */
    paths: Array<string>;
    /**
     * Where its text was read from, the most trusted first. With none, it is explained from its counts alone.
     */
    textSources: Array<Source>;
    /**
     * The calls that a fork copied. They belong to the session that it was forked from, and are not listed.
     */
    inheritedCalls: number;
    peakContextTokens: number;
    sessionId: string;
    origin: string;
    person: string;
    title: string | null;
    project: string;
    projectLabel: string;
    hidden: boolean;
    firstCallAt: Time | null;
    lastCallAt: Time | null;
    models: Array<string>;
};
