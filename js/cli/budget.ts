// Runs budget set, budget remove and budget allow.

import { dirname } from 'node:path';
import { atThisMoment } from '../clock.js';
import { callCore, core, loadCore } from '../core.js';
import { parseDollars } from '../dollars.js';
import { LedgerError } from '../errors.js';
import { inert } from '../escape.js';
import { formatMeasure } from '../format.js';
import type { Allowed } from '../generated/internal/Allowed.js';
import type { Budget, BudgetStatus } from '../generated/types.js';
import { budgetFigure, describeBudget } from '../money-text.js';
import { grantsPath } from '../node/locations.js';
import { makeFolder, updateFile } from '../node/save.js';
import { toByteSource } from '../sources.js';
import { changeConfig } from './commands/config.js';
import { type FilterFlags, filterOptions, withoutLinks } from './flags.js';
import { hookStatus } from './hook/files.js';
import { loadLedger } from './load.js';
import { printDiagnostics, printNote, printProblem, writeLines } from './output.js';
import { renderBudgets } from './views/budget.js';

interface LimitFlags extends Pick<Budget, 'acu' | 'tokens'> {
  usd?: string;
}

interface SetFlags
  extends LimitFlags,
    FilterFlags,
    Pick<Budget, 'period' | 'perSession' | 'enforce' | 'onError' | 'warnAt'> {
  notify?: string | false;
}

export async function setBudget(name: string | undefined, flags: SetFlags): Promise<void> {
  await loadCore();
  const { period, perSession, enforce, onError, notify, warnAt } = flags;
  const places = { project: flags.project?.map(withoutLinks), repo: flags.repo?.map(withoutLinks) };
  const scope = { period, ...filterOptions({ ...flags, ...places }), perSession };
  const changes = {
    name,
    ...limitOf(flags),
    ...scope,
    enforce,
    onError,
    notify: notify === false ? null : notify,
    warnAt,
  };
  let saved!: Budget;
  await changeConfig((path, file) => {
    const [text, budget] = callCore<[string, Budget]>(() => core.configWithBudget(path, file, changes));
    saved = budget;
    return text;
  });
  // Check the budget now, so that a misspelt project or an unmeasurable limit shows up before the next prompt.
  const report = (await loadLedger([], { cache: true })).ledger.budget(saved);
  await writeLines(renderBudgets(report, 'table'));
  printDiagnostics(report.diagnostics.filter(({ severity, code }) => severity !== 'info' && code !== 'no-data'));
  if (!saved.enforce) printProblem('info', 'It stops nothing. To have it stop Devin, add --enforce.');
  else if (!hookStatus(process.cwd()).installed) {
    printProblem('info', 'To bind a Devin that you start yourself too, run: devin-ledger hook install');
  }
}

export async function removeBudget(name: string | undefined): Promise<void> {
  await loadCore();
  let removed = '';
  await changeConfig((path, file) => {
    const [text, entry] = callCore<[string, string]>(() => core.configWithoutBudget(path, file, name));
    removed = entry;
    return text;
  });
  printNote(`Removed ${inert(removed)}`);
}

export async function allowMore(name: string | undefined, flags: LimitFlags & { session?: string }): Promise<void> {
  const { ledger } = await loadLedger([], { cache: true });
  const [path, limit] = [grantsPath(), limitOf(flags)];
  const allowance = { ...limit, name, sessionId: flags.session };
  let budgets: BudgetStatus[] = [];
  const withGrants = (old: Buffer | undefined) => {
    const allowed = ledger.ask<Allowed>((it) => it.allow(allowance, path, old && toByteSource(old), atThisMoment({})));
    budgets = allowed.budgets;
    makeFolder(dirname(path), 0o700);
    return allowed.text;
  };
  await updateFile(path, withGrants, (message) => printProblem('info', message));
  const to = flags.session === undefined ? '' : ` to session ${flags.session}`;
  for (const status of budgets) {
    const more = formatMeasure(status.measure, limit[status.measure] ?? null);
    const left = budgetFigure(status, status.left);
    await writeLines([inert(`Granted ${more} more${to} (${describeBudget(status)}). That leaves ${left}.`)]);
    if (status.blocks) printProblem('warning', `It still stops Devin. ${status.bound ?? 'Grant more.'}`);
  }
  printNote(`Recorded in ${inert(path)}`);
}

function limitOf({ acu, usd, tokens }: LimitFlags) {
  // A shell expands the `$2` of an unquoted `$2.50` as a variable, which leaves `.50`.
  if (usd !== undefined && /^[.,]/.test(usd)) {
    const remedy = `Leave out the $ sign. If you meant 0${usd}, write that.`;
    throw new LedgerError('invalid-option', `--usd is "${usd}", so the shell may have taken its start. ${remedy}`);
  }
  return { acu, usd: parseDollars('--usd', usd), tokens };
}
