// A statement's usage over time, as bars that are stacked by model. It needs no script.

import type { Measure, Row } from '../generated/types.js';
import { describeWithUnit, sizeOf, tickLabel } from '../measure.js';
import { type Html, html } from './html.js';

export type ChartPeriod = 'day' | 'week' | 'month';

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [880, 240, 52, 10, 24];
/** As many as the styles define. Further models share a grey. */
const SERIES = 8;
const MAX_BAR_WIDTH = 64;
const MAX_LABELS = 8;
const DAY_MS = 86_400_000;

/** The shortest period that leaves the bars of these days wide enough. */
export function periodFor(first: string, last: string): ChartPeriod {
  const days = (Date.parse(last) - Date.parse(first)) / DAY_MS;
  return days <= 62 ? 'day' : days <= 400 ? 'week' : 'month';
}

/** `rows` are dated, in order and split by model. `models` are costliest first. */
export function chart(rows: Row[], period: ChartPeriod, models: Row[], measure: Measure): Html {
  const slotOf = (row: Row) => ordinal(row.key, period) - ordinal(rows[0]?.key ?? row.key, period);
  const slots = Math.max(0, ...rows.map(slotOf)) + 1;
  const ticks = ticksUpTo(Math.max(...rows.map((row) => sizeOf(row, measure))));
  const [step, base] = [(WIDTH - LEFT) / slots, HEIGHT - BOTTOM];
  const height = (size: number) => ((base - TOP) * size) / (ticks.at(-1) ?? 1);
  const middle = (row: Row) => LEFT + (slotOf(row) + 0.5) * step;
  const ranks = new Map(models.map(({ key }, rank) => [key, rank]));
  const rankOf = ({ key }: Row) => ranks.get(key) ?? SERIES;
  const seriesOf = (model: Row) => `series-${Math.min(rankOf(model), SERIES)}`;

  const bar = (row: Row) => {
    const width = Math.min(step * 0.76, MAX_BAR_WIDTH);
    let y = base;
    return (row.parts ?? [])
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map((part) => {
        const size = height(sizeOf(part, measure));
        y -= size;
        const box = html`x="${px(middle(row) - width / 2)}" y="${px(y)}" width="${px(width)}" height="${px(size)}"`;
        const title = `${row.label}, ${part.label}: ${describeWithUnit(part, measure)}`;
        return html`<rect class="${seriesOf(part)}" ${box}><title>${title}</title></rect>`;
      });
  };
  const gridLine = (tick: number) => {
    const y = px(base - height(tick));
    return html`<line x1="${LEFT}" x2="${WIDTH}" y1="${y}" y2="${y}"/><text class="y" x="${LEFT - 8}" y="${y}">${tickLabel(tick, measure)}</text>`;
  };
  let nextLabel = 0;
  const label = (row: Row) => {
    if (slotOf(row) < nextLabel) return false;
    nextLabel = slotOf(row) + slots / MAX_LABELS;
    return html`<text class="x" x="${px(Math.min(middle(row), WIDTH - 36))}" y="${HEIGHT - 6}">${row.key}</text>`;
  };
  const legend = models
    .slice(0, SERIES + 1)
    .map(
      (model) => html`<li><i class="${seriesOf(model)}"></i>${rankOf(model) < SERIES ? model.label : 'Others'}</li>`,
    );
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Usage by ${period} and model">
${ticks.map(gridLine)}
${rows.map(bar)}
${rows.map(label)}
</svg>
<ul class="legend">${legend}</ul>`;
}

/** Numbers periods consecutively, so that one with no calls leaves a gap in the chart. */
function ordinal(key: string, period: ChartPeriod): number {
  const start = new Date(key);
  if (period === 'month') return start.getUTCFullYear() * 12 + start.getUTCMonth();
  return Math.floor(Number(start) / DAY_MS / (period === 'week' ? 7 : 1));
}

/** Round numbers from 0, of which the last is at least `most`. */
function ticksUpTo(most: number): number[] {
  const top = most || 1;
  const power = 10 ** Math.floor(Math.log10(top / 4));
  const step = power * ([1, 2, 5].find((factor) => power * factor * 5 >= top) ?? 10);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => Number((index * step).toPrecision(3)));
}

function px(length: number): string {
  return length.toFixed(1);
}
