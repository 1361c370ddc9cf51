/**
 * The part of a quota that one session is estimated to have taken.
 */
export type QuotaShare = {
    /**
     * The key of its row in reports.
     */
    key: string;
    /**
     * As Devin shows it.
     */
    title: string | null;
    /**
     * Its project's folder.
     */
    projectLabel: string;
    /**
     * Its percentage of the whole quota, from 0 to 100.
     */
    percent: number;
};
