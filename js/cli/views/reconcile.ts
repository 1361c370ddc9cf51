// The bill beside the local record, for people.

import { formatAmount, formatChange, formatUsd, plural } from '../../format.js';
import type { LikelyCause, ReconciledDay, Reconciliation } from '../../generated/types.js';
import { type Column, renderTable } from '../table.js';
import { notes, type TextFormat } from './notes.js';

export function renderReconciliation({ days, totals }: Reconciliation, format: TextFormat): string[] {
  const dollars = ({ remainderUsd }: ReconciledDay) => formatChange(remainderUsd, formatUsd);
  const columns: Column<ReconciledDay>[] = [
    { title: 'Billing day', cell: (row) => row.date },
    { title: 'Billed', numeric: true, cell: (row) => formatAmount(row.billedAcu) },
    { title: 'Local', numeric: true, cell: (row) => formatAmount(row.localAcu) },
    { title: 'Remainder', numeric: true, cell: (row) => formatChange(row.remainderAcu, formatAmount) },
    ...(days.some((day) => day.remainderUsd !== null) ? [{ title: 'In dollars', numeric: true, cell: dollars }] : []),
    { title: 'Likely causes', cell: (row) => (row.causes[0] ? sized(row.causes[0]) : ''), minWidth: 13 },
  ];
  // A day has a line for each of its causes.
  const lines = columns.map(
    (column, index): Column<[ReconciledDay, number]> => ({
      ...column,
      cell: ([day, line], compact) =>
        line === 0 || index === columns.length - 1
          ? column.cell({ ...day, causes: day.causes.slice(line) }, compact)
          : '',
    }),
  );
  const rows = days.flatMap((day) =>
    Array.from({ length: day.causes.length || 1 }, (_, line): [ReconciledDay, number] => [day, line]),
  );
  const total: [ReconciledDay, number] = [{ ...totals, date: 'Total', causes: [] }, 0];
  const explained = totals.causes.map(
    (cause) => `${sized(cause)}${cause.calls > 0 ? ` (${plural(cause.calls, 'call')})` : ''}: ${cause.message}`,
  );
  return [
    ...renderTable({ columns: lines, rows, total }, format),
    ...notes(
      ['Figures are ACUs. A billing day starts at 08:00 UTC.', 'The remainder is billed less local.', ...explained],
      format,
    ),
  ];
}

function sized({ code, acu }: LikelyCause): string {
  return acu === null ? code : `${code} ${formatChange(acu, formatAmount)}`;
}
