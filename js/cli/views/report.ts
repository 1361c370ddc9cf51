// A report for people: its table, and the lines below it.

import {
  formatAmount,
  formatCompact,
  formatCount,
  formatEstimate,
  formatShare,
  formatUsd,
  plural,
  UNKNOWN,
} from '../../format.js';
import type {
  BranchDetail,
  By,
  CallDetail,
  PersonDetail,
  PricingNotes,
  PromptMatches,
  Report,
  Row,
  SessionDetail,
  SubjectDetail,
  ToolDetail,
  Usage,
} from '../../generated/types.js';
import { type Column, renderTable } from '../table.js';
import { dollarNotes, notes, type TextFormat } from './notes.js';

type AnyRow = Row &
  Partial<
    Pick<PersonDetail, 'lastExportAt'> &
      BranchDetail &
      SessionDetail &
      Omit<SubjectDetail, 'uses'> &
      CallDetail & { uses: ToolDetail['uses'] | null }
  >;

const UNKNOWN_BRANCH_NOTE = '(unknown) is a detached head, or a time that no reflog covers.';

const TOOLS_NOTE =
  'These are the calls that used each tool. `devin-ledger causes` shows what its results cost in the calls after them.';

const CAUSES_NOTES: Partial<Record<By, string>> = {
  cause: '--subjects goes down to commands, files, rules and skills.',
  subject: '`devin-ledger advice` says what to change.',
};
const INFERRED_NOTE = 'Each row counts every call that sent it. Sizes are inferred; the total is exact.';
/** Repository keys differ in the middle, where cells are cut, so the count columns are dropped first. */
const REPO_WIDTH = 40;
const BAR_WIDTH = 10;

/** The options of the request that the report does not carry. */
interface RenderOptions {
  splitBy?: By | undefined;
  matches?: PromptMatches | undefined;
}

export function renderReport(report: Report, format: TextFormat, { splitBy, matches }: RenderOptions = {}): string[] {
  const total = { key: '', label: 'Total', ...report.totals };
  const money = moneyColumns(report.totals, report.pricing);
  const columns = [...columnsFor(report, format, money.length), ...money];
  const layout = splitBy ? withParts(columns, report, splitBy) : { columns, rows: report.rows };
  const { omittedRows } = report;
  const remarks = [
    omittedRows > 0 && `The total includes ${plural(omittedRows, 'more row')} that --limit leaves out.`,
    report.by === 'tool' && TOOLS_NOTE,
    report.by === 'branch' && report.rows.some((row: AnyRow) => row.branch === null) && UNKNOWN_BRANCH_NOTE,
    ...(report.by in CAUSES_NOTES ? [INFERRED_NOTE, CAUSES_NOTES[report.by] ?? ''] : []),
    leftOut(report),
    // Markdown may be posted to a pull request, whose readers cannot see stderr, so include the warning.
    format === 'markdown' && (report.diagnostics.find(({ code }) => code === 'unknown-branch')?.message ?? false),
    ...dollarNotes(report.totals, report.pricing),
  ].filter((note) => note !== false);
  return [
    ...renderTable<AnyRow>({ ...layout, total }, format),
    ...excerpts(report, format, matches),
    ...notes(remarks, format),
  ];
}

/** Shows why each session that was found by a prompt is listed. */
function excerpts({ rows }: Report, format: TextFormat, matches?: PromptMatches): string[] {
  const found = new Map(matches?.sessions.map((key, index) => [key, matches.excerpts[index] ?? '']));
  const columns: Column<Row>[] = [
    { title: 'Session', cell: (row) => row.label, minWidth: 22 },
    { title: 'Prompt', cell: (row) => found.get(row.key) ?? '', minWidth: 30, cut: 'end' },
  ];
  const listed = rows.filter(({ key }) => found.has(key));
  return listed.length === 0 ? [] : ['', ...renderTable({ columns, rows: listed }, format)];
}

