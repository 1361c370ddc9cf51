import { type Command, InvalidArgumentError } from 'commander';
import { withPaths } from '../flags.js';

const EXAMPLES = `
The page is served to this machine alone, at an address with a random token,
until you press Ctrl-C. It updates by itself while Devin runs.

Examples:
  devin-ledger web
  devin-ledger web --demo
  devin-ledger web ./team-exports --port 4100 --no-open`;

export function addWebCommand(program: Command): void {
  withPaths(program.command('web'))
    .description('explore your usage in the browser')
    .option('--port <number>', 'the port to listen on (default: 23846, or any free one)', parsePort)
    .option('--no-open', 'only print the address')
    .option('--timezone <zone>', "an IANA name, such as Europe/Berlin (default: the browser's)")
    .option('--rate <dollars>', 'dollars per ACU (default: the configured rate)')
    .option('--no-cache', 'read every file afresh, and keep nothing')
    .option('--demo', 'use made-up data and a made-up rate')
    .addHelpText('after', EXAMPLES)
    .action(async (paths, flags) => (await import('../web.js')).runWeb(paths, flags));
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
