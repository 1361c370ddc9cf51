// How figures are written for people, in the terminal and on the page. This is the only rounding there is.
// It does without Intl, whose first use costs a short run a tenth of its time.

import type { Measure } from './generated/types.js';

/** Stands for a figure that is not known, which is not the same as 0. */
export const UNKNOWN = '–';
const MAX_PLACES = 9;

export function formatCount(count: number): string {
  return withSeparators(count.toFixed(0));
}

/** Three significant digits: 999, 1.23K, 45.6M. */
export function formatCompact(count: number): string {
  const rounded = Number(count.toPrecision(3));
  const power = Math.min(Math.floor(Math.log10(Math.abs(rounded) || 1) / 3), 4);
  if (power <= 0) return formatCount(count);
  const scaled = rounded / 1000 ** power;
  return `${Math.abs(scaled) < 1000 ? scaled.toPrecision(3) : formatCount(scaled)}${' KMBT'[power]}`;
}

/** ACUs or credits. */
export function formatAmount(amount: number | null): string {
  if (amount === null) return UNKNOWN;
  return amount > 0 && amount < 0.005 ? '<0.01' : withSeparators(roundToCents(amount));
}

export function formatUsd(dollars: number | null): string {
  return dollars === null ? UNKNOWN : formatAmount(dollars).replace(/\d/, '$$$&');
}

/** Dollars per ACU, with no sign. They are never rounded: 2.50, 2.125. */
export function formatRate(rate: number): string {
  return Number(rate.toFixed(2)) === rate ? rate.toFixed(2) : String(rate);
}

/** Dollars that are an estimate, wholly or in part. `estimateNotes` says what must go with them. */
export function formatEstimate(dollars: number | null): string {
  if (dollars === null) return UNKNOWN;
  // "~<$0.01" would be hard to read, so a tiny estimate shows its first significant digit.
  const isTiny = dollars > 0 && dollars < 0.005;
  return isTiny
    ? `~$${dollars.toFixed(Math.min(-Math.floor(Math.log10(dollars)), MAX_PLACES))}`
    : `~${formatUsd(dollars)}`;
}

/** Formats a share from 0 to 1. It shows <1% and >99%, rather than rounding to 0% or 100%. */
export function formatShare(share: number | null): string {
  if (share === null) return UNKNOWN;
  if (share >= 0.995 && share < 1) return '>99%';
  return share > 0 && share < 0.005 ? '<1%' : `${formatCount(share * 100)}%`;
}

/** A difference, with its sign: +$1.23, -4,000. */
export function formatChange(change: number | null, format: (size: number) => string): string {
  if (change === null) return UNKNOWN;
  return `${change > 0 ? '+' : change < 0 ? '-' : ''}${format(Math.abs(change))}`;
}

/** With its unit: $1.23, 1.23 ACUs, 4,000 tokens. */
export function formatMeasure(measure: Measure, figure: number | null): string {
  if (figure === null || measure === 'usd') return formatUsd(figure);
  return measure === 'acu' ? `${formatAmount(figure)} ACUs` : plural(figure, 'token');
}

/** "1 call", "2,048 calls". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** Rounds the decimal digits half up. `toFixed` alone rounds the float, and makes 1.00 of 1.005. */
function roundToCents(amount: number): string {
  const cents = Math.round(Number((Math.abs(amount) * 100).toPrecision(15)));
  return ((Math.sign(amount) * cents) / 100).toFixed(2);
}

function withSeparators(digits: string): string {
  return digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}
