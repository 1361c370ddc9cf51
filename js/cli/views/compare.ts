// A comparison for people: the whole change, and then its parts.

import { formatAmount, formatChange, formatCount, formatEstimate, formatUsd } from '../../format.js';
import type { ChangeRow, ComparedRange, Comparison, Measure, UsageChange } from '../../generated/types.js';
import { type Column, renderTable } from '../table.js';
import { dollarNotes, heading, notes, type TextFormat } from './notes.js';

type Write = (figure: number) => string;
type Figure = [title: string, key: keyof UsageChange, write: Write];

const FIGURES: Figure[] = [
  ['Calls', 'calls', formatCount],
  ['Tokens', 'totalTokens', formatCount],
  ['Credits', 'credits', formatAmount],
  ['ACUs', 'acu', formatAmount],
  ['Cost', 'costUsd', formatUsd],
  ['Estimate', 'estimatedUsd', formatEstimate],
];
const MEASURES: Record<Measure, [string, Write]> = {
  usd: ['dollars', formatUsd],
  acu: ['ACUs', formatAmount],
  tokens: ['tokens', formatCount],
};

export function renderComparison(comparison: Comparison, format: TextFormat): string[] {
  const { current, previous, people, measure, change } = comparison;
  const parts: [string, ChangeRow[]][] = [
    ['Repository', comparison.repos ?? []],
    ['Branch', comparison.branches ?? []],
    ['Group', comparison.groups ?? []],
    ['Project', comparison.projects],
    ['Model', comparison.models],
    ['Person', people.length > 1 ? people : []],
    ['Session', comparison.sessions],
  ];
  return [
    ...heading(`${days(current)} against ${days(previous)}`, format),
    ...wholeTable(comparison, format),
    ...parts
      .filter(([, rows]) => rows.length > 0)
      .flatMap(([title, rows]) => [
        '',
        ...heading(`By ${title.toLowerCase()}, in ${MEASURES[measure][0]}`, format),
        ...renderTable({ columns: partColumns(title, measure, rows), rows }, format),
      ]),
    ...notes([...comparisonNotes(comparison), ...dollarNotes(change, comparison.pricing)], format),
  ];
}

function wholeTable({ current, previous, change }: Comparison, format: TextFormat): string[] {
  const side =
    ({ usage }: ComparedRange) =>
    ([, key, write]: Figure) =>
      usage[key] === null ? formatAmount(null) : write(usage[key]);
  const percent = ([, key]: Figure) => {
    const before = previous.usage[key];
    return before ? formatChange((100 * (change[key] ?? 0)) / before, (share) => `${formatCount(share)}%`) : '';
  };
  const columns: Column<Figure>[] = [
    { title: 'Total', cell: ([title]) => title },
    { title: 'Previous', numeric: true, cell: side(previous) },
    { title: 'Current', numeric: true, cell: side(current) },
    { title: 'Change', numeric: true, cell: ([, key, write]) => formatChange(change[key], write) },
    { title: '%', numeric: true, cell: percent },
  ];
  return renderTable({ columns, rows: FIGURES.filter(([, key]) => change[key] !== null) }, format);
}

function partColumns(title: string, measure: Measure, rows: ChangeRow[]): Column<ChangeRow>[] {
  const writer = ({ estimatedUsd }: { estimatedUsd: number | null }) =>
    measure === 'usd' && estimatedUsd !== null ? formatEstimate : MEASURES[measure][1];
  // Calls with no figure in this measure have an unknown cost, not a cost of 0.
  const isUnknown = (row: ChangeRow, side: 'previous' | 'current') =>
    row[side].calls > 0 && row.measured[side] === 0 && (measure !== 'usd' || row[side].unpricedCalls > 0);
  const figure = (side: 'previous' | 'current') => (row: ChangeRow) =>
    isUnknown(row, side) ? formatAmount(null) : writer(row[side])(row.measured[side]);
  const change = (row: ChangeRow) =>
    row.measured.change === 0 && (isUnknown(row, 'previous') || isUnknown(row, 'current'))
      ? formatAmount(null)
      : formatChange(row.measured.change, writer(row.change));
  return [
    { title, cell: (row) => row.label, minWidth: 18 },
    ...(rows.some((row) => row.title)
      ? [{ title: 'Title', cell: (row: ChangeRow) => row.title ?? '', minWidth: 14, cut: 'end' as const, optional: 1 }]
      : []),
    { title: 'Previous', numeric: true, cell: figure('previous') },
    { title: 'Current', numeric: true, cell: figure('current') },
    { title: 'Change', numeric: true, cell: change },
  ];
}

function comparisonNotes({ current, previous, change, measure, rateEffectUsd }: Comparison): string[] {
  return [
    current.daysElapsed < current.days &&
      previous.days > Math.max(current.daysElapsed, 1) &&
      `Only ${current.daysElapsed} of ${current.days} days have begun. --to-date takes as many previous days.`,
    Boolean(rateEffectUsd) && `Of the change in cost, ${formatChange(rateEffectUsd, formatUsd)} is due to the rate.`,
    measure === 'usd' &&
      change.costUsd !== null &&
      change.estimatedUsd !== null &&
      'The parts add cost and estimate together.',
  ].filter((note) => note !== false);
}

function days({ since, until }: ComparedRange): string {
  return since === until ? since : `${since} to ${until}`;
}
