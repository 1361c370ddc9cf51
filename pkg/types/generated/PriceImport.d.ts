/**
 * What came of `config import-prices`.
 */
export type PriceImport = {
    /**
     * The config file's new text.
     */
    text: string;
    priced: Array<string>;
    /**
     * The models that the list calls free, or gives no price that can be read.
     */
    unpriced: Array<string>;
};
