// Prints the table of docs/causes.md: how often a planted waste comes first in the advice, and how far its figure is off.

import type * as Library from '../../js/index.js';
import type { AdviceKind } from '../../js/index.js';
import { SIZES, WASTES } from './histories.js';
import { type Outcome, trials } from './trial.js';

const SEEDS = 10;
const KINDS = Object.keys(WASTES) as AdviceKind[];

const library: typeof Library = await import(new URL('../../pkg/index.js', import.meta.url).href);
const outcomes: (Outcome & { kind: AdviceKind; size: string })[] = [];
const unplanted: number[] = [];
for (let seed = 1; seed <= SEEDS; seed++) {
  const ledger = await library.createLedger();
  const attempt = trials(ledger, seed);
  unplanted.push(ledger.advice().advice.reduce((sum, { share }) => sum + share, 0));
  for (const kind of KINDS) outcomes.push(...SIZES.map((size) => ({ kind, size, ...attempt(kind, size) })));
  ledger.dispose();
}

const percent = (share = Number.NaN) => `${(share * 100).toFixed(0)}%`;
const sorted = (figures: number[]) => figures.toSorted((one, other) => one - other);
const median = (figures: number[]) => sorted(figures)[figures.length >> 1];
const firsts = (some: Outcome[]) => `${some.filter(({ place }) => place === 0).length} of ${some.length}`;
const errors = (some: Outcome[]) => {
  const sizes = some.flatMap(({ error }) => (error === undefined ? [] : Math.abs(error)));
  return `${percent(median(sizes))} | ${percent(sorted(sizes).at(-1))}`;
};

console.log(
  '| Planted | First when small | When medium | When large | Median error | Largest |\n|---|--:|--:|--:|--:|--:|',
);
for (const kind of [...KINDS, undefined]) {
  const ofKind = outcomes.filter((outcome) => outcome.kind === (kind ?? outcome.kind));
  const cells = SIZES.map((size) => {
    const some = ofKind.filter((outcome) => outcome.size === size);
    return `${firsts(some)} (${percent(median(some.map(({ share }) => share)))})`;
  });
  console.log(`| ${kind ? `\`${kind}\`` : 'All'} | ${cells.join(' | ')} | ${errors(ofKind)} |`);
}
console.log(
  `\nWhere the true saving is 3% or more, first in ${firsts(outcomes.filter(({ share }) => share >= 0.03))}.`,
);
const advised = unplanted.filter((share) => share > 0);
console.log(
  `With nothing planted, ${advised.length} of ${SEEDS} get advice, for at most ${percent(Math.max(0, ...advised))}.`,
);
