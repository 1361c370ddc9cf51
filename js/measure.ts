// The measure that charts show (dollars, ACUs or tokens), on the page and in a statement.

import { formatAmount, formatCompact, formatEstimate, formatUsd, UNKNOWN } from './format.js';
import type { Measure, Usage } from './generated/types.js';

export type Amounts = Pick<Usage, 'costUsd' | 'estimatedUsd' | 'acu' | 'totalTokens'>;

export const MEASURE_NAMES: Record<Measure, string> = { usd: 'Dollars', acu: 'ACUs', tokens: 'Tokens' };

/** ACUs if there is no rate, dollars if most calls have a price, and otherwise tokens. */
export function bestMeasure(totals: Usage): Measure {
  const lacksRate = totals.acu !== null && totals.costUsd === null;
  return lacksRate ? 'acu' : totals.unpricedCalls * 2 < totals.calls ? 'usd' : 'tokens';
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
