// Converts the row formats of SQLite libraries to one JSON object per row.

import { LedgerError } from './errors.js';

export interface RowTable {
  columns: readonly string[];
  values: readonly (readonly unknown[])[];
}

/** Row objects, `{ columns, values }`, or a list of those, which is what sql.js's `exec()` returns. */
export type Rows = Iterable<object> | RowTable;

export function rowsAsJson(rows: Rows): string[] {
  const items = isTable(rows) ? [rows] : rows;
  if (typeof items !== 'object' || typeof items?.[Symbol.iterator] !== 'function') {
    const shapes = "row objects, { columns, values }, or what sql.js's exec() returns";
    throw new LedgerError('invalid-argument', `Rows must be ${shapes}.`);
  }
  const objects = [...items].flatMap((item) => (isTable(item) ? objectsOf(item) : [item]));
  return objects.map((row) => JSON.stringify(mapValues(row)));
}

function isTable(rows: unknown): rows is RowTable {
  const table = rows as Partial<RowTable> | null | undefined;
  return Array.isArray(table?.columns) && Array.isArray(table.values);
}

function objectsOf({ columns, values }: RowTable): object[] {
  return values.map((row) => Object.fromEntries(columns.map((column, index) => [column, row?.[index]])));
}

function mapValues(row: object): object {
  return Object.fromEntries(Object.entries(row ?? {}).map(([column, value]) => [column, toJsonValue(value)]));
}

function toJsonValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return ArrayBuffer.isView(value) ? new TextDecoder().decode(value as Uint8Array) : value;
}
