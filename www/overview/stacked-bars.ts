// Draws the rows of a report by day, week or month, each split into its parts.

import { axisX, axisY, gridY, type PlotOptions, rectY, ruleY, utcInterval } from '@observablehq/plot';
import type { Row } from '../../js/generated/types.js';
import type { Slice } from '../ui/chart.js';
import { palette } from '../ui/colors.js';
import { formatDay } from '../ui/dates.js';
import { type Measure, sizeOf, tickLabel } from '../ui/measure.js';

const INTERVALS = { day: utcInterval('day'), week: utcInterval('monday'), month: utcInterval('month') };
/** So that one bar does not fill the chart. */
const MIN_PERIODS = 7;
const ESTIMATE_OPACITY = 0.45;

export type Period = keyof typeof INTERVALS;
export type Bar = Slice & { row: Row };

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

export function barOf(row: Row, period: Period): Bar {
  const start = new Date(row.key);
  return { row, x1: Number(start), x2: Number(INTERVALS[period].offset(start)) };
}

export function partsOf(row: Row, measure: Measure): Row[] {
  return (row.parts ?? []).filter((part) => sizeOf(part, measure) > 0);
}
