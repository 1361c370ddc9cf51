// The screen of `watch`.

import { inert } from '../../escape.js';
import { formatCompact, formatCount, plural, UNKNOWN } from '../../format.js';
import type { FlaggedCall, LiveBudget, LiveSession, QuotaWindow, Status, Usage } from '../../generated/types.js';
import {
  describeBurn,
  describeEstimate,
  describeFlag,
  describeReading,
  describeRunOut,
  describeSpend,
  describeUse,
  formatInterval,
  formatPercent,
  nearClock,
} from '../../live-text.js';
import { budgetFigure, budgetName } from '../../money-text.js';
import { type Column, renderTable } from '../table.js';
import { styled, terminalWidth, truncate, wrap } from '../text.js';

export interface WatchView {
  status: Status;
  /** The totals of the days that the user named, if any. */
  range: { since: string | undefined; until: string | undefined; totals: Usage } | undefined;
  hasData: boolean;
}

type Clock = (time: string) => string;

const LABEL_WIDTH = 8;
/** An empty line, the titles and their rule. */
const TABLE_HEAD_ROWS = 3;

/** The summary comes first. The sessions take up to half of the rows that are left, and the calls the rest. */
export function renderWatch(view: WatchView, rows: number): string[] {
  const { status } = view;
  const clock = nearClock(status.timezone, status.now);
  const [top, bottom] = [summary(view, clock), footer(view)];
  const room = rows - top.length - bottom.length;
  const sessions = sessionTable(status, Math.max(room >> 1, Math.min(room, TABLE_HEAD_ROWS + 1)));
  const body = [...top, ...sessions, ...callTable(status, clock, room - sessions.length)];
  return [...body, ...Array(Math.max(rows - body.length - bottom.length, 0)).fill(''), ...bottom];
}

function summary({ status, range }: WatchView, clock: Clock): string[] {
  const { today, burn, budgets, quota, now } = status;
  const usage = (totals: Usage) => `${describeSpend(totals)} in ${plural(totals.calls, 'call')}`;
  const days = range && [range.since && `since ${range.since}`, range.until && `until ${range.until}`].filter(Boolean);
  return [
    labelled('Today', usage(today)),
    range && labelled('Total', `${usage(range.totals)} ${days?.join(' ')}`),
    labelled('Burn', `${describeBurn(burn) || 'no calls'} in the last ${burn.minutes} minutes`),
    ...budgets.map((budget) =>
      labelled('Budget', budgetText(budget, clock), budget.over ? 'red' : budget.runsOut && 'yellow'),
    ),
    ...(quota?.windows ?? []).map((window) =>
      labelled(
        'Quota',
        quotaText(window, now, clock),
        window.remainingPercent === 0 ? 'red' : window.estimate?.runsOut && 'yellow',
      ),
    ),
  ].flatMap((lines) => lines ?? []);
}

function labelled(label: string, text: string, style?: 'red' | 'yellow' | null): string[] {
  const lines = wrap(inert(text), ' '.repeat(LABEL_WIDTH)).split('\n');
  return lines.map((line, index) => {
    const words = line.slice(LABEL_WIDTH);
    return styled('bold', (index === 0 ? label : '').padEnd(LABEL_WIDTH)) + (style ? styled(style, words) : words);
  });
}

function budgetText(budget: LiveBudget, clock: Clock): string {
  const left = budget.left !== null && !budget.over && `${budgetFigure(budget, budget.left)} left`;
  const parts = [describeUse(budget), left, budget.runsOut && describeRunOut(budget.runsOut, clock)];
  return `${budgetName(budget)}: ${parts.filter(Boolean).join(', ')}`;
}

function quotaText(window: QuotaWindow, now: string, clock: Clock): string {
  const resets = window.remainingPercent === null ? '' : `, resets ${clock(window.resetsAt)}`;
  const estimate = window.estimate ? `; estimate: ${describeEstimate(window, clock)}` : '';
  return `${window.period}: ${describeReading(window, now)}${resets}${estimate}`;
}

function sessionTable({ activeSessions, session, now }: Status, room: number): string[] {
  const sessions = activeSessions.length > 0 || !session ? activeSessions : [session];
  const rows = sessions.slice(0, Math.max(room - TABLE_HEAD_ROWS, 0));
  const title =
    activeSessions.length === 0
      ? 'Last session'
      : rows.length < sessions.length
        ? `Active (${sessions.length})`
        : 'Active session';
  const columns: Column<LiveSession>[] = [
    { title, cell: (row) => row.key, minWidth: 14 },
    { title: 'Project', cell: (row) => row.projectLabel, minWidth: 10, optional: 1 },
    { title: 'Title', cell: (row) => row.title ?? '', minWidth: 14, cut: 'end', optional: 3 },
    {
      title: 'Idle',
      numeric: true,
      cell: (row) => (row.lastCallAt ? formatInterval(row.lastCallAt, now) : UNKNOWN),
      optional: 2,
    },
    { title: 'Calls', numeric: true, cell: (row) => formatCount(row.calls), optional: 4 },
    {
      title: 'Context',
      numeric: true,
      cell: (row) => (row.contextTokens ? formatCompact(row.contextTokens) : UNKNOWN),
    },
    { title: 'Cached', numeric: true, cell: ({ cacheHitRate }) => formatPercent(cacheHitRate && cacheHitRate * 100) },
    { title: 'Cost', numeric: true, cell: describeSpend },
  ];
  return rows.length === 0 ? [] : ['', ...renderTable({ columns, rows })];
}

function callTable({ lastCalls }: Status, clock: Clock, room: number): string[] {
  const rows = lastCalls.toReversed().slice(0, Math.max(room - TABLE_HEAD_ROWS, 0));
  const columns: Column<FlaggedCall>[] = [
    { title: 'Call', cell: ({ call }) => (call.time ? clock(call.time) : UNKNOWN) },
    { title: 'Session', cell: ({ call }) => call.session, minWidth: 12, optional: 1 },
    { title: 'Model', cell: ({ call }) => call.model, minWidth: 14, optional: 3 },
    { title: 'Tools', cell: ({ call }) => call.tools.join(' '), minWidth: 8, cut: 'end', optional: 2 },
    {
      title: 'Context',
      numeric: true,
      cell: ({ contextTokens }) => (contextTokens ? formatCompact(contextTokens) : UNKNOWN),
    },
    { title: 'Cost', numeric: true, cell: ({ call }) => describeSpend(call) },
    { title: '', cell: ({ flags }) => flags.map(describeFlag).join(', '), minWidth: 17, cut: 'end' },
  ];
  const lines = rows.length === 0 ? [] : ['', ...renderTable({ columns, rows })];
  return lines.map((line, index) => (rows[index - TABLE_HEAD_ROWS]?.flags.length ? styled('yellow', line) : line));
}

function footer({ status, hasData }: WatchView): string[] {
  const [first, ...others] = status.diagnostics.filter(
    ({ severity, code }) => severity !== 'info' || code === 'no-match',
  );
  const problem = first && `${first.path ? `${first.path}: ` : ''}${first.message}`;
  const hints = [
    'q quits',
    !hasData && "waiting for Devin's data",
    first && `\`devin-ledger status --json\` has ${others.length > 0 ? `all ${others.length + 1} warnings` : 'more'}`,
    status.today.estimatedUsd !== null && '~ is an estimate',
  ];
  return [
    ...(problem ? [styled('yellow', truncate(inert(problem), terminalWidth()))] : []),
    styled('dim', hints.filter(Boolean).join(' · ')),
  ];
}
