// `run` and `mcp`. Nothing of the runner is loaded until one of them is used.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { LedgerError } from '../../errors.js';
import { inert } from '../../escape.js';
import { parseNumber } from '../flags.js';
import { EXIT, printNote, printProblem } from '../output.js';
import { stopSignal } from '../signals.js';
import { isReaderGone, stdout, stdoutError } from '../stdout.js';

const GROUP = 'Running Devin:';

const RUN_EXAMPLES = `
The answer goes to stdout; the session's id and the run's usage go to stderr.

Examples:
  devin-ledger run -- Why does the build fail?
  devin-ledger run --permission-mode accept-edits --resume brave-otter -- Fix it
  devin-ledger run --max-usd 5 -- Update the dependencies
  devin-ledger run --flag=--verbosity=2 --json -- List the TODOs`;

const MCP_EXAMPLES = `
Settings are in ~/.llm-cli-gateway/config.toml, or the file that
LLM_GATEWAY_CONFIG names. HTTP needs LLM_GATEWAY_AUTH_TOKEN or [http.oauth].

Examples:
  claude mcp add devin -- devin-ledger mcp
  claude mcp add devin-usage -- devin-ledger mcp --tools ledger
  LLM_GATEWAY_AUTH_TOKEN=$(cat token) devin-ledger mcp --http --port 3333`;

interface McpFlags {
  tools: 'all' | 'ledger';
  http?: boolean;
  host?: string;
  port?: number;
}

export function addRunnerCommands(program: Command): void {
  const oneOf = (flags: string, description: string, choices: string[]) =>
    new Option(flags, description).choices(choices);
  program
    .command('run')
    .description('run a prompt with Devin, and say what it cost')
    .helpGroup(GROUP)
    .usage('[flags] -- PROMPT')
    .argument('[PROMPT...]', 'what Devin is to do; not needed with --prompt-file')
    .option('--model <name>', 'a model or its alias')
    .addOption(
      oneOf('--permission-mode <mode>', 'what Devin may do unasked', ['auto', 'accept-edits', 'smart', 'dangerous']),
    )
    .option('--working-dir <path>', 'where Devin works (default: here)')
    .option('--workspace <alias>', 'work in a registered workspace')
    .option('--worktree [name]', "work in the session's own git worktree")
    .option('--worktree-ref <ref>', 'where a new worktree starts (default: HEAD)')
    .option('--resume, --session-id <id>', 'resume a session')
    .option('--continue, --resume-latest', "resume the directory's newest session")
    .option('--create-new-session', 'start a new session, whatever other flags say')
    .option('--prompt-file <path>', 'a file with the prompt, or with text to go before it')
    .option('--config <path>', "a config file of Devin's")
    .option('--agent-config <path>', 'an agent config file, for Devin before 3000.4.16')
    .option('--sandbox', "confine Devin's shell commands")
    .addOption(oneOf('--respect-workspace-trust <bool>', 'whether Devin checks for trust', ['true', 'false']))
    .option('--export <path>', 'where the transcript goes (default: a new private file)')
    .option('--no-export', 'keep no transcript, and so learn no usage')
    .option('--flag <flag[=value]>', 'a further flag for Devin; may be repeated', (flag, all: string[] = []) => [
      ...all,
      flag,
    ])
    .option('--idle-timeout-ms <ms>', "the limit on the run's whole time (default: an hour)", parseNumber)
    .option('--max-usd <dollars>', 'stop the run once it has used this much, and exit with 3')
    .option('--max-acu <acus>', 'the same in ACUs', parseNumber)
    .option('--max-tokens <tokens>', 'the same in tokens, of all four kinds', parseNumber)
    .option('--force-refresh', 'run even if an identical request ran recently')
    .option('--correlation-id <id>', 'your own id for the request')
    .option('--optimize-prompt', 'drop courtesies and spare white space from the prompt')
    .option('--optimize-response', 'drop filler and spare white space from the answer')
    .option('--compress-response', 'fold repeated lines and colour codes in the answer')
    .addOption(oneOf('--transport <name>', 'how to talk to Devin', ['cli', 'acp']))
    .addOption(oneOf('--agent-type <type>', 'the kind of agent, with acp', ['summarizer', 'review']))
    .option('--json', 'write the whole result as JSON')
    .addHelpText('after', RUN_EXAMPLES)
    .action(async (words: string[], flags) => {
      if (words.length === 0 && flags.promptFile === undefined) {
        throw new LedgerError('invalid-argument', 'Say what Devin is to do, after --, or in a --prompt-file.');
      }
      const { runPrompt } = await import('../run.js');
      await runPrompt(words.join(' '), flags, stopSignal());
    });

  program
    .command('mcp')
    .description('serve devin_request and the ledger to MCP clients')
    .helpGroup(GROUP)
    .addOption(oneOf('--tools <set>', 'ledger serves only the tools that read', ['all', 'ledger']).default('all'))
    .option('--http', 'serve streamable HTTP in place of stdio')
    .option('--host <address>', 'where to listen (default: 127.0.0.1)')
    .option('--port <number>', 'the port, or 0 for any (default: 3333)', parsePort)
    .addHelpText('after', MCP_EXAMPLES)
    .action(async ({ http, tools, ...address }: McpFlags) => {
      if (!http && Object.keys(address).length > 0)
        throw new LedgerError('invalid-option', '--host and --port need --http.');
      const { serve } = await import('../../mcp/index.js');
      const log = (message: string) => printNote(`devin-ledger: ${inert(message)}`);
      const streams = { stdin: process.stdin, stdout: stdout() };
      await serve({ http: http ? address : undefined, tools, ...streams, log, signal: stopSignal() });
      const { errored } = stdout();
      if (errored && !isReaderGone(errored)) {
        printProblem('error', stdoutError(errored).message);
        process.exitCode = EXIT.failed;
      }
      // A worker thread may still be reading the ledger, and would keep the process alive.
      process.exit();
    });
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
