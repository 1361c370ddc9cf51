// Budgets for people.

import { formatEstimate, formatMeasure, formatUsd, plural } from '../../format.js';
import type { Balance, BudgetReport, BudgetStatus, SessionBalance } from '../../generated/types.js';
import { budgetFigure, describeBudget } from '../../money-text.js';
import { type Column, renderTable } from '../table.js';
import { dollarNotes, heading, notes, type TextFormat } from './notes.js';

/** Sessions that are within the limit are shown up to this many rows. */
const SHOWN_SESSIONS = 10;

export function renderBudgets({ budgets }: BudgetReport, format: TextFormat): string[] {
  return budgets.flatMap((status, index) => [
    ...(index > 0 ? [''] : []),
    ...heading(describeBudget(status) + (status.budget.enforce ? ' (enforced)' : ''), format),
    ...(status.budget.perSession ? sessionsTable(status, format) : balanceTable(status, format)),
    ...notes(budgetNotes(status), format),
  ]);
}

function balanceTable(status: BudgetStatus, format: TextFormat): string[] {
  const projected = { title: 'Projected', numeric: true, cell: () => budgetFigure(status, status.projected) };
  const columns = balanceColumns<BudgetStatus>(status, ({ usage }) => usage.estimatedUsd);
  return renderTable(
    { columns: status.projected === null ? columns : [...columns, projected], rows: [status] },
    format,
  );
}

function sessionsTable(status: BudgetStatus, format: TextFormat): string[] {
  const columns: Column<SessionBalance>[] = [
    { title: 'Session', cell: (row) => row.key, minWidth: 16 },
    { title: 'Title', cell: (row) => row.title ?? '', minWidth: 12, cut: 'end', optional: 1 },
    ...balanceColumns<SessionBalance>(status, (row) => row.estimatedUsd),
  ];
  return renderTable(
    { columns, rows: status.sessions.filter((row, index) => row.over || row.blocks || index < SHOWN_SESSIONS) },
    format,
  );
}

function balanceColumns<Row extends Balance>(
  status: BudgetStatus,
  estimateOf: (row: Row) => number | null,
): Column<Row>[] {
  const state = ({ over, blocks, used, unmeasuredCalls }: Row) =>
    over ? 'OVER' : blocks ? 'BLOCKING' : used === null ? 'unknown' : unmeasuredCalls > 0 ? 'incomplete' : 'within';
  return [
    { title: 'State', cell: state },
    { title: 'Used', numeric: true, cell: (row) => budgetFigure(status, row.used, estimateOf(row)) },
    { title: 'Left', numeric: true, cell: (row) => budgetFigure(status, row.left, estimateOf(row)) },
  ];
}

function budgetNotes(status: BudgetStatus): string[] {
  const { measure, usage, sessions, projected, limit, until, unmeasuredCalls } = status;
  const over = sessions.filter((session) => session.over).length;
  const isMixed = measure === 'usd' && usage.costUsd !== null && usage.estimatedUsd !== null;
  return [
    sessions.length > 0 && `Over the limit: ${over} of ${plural(sessions.length, 'session')}.`,
    projected !== null && `The projection is not a fact: it is the use by ${until} at the pace so far.`,
    projected !== null && projected > limit + status.granted && !status.over && 'That would be over the limit.',
    unmeasuredCalls > 0 &&
      `It could not count ${unmeasuredCalls} of ${plural(usage.calls, 'call')}, so more may be used.`,
    status.budget.enforce === true && boundNote(status),
    ...status.grants.map(({ amount, grantedAt, sessionId }) => {
      const to = sessionId === null ? '' : ` to session ${sessionId}`;
      return `${formatMeasure(measure, amount)} more was granted${to} at ${grantedAt}.`;
    }),
    isMixed &&
      `The dollars add a cost of ${formatUsd(usage.costUsd)} and an estimate of ${formatEstimate(usage.estimatedUsd)}.`,
    ...(measure === 'usd' ? dollarNotes(usage, status.pricing) : []),
  ].filter((note) => note !== false);
}

function boundNote(status: BudgetStatus): string | false {
  const { bound, atMost } = status;
  if (bound === null) return false;
  const effect =
    atMost === null
      ? 'It stops Devin until it can be counted'
      : `It is enforced as if ${budgetFigure(status, atMost)} were used`;
  return `${effect}. ${bound}`;
}
