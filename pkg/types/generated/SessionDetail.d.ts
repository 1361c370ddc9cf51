import type { Time } from "./Time.js";
export type SessionDetail = {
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
