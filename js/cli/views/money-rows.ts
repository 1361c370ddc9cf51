// Budgets, comparisons and reconciliations as flat rows, for CSV and JSON lines.

import { core } from '../../core.js';
import type {
  BudgetReport,
  BudgetStatus,
  CauseCode,
  ChangeRow,
  Comparison,
  LineFormat,
  ReconciledDay,
  Reconciliation,
} from '../../generated/types.js';

type Cell = string | number | boolean | null | undefined;
type Cells<Row> = Record<string, (row: Row) => Cell>;
type BudgetRow = BudgetStatus & { key: string | null; estimatedUsd: number | null };

const COMPARED = ['calls', 'totalTokens', 'acu', 'credits', 'costUsd', 'estimatedUsd', 'unpricedCalls'] as const;

/** A row for each budget, or for each session of one that is per session. */
export function budgetLines({ budgets }: BudgetReport, format: LineFormat): string {
  const rows = budgets.flatMap((status): BudgetRow[] => {
    const whole = { ...status, key: null, estimatedUsd: status.usage.estimatedUsd };
    return status.sessions.length > 0 ? status.sessions.map((session) => ({ ...whole, ...session })) : [whole];
  });
  return lines<BudgetRow>(rows, format, {
    name: (row) => row.budget.name,
    project: (row) => row.budget.project,
    model: (row) => row.budget.model,
    person: (row) => row.budget.person,
    session: (row) => row.key,
    ...fields('since', 'until', 'measure', 'limit', 'used', 'left', 'over', 'projected', 'unmeasuredCalls'),
    estimatedUsd: (row) => (row.measure === 'usd' ? row.estimatedUsd : null),
    repo: (row) => row.budget.repo,
    branch: (row) => row.budget.branch,
    group: (row) => row.budget.group,
  });
}

/** The rows of each `by` add up to the whole change. */
export function comparisonLines(comparison: Comparison, format: LineFormat): string {
  const { projects, models, people, sessions, repos, branches, groups } = comparison;
  const asked = { repo: repos ?? [], branch: branches ?? [], group: groups ?? [] };
  const parts = Object.entries({ project: projects, model: models, person: people, session: sessions, ...asked });
  const figures = COMPARED.flatMap((figure) =>
    (['previous', 'current', 'change'] as const).map((side) => [
      side + figure.replace(/^./, (first) => first.toUpperCase()),
      (row: ChangeRow) => row[side][figure],
    ]),
  );
  const rows = parts.flatMap(([by, rows]) => rows.map((row) => ({ ...row, by })));
  return lines(rows, format, { ...fields('by', 'key', 'label', 'title'), ...Object.fromEntries(figures) });
}

export function reconciliationLines({ days }: Reconciliation, format: LineFormat): string {
  const cause = (day: ReconciledDay, wanted: CauseCode) => day.causes.find(({ code }) => code === wanted);
  const acuOf = (code: CauseCode) => (day: ReconciledDay) => cause(day, code)?.acu;
  return lines(days, format, {
    ...fields('date', 'billedAcu', 'terminalAcu', 'localAcu', 'localCalls', 'remainderAcu', 'remainderUsd'),
    otherProductsAcu: acuOf('other-products'),
    hiddenSessionsAcu: acuOf('hidden-sessions'),
    unmatchedStepsAcu: acuOf('unmatched-steps'),
    notLocalAcu: acuOf('not-local'),
    notBilledAcu: acuOf('not-billed'),
    roundingAcu: acuOf('rounding'),
    callsWithoutAcus: (day) => cause(day, 'calls-without-acus')?.calls ?? 0,
  });
}

function fields<Key extends string>(...keys: Key[]): Cells<Record<Key, Cell>> {
  return Object.fromEntries(keys.map((key) => [key, (row) => row[key]]));
}

function lines<Row>(rows: Row[], format: LineFormat, cells: Cells<Row>): string {
  const columns = Object.entries(cells);
  const header = columns.map(([name]) => [name, name]);
  const records = rows.map((row) => columns.map(([name, cell]) => [name, cell(row) ?? null]));
  const all = format === 'csv' ? [header, ...records] : records;
  return core.writeLines(
    all.map((record) => Object.fromEntries(record)),
    format,
  );
}
