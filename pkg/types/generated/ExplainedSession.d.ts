import type { Source } from "./Source.js";
import type { Time } from "./Time.js";
/**
 * The session that an explanation is about.
 */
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
    /**
     * The largest `contextTokens` among its calls.
     */
    peakContextTokens: number;
    /**
     * Devin's id, which is unique only within its origin.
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
     * As Devin shows it.
     */
    title: string | null;
    /**
     * Its project's key: the working directory, or else the title.
     */
    project: string;
    /**
     * The project's folder, with enough of its path to make it unique.
     */
    projectLabel: string;
    /**
     * Whether Devin hides it.
     */
    hidden: boolean;
    /**
     * The time of its earliest call in the report.
     */
    firstCallAt: Time | null;
    /**
     * The time of its latest call in the report.
     */
    lastCallAt: Time | null;
    /**
     * The ids of the models that it used, sorted.
     */
    models: Array<string>;
};
