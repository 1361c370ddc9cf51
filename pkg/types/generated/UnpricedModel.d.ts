/**
 * A model with calls that record no ACUs and could not be estimated.
 */
export type UnpricedModel = {
    /**
     * Its id.
     */
    model: string;
    /**
     * How many such calls it has.
     */
    calls: number;
    /**
     * The keys that `prices` needs for it. There are none if its calls record no tokens.
     */
    missing: Array<string>;
};
