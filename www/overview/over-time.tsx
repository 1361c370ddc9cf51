import { axisX, axisY, gridY, type PlotOptions, rectY, ruleY, utcInterval } from '@observablehq/plot';
import { useCallback, useMemo } from 'preact/hooks';
import { plural } from '../../js/format.js';
import type { Report, Row } from '../../js/generated/types.js';
import type { ReportBy } from '../../js/ledger.js';
import { useAnswer } from '../state/ledger.js';
import { go, oneOf } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Chart, type Slice } from '../ui/chart.js';
import { Segments } from '../ui/choices.js';
import { OTHER_COLOR, palette, SERIES } from '../ui/colors.js';
import { DAY_MS, dayOf, spanOf, writeDay, writeDays } from '../ui/dates.js';
import { Legend, type LegendEntry, Swatch } from '../ui/legend.js';
import { describe, describeWithUnit, type Measure, MeasureChoice, sizeOf, tickLabel } from '../ui/measure.js';
import type { Choice } from '../workers/ledger.worker.js';
import { hasPeople } from './filters.js';

const PERIODS = { day: 'Day', week: 'Week', month: 'Month' };
const STACKS = { model: 'Model', project: 'Project', person: 'Person' };
const INTERVALS = { day: utcInterval('day'), week: utcInterval('monday'), month: utcInterval('month') };
/** So that one bar does not fill the chart. */
const MIN_PERIODS = 7;
const TIP_PARTS = 8;
const ESTIMATE_OPACITY = 0.45;

type Period = keyof typeof PERIODS;
type Bar = Slice & { row: Row };

interface Props {
  scope: Scope;
  sessions: ReportBy<'session'>;
  measure: Measure;
}

export function OverTime({ scope, sessions, measure }: Props) {
  const { contents, options, route } = scope;
  const stacks = entriesOf(STACKS).filter(([stack]) => stack !== 'person' || hasPeople(scope));
  const by = oneOf(['day', 'week', 'month'], route.by) ?? fittingPeriod(sessions);
  const splitBy = stacks.find(([stack]) => stack === route.stack)?.[0] ?? 'model';
  const { answer } = useAnswer([contents.revision, options, by, splitBy], async (ledger) => ({
    report: await ledger.report({ ...options, by, splitBy }),
    series: { model: contents.models, project: contents.projects, person: contents.people }[splitBy],
  }));
  return (
    <section class="card" aria-labelledby="over-time">
      <div class="card-head">
        <h2 id="over-time">Usage over time</h2>
        <MeasureChoice totals={sessions.totals} measure={measure} />
        <Segments label="Stack by" options={stacks} value={splitBy} onChange={(stack) => go({ stack }, 'replace')} />
        <Segments label="Period" options={entriesOf(PERIODS)} value={by} onChange={(by) => go({ by }, 'replace')} />
      </div>
      <div class="card-body over-time">{answer && <Bars {...answer} measure={measure} />}</div>
    </section>
  );
}

function Bars({ report, series, measure }: { report: Report; series: Choice[]; measure: Measure }) {
  const period = report.by as Period;
  const undated = report.rows.find(({ key }) => key === 'undated');
  const bars = useMemo(() => report.rows.filter((row) => row !== undated).map((row) => barOf(row, period)), [report]);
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
    legend.push({ label: 'Pale is estimated', color: 'var(--muted)', isFaded: true });
  }
  const title = ({ x1, x2 }: Bar) =>
    period === 'day' ? writeDay(dayOf(x1), { dateStyle: 'full' }) : writeDays(dayOf(x1), dayOf(x2 - DAY_MS));
  const tip = (bar: Bar) => {
    const parts = partsOf(bar.row, measure).sort((one, other) => sizeOf(other, measure) - sizeOf(one, measure));
    return (
      <>
        <strong>{title(bar)}</strong>
        {parts.slice(0, TIP_PARTS).map((part) => (
          <p key={part.key}>
            <Swatch color={colorOf(part.key)} />
            <span>{part.label}</span>
            {describe(part, measure)}
          </p>
        ))}
        {parts.length > TIP_PARTS && <p class="muted">and {parts.length - TIP_PARTS} more</p>}
        <p class="sum">
          <span>{plural(bar.row.sessions, 'session')}</span>
          {describeWithUnit(bar.row, measure)}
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
          say={(bar) => `${title(bar)}: ${describeWithUnit(bar.row, measure)}`}
          onPick={(bar) => showDays(bar, bar)}
          onDrag={showDays}
        />
      )}
      <Legend entries={legend} />
      {undated && <p class="muted">Not in the chart: {plural(undated.calls, 'call')} with no time.</p>}
    </>
  );
}

