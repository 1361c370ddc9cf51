import type { ChangeRow, Comparison, Measured } from '../../js/generated/types.js';
import { type Choices, DIMENSIONS, type Dimension, withLabels } from '../state/dimensions.js';
import { Link } from '../ui/link.js';
import { type Column, Table } from '../ui/table.js';
import { formatMeasured, formatMeasuredChange } from './figures.js';

/** The row that sums the sessions with the smallest changes. */
const OTHERS = '(others)';

interface Props {
  comparison: Comparison;
  by: Dimension | 'session';
  choices: Choices;
  /** Is set if the list is split into two tables. Each then has only the rows with a figure in its measure. */
  unit: string | undefined;
}

export function Changes({ comparison, by, choices, unit }: Props) {
  const { measure } = comparison;
  const [heading, name, all] =
    by === 'session'
      ? ['Sessions that moved it most', 'Session', comparison.sessions]
      : [`By ${by}`, DIMENSIONS[by].one, withLabels(choices, by, comparison[DIMENSIONS[by].list] ?? [])];
  const rows = all.filter(({ measured }) => !unit || measured.previous > 0 || measured.current > 0);
  const title = unit ? `${heading}, ${unit}` : heading;
  const largest = Math.max(...rows.map(({ measured }) => Math.abs(measured.change))) || 1;
  const amount = (title: string, side: keyof Measured, cell: Column<ChangeRow>['cell']): Column<ChangeRow> => ({
    title,
    kind: 'number',
    isOptional: side !== 'change',
    value: (row) => row.measured[side],
    cell,
  });
  const side = (title: string, side: 'previous' | 'current') =>
    amount(title, side, (row) => (
      <span class={row[side].calls === 0 ? 'muted' : undefined}>
        {formatMeasured(row.measured[side], measure, row[side])}
      </span>
    ));
  const label = (row: ChangeRow) =>
    row.key === OTHERS ? (
      <span class="muted">{row.label}</span>
    ) : (
      <Link to={{ [by]: row.key }} toTop>
        {row.title ?? row.label}
        {row.title !== null && <span class="id">{row.label}</span>}
      </Link>
    );
  const change = ({ measured: { change }, previous, current }: ChangeRow) => (
    <span class="share change">
      <span class="swing">
        <span class={change < 0 ? 'down' : 'up'} style={{ width: `${(Math.abs(change) / largest) * 50}%` }} />
      </span>
      <strong>{formatMeasuredChange(change, measure, previous, current)}</strong>
    </span>
  );
  const columns: Column<ChangeRow>[] = [
    { title: name, kind: 'name', value: (row) => row.title ?? row.label, cell: label },
    side('Before', 'previous'),
    side('Now', 'current'),
    amount('Change', 'change', change),
  ];
  return (
    <section class="card" aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
      </div>
      {rows.length > 0 ? (
        <Table label={title} rows={rows} columns={columns} limit={11} />
      ) : (
        <p class="nothing">Neither period has a call.</p>
      )}
    </section>
  );
}
