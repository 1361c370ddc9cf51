// The commands for while Devin runs: status, watch and quota.

import type { Command } from 'commander';
import {
  withCountingFlags,
  withFilterFlags,
  withFilterFlagsButDays,
  withFormatFlags,
  withInputFlags,
  withPaths,
  withPersonFlag,
} from '../flags.js';
import { stopSignal } from '../signals.js';

const GROUP = 'While Devin runs:';

const STATUS_EXAMPLES = `
A template's fields are {today}, {session}, {project}, {title}, {context},
{burn}, {budget}, {quota} and {warnings}, and any path in the JSON, such as
{today.calls}. A field with nothing to show is empty.

Examples:
  devin-ledger status --project .
  devin-ledger status --template '{today} {burn} {quota}'`;

const WATCH_EXAMPLES = `
In a terminal it draws a view, until you press q. Piped, or with --format jsonl,
it writes each new call and then the totals, as lines of JSON.

Examples:
  devin-ledger watch --project .
  devin-ledger watch --format jsonl --since today`;

const QUOTA_EXAMPLES = `
It reads the file that Devin caches, and uses no network.

Examples:
  devin-ledger quota
  devin-ledger quota set --weekly 62   if Devin keeps no such file`;

const actions = () => import('../status.js');

export function addLiveCommands(program: Command): void {
  const command = (name: string, summary: string, examples: string) =>
    program.command(name).description(summary).helpGroup(GROUP).addHelpText('after', examples);

  const status = command('status', 'one line for a prompt or a status bar', STATUS_EXAMPLES);
  withFormatFlags(withPaths(status), ['table', 'json']).option('--template <text>', 'the line, with {fields} in it');
  withInputFlags(withFilterFlagsButDays(status)).action(async (paths, flags) =>
    (await actions()).printStatus(paths, flags),
  );

  const watch = command('watch', 'follow sessions and calls as they happen', WATCH_EXAMPLES);
  withFormatFlags(withPaths(watch), ['table', 'jsonl']).option('--status', 'with jsonl: write the status too');
  withCountingFlags(withPersonFlag(withFilterFlags(watch))).action(async (paths, flags) =>
    (await import('../watch.js')).runWatch(paths, flags, stopSignal),
  );

  const quota = command('quota', "what is left of your plan's quota, and what took it", QUOTA_EXAMPLES);
  quota
    .command('set')
    .description("record what Devin's own display says is left")
    .option('--daily <percent>', "what is left of the day's quota")
    .option('--weekly <percent>', "what is left of the week's quota")
    .action(async (typed) => (await actions()).setQuota(typed, quota.opts()));
  withCountingFlags(withFormatFlags(quota, ['table', 'json']))
    .enablePositionalOptions(false)
    .action(async (flags) => (await actions()).printQuota(flags));
}
