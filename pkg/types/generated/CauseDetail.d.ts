/**
 * The further fields of a cause's row.
 */
export type CauseDetail = {
    /**
     * Its share of the report's dollars, or else of its ACUs or tokens, from 0 to 1.
     */
    share: number;
};
