// `hook`, which Devin runs, and the commands that set it up.

import { fstatSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { parseNumber } from '../flags.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../hook/files.js';

const EXAMPLES = `
Devin runs it with an event on stdin. It exits with 2, and the reason on stderr,
to refuse a prompt or a tool call once an enforced budget is spent.

Examples:
  devin-ledger budget set --usd 20 --period day --enforce
  devin-ledger hook install`;

const actions = () => import('../hook/install.js');

export function addHookCommand(program: Command): void {
  const hook = program
    .command('hook')
    .description('make enforced budgets stop Devin itself')
    .helpGroup('Set-up:')
    .addHelpText('after', EXAMPLES)
    .option('--timeout <seconds>', "the hook's timeout in Devin's config", parseSeconds, DEFAULT_TIMEOUT_SECONDS)
    .action(async ({ timeout }) => {
      if (fstatSync(0).isCharacterDevice()) hook.help();
      await (await import('../hook/answer.js')).answerHook(timeout);
    });
  const command = (name: string, summary: string, ofProject: string) =>
    hook.command(name).description(summary).option('--project [folder]', ofProject);
  const ofProject = "change a project's .devin folder, not the user's config (default: here)";
  command('install', "add the hook to Devin's config", ofProject)
    .option('--dry-run', 'print the file, and save nothing')
    .action(async (flags) => (await actions()).installHook(flags));
  command('uninstall', 'take it out again', ofProject)
    .option('--dry-run', 'print the file, and save nothing')
    .action(async (flags) => (await actions()).uninstallHook(flags));
  command('status', 'whether it is installed, and when it last ran', 'the project to look in (default: here)')
    .option('--json', 'write it as JSON')
    .action(async (flags) => (await actions()).printHookStatus(flags));
}

function parseSeconds(text: string): number {
  const seconds = parseNumber(text);
  if (seconds <= 0 || seconds > 86_400) throw new InvalidArgumentError('Give seconds above 0, and a day at most.');
  return seconds;
}
