import type { Time } from "./Time.js";
/**
 * The further fields of a session's row.
 */
export type SessionDetail = {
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
