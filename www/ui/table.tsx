import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ShowMore, useShown } from './show-more.js';

export interface Column<Row> {
  title: string;
  cell(row: Row): ComponentChildren;
  /** What it is sorted by. An unknown value comes last, either way. */
  value(row: Row): number | string | null;
  /** `name` heads its row, and takes the room that is left. */
  kind: 'name' | 'text' | 'time' | 'number';
  /** Whether it is hidden on narrow screens. */
  isOptional?: boolean;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  /** In the order in which they are first shown. */
  rows: Row[];
  limit: number;
}

export function Table<Row extends { key: string }>({ label, columns, rows, limit }: Props<Row>) {
  const [order, setOrder] = useState<{ title: string; isDescending: boolean }>();
  const sorted = useMemo(() => {
    const column = columns.find(({ title }) => title === order?.title);
    return column && order ? rows.toSorted(comparing(column, order.isDescending)) : rows;
  }, [rows, order]);
  const list = useShown(sorted, limit);
  const sortBy = ({ title, kind }: Column<Row>) =>
    setOrder({
      title,
      isDescending: order?.title === title ? !order.isDescending : kind === 'number' || kind === 'time',
    });
  const classOf = ({ kind, isOptional }: Column<Row>) => (isOptional ? `${kind} optional` : kind);
  const direction = order?.isDescending ? 'descending' : 'ascending';

  return (
    <div class="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.title}
                scope="col"
                class={classOf(column)}
                aria-sort={order?.title === column.title ? direction : undefined}
              >
                <button type="button" onClick={() => sortBy(column)}>
                  {column.title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {list.items.map((row) => (
            <tr key={row.key}>
              {columns.map((column) => {
                const Cell = column.kind === 'name' ? 'th' : 'td';
                const mayBeCut = column.kind === 'name' || column.kind === 'text';
                return (
                  <Cell
                    key={column.title}
                    class={classOf(column)}
                    scope={Cell === 'th' ? 'row' : undefined}
                    title={mayBeCut ? String(column.value(row) ?? '') : undefined}
                  >
                    {column.cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore list={list} itemSelector="tbody tr" />
    </div>
  );
}

function comparing<Row>({ value }: Column<Row>, isDescending: boolean): (one: Row, other: Row) => number {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return (oneRow, otherRow) => {
    const [one, other] = [value(oneRow), value(otherRow)];
    if (one === null || other === null) return Number(one === null) - Number(other === null);
    const order = typeof one === 'number' ? one - Number(other) : compare(one, String(other));
    return isDescending ? -order : order;
  };
}
