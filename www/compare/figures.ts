// A comparison's figures, which are in one measure. Dollars with any estimate in them are written as an estimate.

import { formatAmount, formatChange, formatEstimate, formatUsd, UNKNOWN } from '../../js/format.js';
import type { Measure, Usage } from '../../js/generated/types.js';
import { compactTokens } from '../ui/measure.js';

/** `usages` are what the amount was taken from. */
export function formatMeasured(amount: number, measure: Measure, ...usages: Usage[]): string {
  if (measure === 'tokens') return compactTokens(amount);
  const has = (key: keyof Usage) => usages.some((usage) => usage[key] !== null);
  const isZero = usages.every(({ calls }) => calls === 0);
  if (measure === 'acu') return isZero || has('acu') ? `${formatAmount(amount)} ACUs` : UNKNOWN;
  if (has('estimatedUsd')) return formatEstimate(amount);
  return isZero || has('costUsd') ? formatUsd(amount) : UNKNOWN;
}

export function formatMeasuredChange(change: number, measure: Measure, previous: Usage, current: Usage): string {
  // A sign and a tilde run together without the thin space.
  return formatChange(change, (size) => formatMeasured(size, measure, previous, current)).replace(
    /(?<=[+-])~/,
    '\u2009~',
  );
}