/** Each row is followed by its parts, which are named in the first column and have only figures in the others. */
function withParts(columns: Column<AnyRow>[], { by, rows, timezone }: Report, splitBy: By) {
  const parts = new Set<AnyRow>(rows.flatMap((row) => row.parts ?? []));
  const clock = localClock(timezone);
  const label = (part: AnyRow) => (by === 'repo' && splitBy === 'branch' ? (part.branch ?? '(unknown)') : part.label);
  const name = (part: AnyRow) => `└ ${splitBy === 'call' ? clock(part.time) : label(part)}`;
  const ofPart = (column: Column<AnyRow>, index: number): Column<AnyRow> => ({
    ...column,
    title: index === 0 ? `${column.title} / ${splitBy}` : column.title,
    ...(index === 0 && (splitBy === 'repo' || splitBy === 'branch') && { minWidth: REPO_WIDTH }),
    cell: (row, compact) => {
      if (!parts.has(row) || column.numeric) return column.cell(row, compact);
      return index === 0 ? name(row) : '';
    },
  });
  return { columns: columns.map(ofPart), rows: rows.flatMap((row) => [row, ...(row.parts ?? [])]) };
}

function columnsFor(
  { by, timezone: timeZone, rows }: Report,
  format: TextFormat,
  moneyColumnCount: number,
): Column<AnyRow>[] {
  const name = (title: string): Column<AnyRow> => ({ title, cell: (row) => row.label, minWidth: 22 });
  const calls = count('Calls', 'calls');
  const kinds = [
    tokens('Input', 'inputTokens'),
    tokens('Output', 'outputTokens'),
    { ...tokens('Cache read', 'cacheReadTokens'), optional: 1 },
    { ...tokens('Cache write', 'cacheCreationTokens'), optional: 1 },
  ];
  const allTokens = tokens('Tokens', 'totalTokens');
  const sessions = { ...count('Sessions', 'sessions'), optional: 3 };
  const detail = kinds.map((column, index) => ({ ...column, optional: 5 + index }));
  const uses: Column<AnyRow> = {
    title: 'Uses',
    numeric: true,
    cell: (row) => (row.uses == null ? '' : formatCount(row.uses)),
  };
  const share: Column<AnyRow> = {
    title: 'Share',
    numeric: true,
    cell: (row) => (row.share === undefined ? '' : formatShare(row.share)),
  };
  const largest = rows.reduce((most, row: AnyRow) => Math.max(most, row.share ?? 0), Number.MIN_VALUE);
  const bar = (row: AnyRow) => '█'.repeat(Math.round((BAR_WIDTH * (row.share ?? 0)) / largest));
  switch (by) {
    case 'session': {
      const clock = localClock(timeZone);
      // People recognise a session by its title, so the other columns shrink first.
      const hasTitles = rows.some((row: AnyRow) => row.title);
      const title: Column<AnyRow> = { title: 'Title', cell: (row) => row.title ?? '', minWidth: 20, cut: 'end' };
      return [
        { ...name('Session'), minWidth: hasTitles ? 14 : 22 },
        { title: 'Project', cell: (row) => row.projectLabel ?? '', minWidth: 10, optional: 2 },
        ...(hasTitles ? [title] : []),
        { title: 'Last call', cell: (row) => clock(row.lastCallAt).slice(0, 10), optional: 4 },
        { ...calls, optional: 3 },
        allTokens,
      ];
    }
    case 'call': {
      const clock = localClock(timeZone);
      return [
        { title: 'Time', cell: (row) => (row.key === '' ? row.label : clock(row.time)) },
        { title: 'Session', cell: (row) => row.session ?? '', minWidth: 12 },
        { title: 'Model', cell: (row) => row.model ?? '', minWidth: 12, optional: 1 },
        { title: 'Tools', cell: (row) => row.tools?.join(' ') ?? '', minWidth: 10, optional: 2 },
        { title: 'Source', cell: (row) => row.source ?? '', optional: 3 },
        allTokens,
      ];
    }
    case 'tool':
      return [name('Tool'), uses, calls, ...detail, allTokens];
    case 'cause':
      return [name('Cause'), share, { title: '', cell: bar, optional: 1 }, sessions, allTokens];
    case 'subject': {
      const subject = { ...name('Subject'), minWidth: 18 };
      const cause = { title: 'Cause', cell: (row: AnyRow) => row.cause ?? '', minWidth: 12 };
      return [subject, cause, share, { ...uses, optional: 1 }, sessions, { ...allTokens, optional: 2 }];
    }
    case 'person': {
      const clock = localClock(timeZone);
      const last: Column<AnyRow> = { title: 'Last export', cell: (row) => clock(row.lastExportAt).slice(0, 10) };
      return [
        name('Person'),
        ...(rows.some((row: AnyRow) => row.lastExportAt) ? [last] : []),
        sessions,
        calls,
        ...detail,
        allTokens,
      ];
    }
    case 'repo':
      return [{ ...name('Repository'), minWidth: REPO_WIDTH }, sessions, calls, ...detail, allTokens];
    case 'branch': {
      // A terminal has no room for the whole key, and a branch's own name matters most.
      const branch = (row: AnyRow) => (row.repo === undefined ? row.label : (row.branch ?? '(unknown)'));
      const apart: Column<AnyRow>[] = [
        { title: 'Branch', cell: branch, minWidth: 26 },
        { title: 'Repository', cell: (row) => row.repo ?? '', minWidth: 22 },
      ];
      const counts = [sessions, { ...calls, optional: 2 }, ...detail, allTokens];
      return [...(format === 'markdown' ? [name('Branch')] : apart), ...counts];
    }
    case 'group':
    case 'project':
    case 'model':
      return [name(capitalised(by)), sessions, calls, ...detail, allTokens];
    default: {
      // If the four token columns do not all fit, the total must stay.
      const counts =
        moneyColumnCount > 2 || by === 'cycle' ? [...detail, allTokens] : [...kinds, { ...allTokens, optional: 2 }];
      return [name(by === 'day' ? 'Date' : capitalised(by)), calls, ...counts];
    }
  }
}

