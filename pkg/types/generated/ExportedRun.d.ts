import type { Usage } from "./Usage.js";
export type ExportedRun = {
    sessionId: string | null;
    usage: Usage | null;
    /**
     * Why the usage is missing or may be short.
     */
    problem: string | null;
};
