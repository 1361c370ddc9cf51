import type { ComponentChildren } from 'preact';
import { formatAmount, formatCompact, formatCount, formatEstimate, formatShare, formatUsd } from '../../js/format.js';
import type { Report, Row, Usage } from '../../js/generated/types.js';
import type { RowBy } from '../../js/ledger.js';
import { DIMENSIONS, type Dimension, withLabels } from '../state/dimensions.js';
import { NO_DAYS } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { formatDays, formatTime } from '../ui/dates.js';
import { Link } from '../ui/link.js';
import { type Measure, Meter, sizeOf } from '../ui/measure.js';
import { type Column, Table } from '../ui/table.js';
import type { LedgerApi } from '../workers/ledger.worker.js';
import type { Bar } from './stacked-bars.js';

interface Props {
  scope: Scope;
  tables: ReturnType<LedgerApi['tables']>;
  measure: Measure;
  /** More cards. */
  children: ComponentChildren;
}

export function Tables({ scope, tables, measure, children }: Props) {
  const { totals } = tables.sessions;
  const card = <Item extends Row>(title: string, rows: Item[], columns: Column<Item>[], isWide = false) => (
    <section key={title} class={isWide ? 'card wide' : 'card'} aria-label={title}>
      <div class="card-head">
        <h2>
          {title} <span class="count">{formatCount(rows.length)}</span>
        </h2>
        {isWide && <p class="muted">Open one to see why it cost what it did</p>}
      </div>
      <Table
        label={title}
        rows={rows.toSorted((one, other) => sizeOf(other, measure) - sizeOf(one, measure))}
        columns={[...columns, ...usageColumns(totals, measure, isWide), shareColumn(rows, totals, measure)]}
        limit={isWide ? 10 : 6}
      />
    </section>
  );
  const filtering = (dimension: Dimension) =>
    nameColumn<Row>(DIMENSIONS[dimension].one, (row) => (
      <Link to={{ [dimension]: row.key }} title={`Show only ${row.key}`} toTop>
        {row.label}
      </Link>
    ));
  const calls = countColumn<Row>('Calls', (row) => row.calls);
  const uses = countColumn<RowBy<'tool'>>('Uses', (row) => row.uses);
  return (
    <>
      {card('Sessions', tables.sessions.rows, [...sessionColumns(scope), calls], true)}
      <div class="cards">
        {[...tables.rowsBy].map(([dimension, rows]) =>
          card(DIMENSIONS[dimension].several, withLabels(scope.contents, dimension, rows), [
            filtering(dimension),
            calls,
          ]),
        )}
        {card('Tools', tables.tools, [nameColumn('Tool', (row) => row.label), uses])}
        {children}
      </div>
    </>
  );
}

/** The figures of the chart, newest first. */
export function PeriodTable({ report, bars, measure }: { report: Report; bars: Bar[]; measure: Measure }) {
  const { rows, totals, by } = report;
  const barsByKey = new Map(bars.map((bar) => [bar.row?.key, bar]));
  const days = ({ key, label }: Row) => {
    const { since, until } = barsByKey.get(key) ?? {};
    return since && until ? <Link to={{ ...NO_DAYS, since, until }}>{formatDays(since, until)}</Link> : label;
  };
  const columns = [
    { ...nameColumn('Days', days), value: (row: Row) => row.key },
    countColumn<Row>('Sessions', (row) => row.sessions),
    countColumn<Row>('Calls', (row) => row.calls),
    ...usageColumns(totals, measure, true),
    shareColumn(rows, totals, measure),
  ];
  return <Table label={`Usage by ${by}`} rows={rows.toReversed()} columns={columns} limit={14} />;
}

function sessionColumns(scope: Scope): Column<RowBy<'session'>>[] {
  type Session = RowBy<'session'>;
  const text = (title: string, value: (row: Session) => string | null): Column<Session> => ({
    title,
    kind: 'text',
    isOptional: true,
    value,
    cell: value,
  });
  const excerpts = scope.prompts?.excerpts;
  const name = (row: Session) => (
    <Link to={{ session: row.key }} title={row.title ?? undefined} toTop>
      {row.title ?? row.sessionId}
      {row.title !== null && <span class="id">{row.sessionId}</span>}
      {excerpts?.has(row.key) && <q>{excerpts.get(row.key)}</q>}
    </Link>
  );
  return [
    { ...nameColumn('Session', name), value: (row) => row.title ?? row.sessionId },
    ...(scope.contents.dimensions.includes('person') ? [text('Person', (row) => row.person)] : []),
    text('Project', (row) => row.projectLabel),
    {
      title: 'Last call',
      kind: 'time',
      isOptional: true,
      value: (row) => row.lastCallAt,
      cell: (row) => <span class="muted">{formatTime(row.lastCallAt, scope.timezone, 'minute')}</span>,
    },
  ];
}

function nameColumn<Item extends Row>(title: string, cell: (row: Item) => ComponentChildren): Column<Item> {
  return { title, kind: 'name', value: (row) => row.label, cell };
}

function countColumn<Item>(title: string, value: (row: Item) => number): Column<Item> {
  return { title, kind: 'number', isOptional: true, value, cell: (row) => formatCount(value(row)) };
}

/** A column for each kind of amount that at least one call has. */
function usageColumns(totals: Usage, measure: Measure, isWide: boolean): Column<Row>[] {
  type Key = 'totalTokens' | 'credits' | 'acu' | 'costUsd' | 'estimatedUsd';
  const amount = (title: string, key: Key, unit: Measure | null, write: (value: number) => ComponentChildren) => {
    const cell = ({ [key]: value }: Row) =>
      value === null ? <span class="muted">{formatAmount(null)}</span> : write(value);
    const column: Column<Row> = { title, kind: 'number', isOptional: unit !== measure, value: (row) => row[key], cell };
    return totals[key] === null ? [] : [column];
  };
  const showsAcus = isWide || measure === 'acu' || totals.costUsd === null;
  return [
    ...amount('Tokens', 'totalTokens', 'tokens', (count) => (
      <span title={formatCount(count)}>{formatCompact(count)}</span>
    )),
    ...(isWide ? amount('Credits', 'credits', null, formatAmount) : []),
    ...(showsAcus ? amount('ACUs', 'acu', 'acu', formatAmount) : []),
    ...amount('Cost', 'costUsd', 'usd', formatUsd),
    ...amount('Estimate', 'estimatedUsd', 'usd', (dollars) => <span class="estimate">{formatEstimate(dollars)}</span>),
  ];
}

function shareColumn(rows: Row[], totals: Usage, measure: Measure): Column<Row> {
  const value = (row: Row) => sizeOf(row, measure) / (sizeOf(totals, measure) || 1);
  const largest = rows.reduce((most, row) => Math.max(most, value(row)), 0) || 1;
  const cell = (row: Row) => (
    <span class="share">
      {formatShare(value(row))}
      <Meter fraction={value(row) / largest} />
    </span>
  );
  return { title: 'Share', kind: 'number', isOptional: true, value, cell };
}
