export interface RowTable {
    columns: readonly string[];
    values: readonly (readonly unknown[])[];
}
/** Row objects, `{ columns, values }`, or a list of those, which is what sql.js's `exec()` returns. */
export type Rows = Iterable<object> | RowTable;
export declare function rowsAsJson(rows: Rows): string[];
