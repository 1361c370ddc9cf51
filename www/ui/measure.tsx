// The measure that charts show (dollars, ACUs or tokens), and how to format it.

import { formatAmount, formatCompact, formatEstimate, formatUsd, UNKNOWN } from '../../js/format.js';
import type { Measure, Usage } from '../../js/generated/types.js';
import { hasMoney } from '../../js/money-text.js';
import { navigate, oneOf } from '../state/route.js';
import { SegmentedControl } from './choices.js';

export type { Measure };

export type Amounts = Pick<Usage, 'costUsd' | 'estimatedUsd' | 'acu' | 'totalTokens'>;

export const MEASURE_NAMES: Record<Measure, string> = { usd: 'Dollars', acu: 'ACUs', tokens: 'Tokens' };

function measuresOf(totals: Usage): Measure[] {
  const hasDollars = totals.costUsd !== null || totals.estimatedUsd !== null;
  return [...(hasDollars ? ['usd' as const] : []), ...(totals.acu === null ? [] : ['acu' as const]), 'tokens'];
}

/** The requested measure. Else ACUs if there is no rate, dollars if most calls have a price, and otherwise tokens. */
export function chooseMeasure(totals: Usage, asked: string | undefined): Measure {
  const lacksRate = totals.acu !== null && totals.costUsd === null;
  const best = lacksRate ? 'acu' : totals.unpricedCalls * 2 < totals.calls ? 'usd' : 'tokens';
  return oneOf(measuresOf(totals), asked) ?? best;
}

/** The requested measure, or else money if there is any, as findings and causes are ranked. */
export function chooseMoney(totals: Usage, asked: string | undefined): Measure {
  const lacksRate = totals.acu !== null && totals.costUsd === null;
  return oneOf(measuresOf(totals), asked) ?? (lacksRate ? 'acu' : hasMoney(totals) ? 'usd' : 'tokens');
}

/** Only for bar lengths and sorting, since it adds estimates to costs. Text shows the two apart. */
export function sizeOf(usage: Amounts, measure: Measure): number {
  if (measure === 'usd') return (usage.costUsd ?? 0) + (usage.estimatedUsd ?? 0);
  return (measure === 'acu' ? usage.acu : usage.totalTokens) ?? 0;
}

export function describe(usage: Amounts, measure: Measure): string {
  if (measure === 'tokens') return formatCompact(usage.totalTokens);
  if (measure === 'acu') return formatAmount(usage.acu);
  const { costUsd, estimatedUsd } = usage;
  const parts = [costUsd !== null && formatUsd(costUsd), estimatedUsd !== null && formatEstimate(estimatedUsd)];
  return parts.filter(Boolean).join(' + ') || UNKNOWN;
}

export function describeWithUnit(usage: Amounts, measure: Measure): string {
  if (measure === 'tokens') return compactTokens(usage.totalTokens);
  return measure === 'acu' ? `${describe(usage, measure)} ACUs` : describe(usage, measure);
}

export function compactTokens(count: number): string {
  return `${formatCompact(count)} ${count === 1 ? 'token' : 'tokens'}`;
}

export function tickLabel(value: number, measure: Measure): string {
  const number = value < 1000 ? String(value) : formatCompact(value).replace(/\.0+(?=\D)|(?<=\.\d)0(?=\D)/, '');
  return measure === 'usd' ? `$${Number.isInteger(value) ? number : number.replace(/\.\d$/, '$&0')}` : number;
}

export function Meter({ fraction }: { fraction: number }) {
  return (
    <span class="meter">
      <span style={{ width: `${fraction * 100}%` }} />
    </span>
  );
}

export function MeasureChoice({ totals, measure }: { totals: Usage; measure: Measure }) {
  const options = measuresOf(totals).map((option) => [option, MEASURE_NAMES[option]] as const);
  return (
    <SegmentedControl label="Measure" options={options} value={measure} onChange={(measure) => navigate({ measure })} />
  );
}
