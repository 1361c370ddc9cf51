// `devin-ledger run`: one request, from flags.

import { constants } from 'node:os';
import { parseDollars } from '../dollars.js';
import { LedgerError } from '../errors.js';
import { inert } from '../escape.js';
import { formatAmount, formatCount, formatEstimate, formatUsd, plural } from '../format.js';
import { Engine } from '../runner/engine.js';
import type { DevinRequest, RunResult, Usage } from '../runner/index.js';
import { CallerRunner, LOCAL_CALLER } from '../runner/runner.js';
import { EXIT, printNote, printProblem, write, writeJson } from './output.js';
import { withFlagNames } from './run-wording.js';

/** The flags that differ from the request's parameters. */
interface RunFlags extends Omit<DevinRequest, 'prompt' | 'worktree' | 'respectWorkspaceTrust' | 'maxUsd'> {
  maxUsd?: string;
  worktree?: string | true;
  worktreeRef?: string;
  respectWorkspaceTrust?: string;
  export?: string | false;
  flag?: string[];
  json?: boolean;
}

const REFUSAL_EXITS: Record<string, number> = {
  'over-budget': EXIT.overBudget,
  'queue-full': EXIT.failed,
  'store-unavailable': EXIT.failed,
  'unwritable-file': EXIT.failed,
};

export async function runPrompt(prompt: string, { json, ...flags }: RunFlags, signal: AbortSignal): Promise<void> {
  const said = new Set<string>();
  const warn = (message: string) => {
    if (!said.has(message)) printProblem('warning', withFlagNames(message));
    said.add(message);
  };
  const engine = await Engine.open({ log: warn });
  const runner = new CallerRunner(engine, LOCAL_CALLER, { promptFileSuffices: true });
  try {
    const result = await runner.run(requestOf(prompt, flags), { signal });
    await (json ? writeJson({ schema: 'devin-ledger.run-result.v1', ...result }) : printAnswer(result.response ?? ''));
    for (const { message } of result.job.warnings) warn(message);
    printOutcome(result);
    const isSaved = result.job.warnings.every(({ code }) => code !== 'not_saved');
    if (result.job.status !== 'completed' || !isSaved) process.exitCode = EXIT.failed;
    const hasPassedCap = result.job.warnings.some(({ code }) => code === 'over_cap');
    if (result.job.errorCategory === 'budget_exceeded' || hasPassedCap) process.exitCode = EXIT.overBudget;
  } catch (error) {
    if (error instanceof LedgerError) {
      printProblem('error', withFlagNames(error.message));
      process.exitCode = REFUSAL_EXITS[error.code] ?? EXIT.usage;
    } else if (!signal.aborted) throw error;
  } finally {
    await runner.close();
  }
  if (signal.aborted) process.exitCode = 128 + constants.signals[signal.reason as NodeJS.Signals];
}

function requestOf(prompt: string, flags: Omit<RunFlags, 'json'>): DevinRequest {
  const { worktree, worktreeRef, respectWorkspaceTrust, export: exportSession, flag, maxUsd, ...rest } = flags;
  const worktreeOptions = (worktree || worktreeRef) && {
    name: worktree === true ? undefined : worktree,
    ref: worktreeRef,
  };
  const worksHere = !worktreeOptions && !rest.workspace && rest.transport !== 'acp';
  return {
    prompt,
    workingDir: worksHere ? process.cwd() : undefined,
    ...rest,
    worktree: worktreeOptions || undefined,
    respectWorkspaceTrust: respectWorkspaceTrust === undefined ? undefined : respectWorkspaceTrust === 'true',
    exportSession,
    maxUsd: parseDollars('--max-usd', maxUsd),
    providerFlags: flag && providerFlags(flag),
  };
}

function providerFlags(given: string[]): DevinRequest['providerFlags'] {
  const flags = new Map<string, true | string[]>();
  for (const [name = '', ...value] of given.map((flag) => flag.split('='))) {
    const earlier = flags.get(name);
    flags.set(name, value.length === 0 || [...(Array.isArray(earlier) ? earlier : []), value.join('=')]);
  }
  return Object.fromEntries(flags);
}

/** A pipe gets the answer unchanged. On a terminal, control characters are escaped. */
function printAnswer(answer: string): Promise<boolean> {
  const shown = process.stdout.isTTY ? answer.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, inert) : answer;
  return write(shown === '' || shown.endsWith('\n') ? shown : `${shown}\n`);
}

function printOutcome({ job, deduplicated }: RunResult): void {
  if (job.error) {
    const [advice = '', ...said] = job.error.split('\n');
    printProblem('error', withFlagNames(advice));
    for (const line of said.filter(Boolean)) printNote(`  ${inert(line)}`);
  }
  if (deduplicated) {
    printProblem('info', `This is the result of an identical run of ${job.startedAt}. --force-refresh runs it again.`);
  }
  const summary = [
    job.resumable && `session ${inert(job.sessionId ?? '')}`,
    ...(job.usage ? usageSummary(job.usage) : []),
  ];
  if (summary.some(Boolean)) printNote(summary.filter(Boolean).join(' · '));
}

function usageSummary({ calls, totalTokens, acu, costUsd, estimatedUsd }: Usage): (string | false)[] {
  return [
    plural(calls, 'call'),
    `${formatCount(totalTokens)} tokens`,
    acu !== null && `${formatAmount(acu)} ACUs`,
    costUsd !== null && formatUsd(costUsd),
    estimatedUsd !== null && `${formatEstimate(estimatedUsd)} estimated at list prices`,
  ];
}
