import { useCallback } from 'preact/hooks';
import { plural } from '../../js/format.js';
import type { Report } from '../../js/generated/types.js';
import type { ReportBy } from '../../js/ledger.js';
import { type Choice, choicesOf, DIMENSIONS } from '../state/dimensions.js';
import { useAnswer } from '../state/ledger.js';
import { NO_DAYS, navigate, oneOf } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Chart } from '../ui/chart.js';
import { SegmentedControl } from '../ui/choices.js';
import { OTHER_COLOR, palette, SERIES } from '../ui/colors.js';
import { formatDay, formatDays, spanOf } from '../ui/dates.js';
import { Legend, type LegendEntry, Swatch } from '../ui/legend.js';
import { describe, describeWithUnit, type Measure, MeasureChoice, sizeOf } from '../ui/measure.js';
import { type Bar, barsOf, type Period, partsOf, stackedBars } from './stacked-bars.js';
import { PeriodTable } from './tables.js';

const PERIODS = { day: 'Day', week: 'Week', month: 'Month' };

const TIP_PARTS = 8;
const UNDATED = 'undated';

interface Props {
  scope: Scope;
  sessions: ReportBy<'session'>;
  measure: Measure;
}

export function OverTime({ scope, sessions, measure }: Props) {
  const { contents, options, route } = scope;
  const stacks = contents.dimensions.toReversed().map((stack) => [stack, DIMENSIONS[stack].one] as const);
  const by = oneOf(['day', 'week', 'month'], route.by) ?? fittingPeriod(sessions);
  const splitBy = stacks.find(([stack]) => stack === route.stack)?.[0] ?? 'model';
  const { answer } = useAnswer([contents.revision, options, by, splitBy], async (ledger) => {
    const report = await ledger.report({ ...options, by, splitBy });
    const bars = barsOf(
      report.rows.filter(({ key }) => key !== UNDATED),
      by,
      options,
    );
    return {
      report,
      bars,
      series: choicesOf(contents, splitBy),
    };
  });
  return (
    <section class="card" aria-labelledby="over-time">
      <div class="card-head">
        <h2 id="over-time">Usage over time</h2>
        <MeasureChoice totals={sessions.totals} measure={measure} />
        <SegmentedControl label="Stack by" options={stacks} value={splitBy} onChange={(stack) => navigate({ stack })} />
        <SegmentedControl label="Period" options={entriesOf(PERIODS)} value={by} onChange={(by) => navigate({ by })} />
      </div>
      <div class="card-body over-time">{answer && <Bars {...answer} measure={measure} />}</div>
      <button
        type="button"
        class="more"
        aria-expanded={!!route.table}
        onClick={() => navigate({ table: route.table ? undefined : '1' })}
      >
        {route.table ? 'Hide' : 'Show'} the table by {by}
      </button>
      {answer && route.table && <PeriodTable {...answer} measure={measure} />}
    </section>
  );
}

function Bars({ report, bars, series, measure }: { report: Report; bars: Bar[]; series: Choice[]; measure: Measure }) {
  const period = report.by as Period;
  const undated = report.rows.find(({ key }) => key === UNDATED);
  const keys = series.map(({ key }) => key);
  const colorOf = palette(keys);
  const draw = useCallback((width: number) => stackedBars(bars, period, keys, measure, width), [bars, measure]);

  const present = new Set(bars.flatMap(({ row }) => partsOf(row, measure).map(({ key }) => key)));
  const legend: LegendEntry[] = series
    .slice(0, SERIES)
    .filter(({ key }) => present.has(key))
    .map(({ key, label }) => ({ label, color: colorOf(key) }));
  if (present.size > legend.length)
    legend.push({ label: plural(present.size - legend.length, 'other'), color: OTHER_COLOR });
  if (measure === 'usd' && report.totals.estimatedUsd !== null) {
    legend.push({ label: 'faint: estimated', color: 'var(--muted)', isFaded: true });
  }
  const missing = [
    undated && `${plural(undated.calls, 'call')} with no time`,
    measure === 'usd' &&
      report.totals.unpricedCalls > 0 &&
      `${plural(report.totals.unpricedCalls, 'call')} with no price`,
    measure === 'acu' &&
      report.totals.unpricedCalls - report.pricing.unratedCalls + report.pricing.estimatedCalls > 0 &&
      'the calls that record no ACUs',
  ].filter(Boolean);
  const title = ({ since, until }: Bar) =>
    period === 'day' ? formatDay(since, { dateStyle: 'full' }) : formatDays(since, until);
  const total = ({ row }: Bar) => (row ? describeWithUnit(row, measure) : 'no calls');
  const tip = (bar: Bar) => {
    const parts = partsOf(bar.row, measure).sort((one, other) => sizeOf(other, measure) - sizeOf(one, measure));
    return (
      <>
        <strong>{title(bar)}</strong>
        {parts.slice(0, TIP_PARTS).map((part) => (
          <p key={part.key}>
            <Swatch color={colorOf(part.key)} />
            <span>{series.find(({ key }) => key === part.key)?.label ?? part.label}</span>
            {describe(part, measure)}
          </p>
        ))}
        {parts.length > TIP_PARTS && <p class="muted">and {parts.length - TIP_PARTS} more</p>}
        <p class="sum">
          <span>{plural(bar.row?.sessions ?? 0, 'session')}</span>
          {total(bar)}
        </p>
      </>
    );
  };
  return (
    <>
      {bars.length > 0 && (
        <Chart
          label={`Usage by ${period}`}
          slices={bars}
          draw={draw}
          tip={tip}
          valueText={(bar) => `${title(bar)}: ${total(bar)}`}
          isEmpty={({ row }) => !row}
          tapAction={period === 'day' ? 'Show only this day' : 'Show only these days'}
          onPick={(bar) => showDays(bar, bar)}
          onDrag={showDays}
        />
      )}
      <Legend entries={legend} />
      {missing.length > 0 && <p class="footnote">Not in the chart: {missing.join('; ')}.</p>}
    </>
  );
}

function showDays(first: Bar, last: Bar): void {
  navigate({ ...NO_DAYS, since: first.since, until: last.until, by: undefined });
}

function fittingPeriod({ rows }: ReportBy<'session'>): Period {
  const { days } = spanOf(rows);
  return days > 730 ? 'month' : days > 125 ? 'week' : 'day';
}

function entriesOf<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}
