// `budget`, and the commands that save budgets and grant more.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseNumber, periodOption, withFilterFlags, withPersonFlag } from '../flags.js';

const actions = () => import('../budget.js');

function withLimitFlags(command: Command, what = 'a limit'): Command {
  return command
    .option('--acu <limit>', `${what} in ACUs`, parseNumber)
    .option('--usd <limit>', `${what} in dollars, of cost and estimate together`)
    .option('--tokens <limit>', `${what} in tokens, of all four kinds`, parseNumber);
}

export function withBudgetFlags(command: Command): Command {
  return withLimitFlags(command)
    .addOption(periodOption('the limit is for the current one (default: month)'))
    .option('--per-session', 'the limit is for each session by itself');
}

export function addBudgetCommands(budget: Command): void {
  const set = budget
    .command('set')
    .description('save a budget, or change what is given of a saved one')
    .argument('[NAME]', 'what to call it (default: it is known by its unit and what it covers)');
  withPersonFlag(withFilterFlags(withBudgetFlags(set)))
    .option('--enforce', 'stop Devin once it is spent')
    .option('--no-enforce', 'only report it')
    .addOption(
      new Option('--on-error <action>', 'if usage cannot be read (default: block)').choices(['block', 'allow']),
    )
    .option('--notify <command>', 'run this at each threshold, with JSON on its stdin')
    .option('--no-notify', 'run nothing')
    .option('--warn-at <percents>', 'the thresholds (default: 80,100)', parsePercents)
    .action(async (name) => (await actions()).setBudget(name, set.optsWithGlobals()));
  budget
    .command('remove')
    .description('remove a saved budget')
    .argument('[NAME]', 'its name or its number, if there are several')
    .action(async (name) => (await actions()).removeBudget(name));
  const allow = budget
    .command('allow')
    .description('grant more for the current period')
    .argument('[NAME]', 'the budget (default: those in that unit that are spent, or else all)');
  withLimitFlags(allow, 'how much more,')
    .option('--session <id>', 'only this session may use it')
    .action(async (name) => (await actions()).allowMore(name, allow.optsWithGlobals()));
}

function parsePercents(text: string): number[] {
  const percents = text.split(',').map((part) => Number(part.replace('%', '')));
  if (percents.every((percent) => percent > 0)) return percents;
  throw new InvalidArgumentError('Give percentages, such as 50,80,100.');
}