/** A column for each kind of amount that at least one call has. */
function moneyColumns(totals: Usage, { whatIf }: PricingNotes): Column<Usage>[] {
  const columns: [amount: number | null, Column<Usage>][] = [
    [totals.credits, { title: 'Credits', numeric: true, cell: (row) => formatAmount(row.credits), optional: 1 }],
    [totals.acu, { title: 'ACUs', numeric: true, cell: (row) => formatAmount(row.acu) }],
    [totals.costUsd, { title: 'Cost', numeric: true, cell: (row) => formatUsd(row.costUsd) }],
    [
      totals.estimatedUsd,
      { title: whatIf ? 'What if' : 'Estimate', numeric: true, cell: (row) => formatEstimate(row.estimatedUsd) },
    ],
  ];
  return columns.filter(([amount]) => amount !== null).map(([, column]) => column);
}

function count(title: string, key: 'calls' | 'sessions'): Column<Usage> {
  return { title, numeric: true, cell: (row) => formatCount(row[key]) };
}

function tokens(title: string, key: Extract<keyof Usage, `${string}Tokens`>): Column<Usage> {
  return { title, numeric: true, cell: (row, compact) => (compact ? formatCompact : formatCount)(row[key]) };
}

function leftOut({ audit, diagnostics }: Report): string {
  const damaged = new Set(diagnostics.flatMap(({ severity, path }) => (severity === 'info' ? [] : (path ?? []))));
  const parts = [
    audit.duplicateCalls > 0 && plural(audit.duplicateCalls, 'duplicate'),
    audit.hiddenSessions > 0 && plural(audit.hiddenCalls, 'hidden call'),
    audit.unmatchedSteps > 0 && `${formatCount(audit.unmatchedSteps)} unmatched`,
    damaged.size > 0 && `some of ${plural(damaged.size, 'file')}`,
  ].filter(Boolean);
  return `Left out: ${parts.join(', ') || 'nothing'}.`;
}

/** Formats a time as `2026-12-20 14:05` in the zone. The Swedish locale has that format. */
export function localClock(timeZone: string): (time: string | null | undefined) => string {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return (time) => (time === undefined ? '' : time === null ? UNKNOWN : format.format(new Date(time)));
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
