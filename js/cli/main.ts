#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../errors.js';
import { inert } from '../escape.js';
import { addCausesCommands } from './commands/causes.js';
import { addConfigCommand } from './commands/config.js';
import { addDoctorCommand } from './commands/doctor.js';
import { addHookCommand } from './commands/hook.js';
import { addLiveCommands } from './commands/live.js';
import { addMoneyCommands } from './commands/money.js';
import { addReportCommands } from './commands/report.js';
import { addRunnerCommands } from './commands/runner.js';
import { addSessionCommand } from './commands/session.js';
import { addWebCommand } from './commands/web.js';
import { EXIT, printProblem, write } from './output.js';
import { syncStdout } from './stdout.js';

const DEFAULT_COMMAND = 'daily';
const USAGE_ERRORS =
  /^(invalid-(option|argument|date|timezone|rate)|path-not-found|not-an-export|other-name|(unknown|ambiguous)-session)$/;

/** In the order of the help. */
const COMMANDS = [
  addReportCommands,
  addSessionCommand,
  addCausesCommands,
  addWebCommand,
  addLiveCommands,
  addMoneyCommands,
  addDoctorCommand,
  addConfigCommand,
  addHookCommand,
  addRunnerCommands,
];

const EXAMPLES = `
With no PATH, it reads the folders where Devin keeps its data. A PATH is a
sessions.db, a transcript or an export, or a folder to search for them.
A command's --help lists its flags.

Examples:
  devin-ledger --demo                        try it on made-up data
  devin-ledger config set acuUsdRate 2.25    put dollars on ACUs
  devin-ledger sessions --since 7d           the costliest of the last seven days
  devin-ledger advice --since 30d            what to change, and what it would save
  devin-ledger session latest                why the last one cost what it did
  devin-ledger calls --format csv > out.csv  every call, for a spreadsheet
  devin-ledger models ./export.json --json   one transcript, for a script`;

function createProgram(firstWord: string | undefined, writeOut: (text: string) => void): Command {
  const program = new Command('devin-ledger')
    .description(manifest.description)
    .usage('[COMMAND] [PATH...] [flags]')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({ subcommandTerm: nameAndArguments })
    .configureOutput({ writeOut, outputError: (text, writeError) => writeError(text.replace(/[^\n]+/g, inert)) })
    .showHelpAfterError('Add --help to see the commands and flags.')
    .addHelpText('after', EXAMPLES);
  // Defining every command takes 5% of a short run, so `status` and `hook`, which must be fast, define only their own.
  const first = firstWord === 'status' ? [addLiveCommands] : firstWord === 'hook' ? [addHookCommand] : [];
  for (const add of [...first, ...COMMANDS]) {
    add(program);
    if (program.commands.some((command) => command.name() === firstWord)) break;
  }
  return program;
}

function nameAndArguments(command: Command): string {
  const required = command.registeredArguments.filter((argument) => argument.required);
  return [command.name(), ...required.map((argument) => argument.name())].join(' ');
}

/** Moves the command to the front. It is the first argument that is not a flag, unless that looks like a path. */
function withCommandFirst(program: Command, args: string[]): string[] {
  const flags = program.commands.flatMap((command) => command.options);
  const takesValue = (arg = '') => flags.some((flag) => flag.required && [flag.long, flag.short].includes(arg));
  const beforeDashes = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const index = beforeDashes.findIndex((arg, at) => !arg.startsWith('-') && !takesValue(args[at - 1]));
  const word = args[index];
  if (word !== undefined && !/[./\\]/.test(word)) return [word, ...args.toSpliced(index, 1)];
  const isForProgram = word === undefined && args.find((arg) => ['-h', '--help', '-V', '--version'].includes(arg));
  return isForProgram ? [isForProgram] : [DEFAULT_COMMAND, ...args];
}

async function main(): Promise<void> {
  let help = '';
  const program = createProgram(process.argv[2], (text) => {
    help += text;
  });
  try {
    await program.parseAsync(withCommandFirst(program, process.argv.slice(2)), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (help) await write(help);
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
  syncStdout();
}

function fail(error: unknown): void {
  printProblem('error', messageOf(error));
  // Not instanceof: the large commands are bundled apart, with a LedgerError of their own.
  process.exitCode = USAGE_ERRORS.test(Object(error).code) ? EXIT.usage : EXIT.failed;
}

/** Node exits with 0 when nothing is left to wait for, even in the middle of a command. */
function failUnfinished(): void {
  fail(new Error('The command ended before it was done. Run it again.'));
}

process.once('beforeExit', failUnfinished);
main()
  .catch(fail)
  .finally(() => process.off('beforeExit', failUnfinished));
