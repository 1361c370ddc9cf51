// Runs budget, compare and reconcile.

import { parseDollars } from '../dollars.js';
import type { Budget, CompareOptions, Diagnostic, LineFormat } from '../generated/types.js';
import { sendAlerts } from '../node/alerts.js';
import type { ReportFlags } from './commands/report.js';
import { countingOptions, filterOptions, reportOptions } from './flags.js';
import { conclude, foundNothing, type Loaded, loadLedger } from './load.js';
import { readNamedFile } from './named-file.js';
import { EXIT, printProblem, write, writeJson, writeLines } from './output.js';
import { renderBudgets } from './views/budget.js';
import { renderComparison } from './views/compare.js';
import { budgetLines, comparisonLines, reconciliationLines } from './views/money-rows.js';
import type { TextFormat } from './views/notes.js';
import { renderReconciliation } from './views/reconcile.js';

export async function printBudget(
  paths: string[],
  flags: ReportFlags & Pick<Budget, 'acu' | 'tokens' | 'period' | 'perSession'> & { usd?: string },
): Promise<void> {
  const { acu, tokens, period, perSession } = flags;
  const loaded = await loadLedger(paths, flags);
  const usd = parseDollars('--usd', flags.usd);
  const report = loaded.ledger.budget({ ...reportOptions(flags), acu, usd, tokens, period, perSession });
  await print(loaded, flags, report, renderBudgets, budgetLines);
  if (!flags.demo && [acu, usd, tokens].every((limit) => limit === undefined)) {
    for (const problem of await sendAlerts(loaded.ledger, countingOptions(flags))) printProblem('warning', problem);
  }
  if (report.over) process.exitCode = EXIT.overBudget;
}

export async function printComparison(
  paths: string[],
  flags: ReportFlags & Omit<CompareOptions, keyof ReportFlags>,
): Promise<void> {
  const { period, previousSince, previousUntil, toDate, measure } = flags;
  const loaded = await loadLedger(paths, flags);
  const options = { ...reportOptions(flags), period, previousSince, previousUntil, toDate, measure };
  await print(loaded, flags, loaded.ledger.compare(options), renderComparison, comparisonLines);
}

export async function printReconciliation(file: string, paths: string[], flags: ReportFlags): Promise<void> {
  const { rate, source, includeHidden } = flags;
  const { name, content } = await readNamedFile(file);
  const loaded = await loadLedger(paths, flags);
  const options = { ...filterOptions(flags), acuUsdRate: parseDollars('--rate', rate), source, includeHidden };
  await print(
    loaded,
    flags,
    loaded.ledger.reconcile(name, content, options),
    renderReconciliation,
    reconciliationLines,
  );
}

async function print<Answer extends { diagnostics: Diagnostic[] }>(
  loaded: Loaded,
  flags: ReportFlags,
  answer: Answer,
  render: (answer: Answer, format: TextFormat) => string[],
  lines: (answer: Answer, format: LineFormat) => string,
): Promise<void> {
  const { format } = flags;
  if (format === 'json') await writeJson(answer);
  else if (format === 'csv' || format === 'jsonl') await write(lines(answer, format));
  else if (!foundNothing(loaded)) await writeLines(render(answer, format));
  conclude(loaded, flags, answer.diagnostics);
}
