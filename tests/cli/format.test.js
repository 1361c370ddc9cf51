// js/format.ts does without Intl for speed. These compare the two on edge cases and on seeded random figures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const { formatAmount, formatCompact, formatCount, formatUsd } = await tsImport('../../js/format.ts', import.meta.url);
const { seeded } = await tsImport('../../js/demo/random.ts', import.meta.url);

const ROUNDS = 20_000;

const intl = (options) => new Intl.NumberFormat('en-US', options).format;

/** Figures of 1 to `wholeDigits` digits and up to `places` decimals. Many end in a tie, or carry when rounded. */
function figures(wholeDigits, places) {
  const random = seeded(1);
  const digit = () => [0, 0, 5, 9, 9][random(0, 9)] ?? random(0, 9);
  const digits = (length) => Array.from({ length }, digit).join('');
  const drawn = Array.from({ length: ROUNDS }, () => `${digits(random(1, wholeDigits))}.${digits(random(0, places))}`);
  const edges = Array.from({ length: wholeDigits }, (_, power) => 10 ** power).flatMap((n) => [n - 1, n, n + 1]);
  return [...edges, ...drawn.map(Number)];
}

const withNegatives = (values) => values.flatMap((value) => (value === 0 ? [0] : [value, -value]));

function assertSame(values, format, reference) {
  const different = values.filter((value) => format(value) !== reference(value));
  const examples = different.slice(0, 5).map((value) => `${value} is ${format(value)}, not ${reference(value)}`);
  assert.equal(different.length, 0, `${different.length} of ${values.length} differ: ${examples.join('; ')}`);
}

const whole = intl({ maximumFractionDigits: 0 });
const cents = intl({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const dollars = intl({ style: 'currency', currency: 'USD' });
const threeDigits = intl({ notation: 'compact', minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const compact = (value) => (Math.abs(value) < 999.5 ? whole : threeDigits)(value);

const COUNTS = withNegatives([999.5, 999_499, 999_500, Number.MAX_SAFE_INTEGER, ...figures(15, 0), ...figures(12, 3)]);
const AMOUNTS = withNegatives([0.004999, 0.005, 1.005, 999.995, ...figures(9, 6), ...figures(12, 3)]);

const isTiny = (value) => value !== 0 && Math.abs(value) < 0.005;
const isHuge = (value) => Math.abs(value) >= 999.5e12;

test('counts match Intl', () => {
  assertSame(COUNTS, formatCount, whole);
});

test('amounts and dollars of up to 15 digits match Intl, from half a cent up', () => {
  const values = AMOUNTS.filter((value) => !isTiny(value));
  assertSame(values, formatAmount, cents);
  assertSame(values, formatUsd, dollars);
});

test('compact figures under 1,000T match Intl', () => {
  const values = COUNTS.filter((value) => !isHuge(value));
  assertSame(values, formatCompact, compact);
});

test('unlike in Intl, a positive amount is never rounded to zero', () => {
  const values = AMOUNTS.filter((value) => isTiny(value) && value > 0);
  assertSame(values, formatAmount, () => '<0.01');
});

test('unlike in Intl, a sum that float error leaves just under a tie is rounded up', () => {
  assert.deepEqual([formatAmount(0.01 + 0.075), cents(0.01 + 0.075)], ['0.09', '0.08']);
});

test('unlike in Intl, zero has no sign', () => {
  assertSame([-0, ...AMOUNTS.filter((value) => isTiny(value) && value < 0)], formatAmount, () => '0.00');
});

test('unlike in Intl, a compact figure from 1,000T has separators', () => {
  assert.deepEqual([formatCompact(1e15), compact(1e15)], ['1,000T', '1000T']);
});
