// The commands about money: budget, compare, reconcile and export.

import { type Command, Option } from 'commander';
import {
  type Format,
  parseGrouping,
  periodOption,
  withAsModelFlag,
  withFilterFlags,
  withFormatFlags,
  withInputFlags,
  withPaths,
  withPersonFlag,
} from '../flags.js';
import { addBudgetCommands, withBudgetFlags } from './budget.js';

const actions = () => import('../money.js');

export function addMoneyCommands(program: Command): void {
  const budget = moneyCommand(program, 'budget', 'what is used and left of a budget; exits 3 when over', [
    '--usd 500 --period cycle',
    '--acu 20 --per-session --since 2026-12-01',
    '--json   (with no limit: the saved budgets)',
    'set --usd 20 --period day --enforce',
    'allow --usd 5',
  ]);
  withReportFlags(withBudgetFlags(budget)).action(async (paths, flags) => (await actions()).printBudget(paths, flags));
  addBudgetCommands(budget);

  const compare = moneyCommand(program, 'compare', 'this period against the one before, and what moved', [
    '--period week --to-date',
    '--since 2026-11-01 --until 2026-11-30',
  ])
    .addOption(periodOption('compare the current one with the last (default: month)'))
    .option('--previous-since <date>', 'the first day to compare with (default: the range before --since)')
    .option('--previous-until <date>', 'the last day to compare with')
    .option('--split-by <grouping>', 'show the change by repo, branch or group too', parseGrouping)
    .option('--to-date', 'take only as many previous days as have passed of the current ones')
    .addOption(new Option('--measure <measure>', 'what to show and rank by').choices(['usd', 'acu', 'tokens']));
  withAsModelFlag(withReportFlags(compare)).action(async (paths, flags) =>
    (await actions()).printComparison(paths, flags),
  );

  const reconcile = moneyCommand(program, 'reconcile', "local ACUs beside Cognition's daily consumption", [
    'consumption.json',
    'consumption.json ./team --person Ada',
  ]).argument('<FILE>', 'a saved answer of the daily consumption API, or - for stdin');
  withInputFlags(withPersonFlag(withFormatFlags(withPaths(reconcile))))
    .option('--since <date>', "the first billing day (default: the file's)")
    .option('--until <date>', "the last billing day (default: the file's)")
    .action(async (file, paths, flags) => (await actions()).printReconciliation(file, paths, flags));

  const exporting = moneyCommand(program, 'export', 'write your calls, with no text, to a file for your team', [
    '--as Ada -o team/ada.json',
    '--as Ada -o ada.json --project api --since 2026-12-01',
    '--as Ada -o team/ada.json --schedule daily',
  ])
    .option('--as <name>', 'the name that `people` shows (required)')
    .option('-o, --output <file>', 'a new file, an export to merge into, or - for stdout (required)')
    .option('--omit <list>', 'leave out repo, branch or causes, as in repo,branch', addOmissions)
    .option('--upgrade', 'rewrite a version 1 file as version 2, which older releases cannot read')
    .addOption(new Option('--schedule <when>', 'have the system repeat it, or stop that').choices(['daily', 'off']))
    .option('--dry-run', 'print what --schedule would do, and change nothing');
  withReportFlags(exporting, ['table', 'json']).action(async (paths, flags, command) =>
    (await import('../export.js')).runExport(paths, flags, command),
  );
}

/** The words are not checked here: the core rejects unknown ones. */
function addOmissions(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(/[\s,]+/).filter(Boolean)];
}

function moneyCommand(program: Command, name: string, summary: string, examples: string[]): Command {
  return program
    .command(name)
    .description(summary)
    .helpGroup('Money:')
    .addHelpText('after', `\nExamples:${examples.map((flags) => `\n  devin-ledger ${name} ${flags}`).join('')}`);
}

function withReportFlags(command: Command, formats?: Format[]): Command {
  return withInputFlags(withPersonFlag(withFilterFlags(withFormatFlags(withPaths(command), formats))));
}
