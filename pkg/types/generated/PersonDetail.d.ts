import type { Time } from "./Time.js";
/**
 * The further fields of a person's row.
 */
export type PersonDetail = {
    /**
     * When they last exported. It is `null` for `(local)`, and in version 1 of the export, which does not say.
     */
    lastExportAt: Time | null;
    /**
     * Their exports cover their calls up to this time.
     */
    coveredUntil: Time | null;
};
