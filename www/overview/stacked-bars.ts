// Draws the rows of a report by day, week or month, each split into its parts.

import { axisX, axisY, gridY, type PlotOptions, rectY, ruleY, utcInterval } from '@observablehq/plot';
import type { Row } from '../../js/generated/types.js';
import type { Slice } from '../ui/chart.js';
import { palette } from '../ui/colors.js';
import { DAY_MS, type Days, dayOf, formatDay } from '../ui/dates.js';
import { type Measure, sizeOf, tickLabel } from '../ui/measure.js';

const INTERVALS = { day: utcInterval('day'), week: utcInterval('monday'), month: utcInterval('month') };
/** So that one bar does not fill the chart. */
const MIN_PERIODS = 7;
const ESTIMATE_OPACITY = 0.45;

export type Period = keyof typeof INTERVALS;
export interface Bar extends Slice {
  /** The days of its period that the filter lets through. */
  since: string;
  until: string;
  /** A period with no call has none. */
  row: Row | undefined;
}

/** A bar for every period from the first row to the last, so that idle days can be pointed at too. */
export function barsOf(rows: Row[], period: Period, filter: Days): Bar[] {
  const interval = INTERVALS[period];
  const rowsByStart = new Map(rows.map((row) => [Date.parse(row.key), row]));
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const starts = interval.range(...padded(new Date(first.key), interval.offset(new Date(last.key)), period));
  const bars = starts.map((start) => {
    const [x1, x2] = [Number(start), Number(interval.offset(start))];
    const since = dayOf(Math.max(x1, Date.parse(filter.since ?? '') || x1));
    const until = dayOf(Math.min(x2 - DAY_MS, Date.parse(filter.until ?? '') || x2));
    return { x1, x2, since, until, row: rowsByStart.get(x1) };
  });
  return bars.filter(({ since, until }) => since <= until);
}

/** `keys` are those of the parts, from the bottom up. */
export function stackedBars(bars: Bar[], period: Period, keys: string[], measure: Measure, width: number): PlotOptions {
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
  const domain = padded(new Date(bars[0]?.x1 ?? 0), new Date(bars.at(-1)?.x2 ?? 0), period);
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
        tickFormat: (middle) => formatDay(interval.floor(middle), style),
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

export function partsOf(row: Row | undefined, measure: Measure): Row[] {
  return (row?.parts ?? []).filter((part) => sizeOf(part, measure) > 0);
}

function padded(first: Date, end: Date, period: Period): [Date, Date] {
  const interval = INTERVALS[period];
  const padding = Math.max(0, Math.ceil((MIN_PERIODS - interval.range(first, end).length) / 2));
  return [interval.offset(first, -padding), interval.offset(end, padding)];
}