function stackedBars(bars: Bar[], period: Period, keys: string[], measure: Measure, width: number): PlotOptions {
  const [interval, colorOf] = [INTERVALS[period], palette(keys)];
  const ranks = new Map(keys.map((key, rank) => [key, rank]));
  const pieces = bars.flatMap(({ x1, x2, row }) =>
    partsOf(row, measure)
      .sort((one, other) => (ranks.get(one.key) ?? 0) - (ranks.get(other.key) ?? 0))
      .flatMap((part) => {
        const piece = { x1, x2, color: colorOf(part.key), opacity: 1, y: sizeOf(part, measure) };
        const estimate = { ...piece, opacity: ESTIMATE_OPACITY, y: part.estimatedUsd };
        return measure === 'usd' ? [{ ...piece, y: part.costUsd }, estimate].filter(({ y }) => y) : [piece];
      }),
  );
  const [first, end] = [new Date(bars[0]?.x1 ?? 0), new Date(bars.at(-1)?.x2 ?? 0)];
  const padding = Math.max(0, Math.ceil((MIN_PERIODS - interval.range(first, end).length) / 2));
  const domain = [interval.offset(first, -padding), interval.offset(end, padding)] as const;
  const starts = interval.range(...domain);
  const middles = starts.map((start) => new Date((Number(start) + Number(interval.offset(start))) / 2));
  const stride = Math.ceil(starts.length / (width / 80));
  const inset = Math.min((width / starts.length) * 0.14, 24);
  const style =
    period === 'month' ? ({ month: 'short', year: 'numeric' } as const) : ({ month: 'short', day: 'numeric' } as const);
  return {
    height: 240,
    marginLeft: 44,
    marginRight: 8,
    marginTop: 12,
    marginBottom: 26,
    x: { type: 'utc', domain },
    y: { nice: 4, ...(pieces.length === 0 && { domain: [0, 1] }) },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      gridY({ ticks: 4 }),
      axisY({ ticks: 4, tickSize: 0, label: null, tickFormat: (value) => tickLabel(value, measure) }),
      axisX({
        ticks: middles.filter((_, index) => index % stride === 0),
        tickSize: 0,
        label: null,
        tickFormat: (middle) => writeDay(interval.floor(middle), style),
      }),
      rectY(pieces, {
        x1: 'x1',
        x2: 'x2',
        y: 'y',
        fill: 'color',
        fillOpacity: 'opacity',
        insetLeft: inset,
        insetRight: inset,
      }),
      ruleY([0], { stroke: 'var(--line-strong)' }),
    ],
  };
}

function barOf(row: Row, period: Period): Bar {
  const start = new Date(row.key);
  return { row, x1: Number(start), x2: Number(INTERVALS[period].offset(start)) };
}

function partsOf(row: Row, measure: Measure): Row[] {
  return (row.parts ?? []).filter((part) => sizeOf(part, measure) > 0);
}

function showDays(first: Bar, last: Bar): void {
  go({ since: dayOf(first.x1), until: dayOf(last.x2 - DAY_MS), by: undefined });
}

function fittingPeriod({ rows }: ReportBy<'session'>): Period {
  const { days } = spanOf(rows);
  return days > 730 ? 'month' : days > 125 ? 'week' : 'day';
}

function entriesOf<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}
