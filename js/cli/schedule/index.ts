// `export --schedule`: has the system's own scheduler repeat an export, or stops it.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { LedgerError } from '../../errors.js';
import { inert } from '../../escape.js';
import { quietly } from '../../node/files.js';
import { makeFolder, saveFile } from '../../node/save.js';
import { lastingNodePath } from '../node-path.js';
import { printNote, printProblem, writeLines } from '../output.js';
import { launchd } from './launchd.js';
import { type Command, JOB_PREFIX, type Job, type Scheduler } from './scheduler.js';
import { systemd } from './systemd.js';
import { taskScheduler } from './task-scheduler.js';

/** The variables that locate Devin's files and ours. A scheduler starts no shell, so they are copied into the job. */
const VARIABLES = [
  'XDG_DATA_HOME',
  'XDG_CONFIG_HOME',
  'XDG_CACHE_HOME',
  'XDG_STATE_HOME',
  'DEVIN_SESSIONS_DIR',
  'CHISEL_SESSION_DB',
];
const COMMAND_TIMEOUT_MS = 60_000;

/** The job that runs this program with `args`. There is one for each file that is exported to. */
export function jobFor(target: string, args: string[]): Job {
  const env = Object.fromEntries(VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
  const command: Command = [lastingNodePath(), process.argv[1] as string, ...args];
  return { name: nameFor(target), description: 'Export Devin usage with devin-ledger', command, env };
}

export async function printJob(job: Job): Promise<void> {
  const scheduler = systemScheduler();
  const files = scheduler.files(job).flatMap(({ path, text }) => [`# ${path}`, ...text.split('\n')]);
  await writeLines([...files, '# Then it runs:', ...scheduler.start(job.name).map(shown)].map(inert));
}

export function startJob(job: Job): void {
  const scheduler = systemScheduler();
  const [files, isKnown] = [scheduler.files(job), namesIn(scheduler).includes(job.name)];
  makeFolder(scheduler.folder);
  for (const { path, text, encoding } of files) {
    saveFile(path, encoding ? Buffer.from(`\ufeff${text}`, encoding) : text);
  }
  // launchd rejects a job that is already loaded, so stop it first. It is fine if that fails.
  if (isKnown) run(scheduler.stop(job.name));
  const problem = run(scheduler.start(job.name));
  if (problem) {
    if (!isKnown) removeFiles(scheduler, job.name);
    const remedy = 'Try again from your own login, or have cron or the like run the export without --schedule';
    throw new LedgerError('scheduler-failed', `The export could not be scheduled: ${problem}. ${remedy}.`);
  }
  printNote(`The ${scheduler.noun} ${job.name} repeats this export every day at about noon.`);
  printNote(inert(`To see how it went: ${scheduler.whereToCheck(job.name)}`));
  if (job.command.some((word) => word.includes(`${sep}_npx${sep}`))) {
    const remedy = 'Install devin-ledger with npm install -g, and schedule it again';
    printProblem('warning', `It runs a copy in npx's cache, which npm may delete. ${remedy}.`);
  }
}

/** Removes the job of one file, or else all of them. */
export async function stopJobs(target: string | undefined, isDryRun: boolean): Promise<void> {
  const scheduler = systemScheduler();
  const names = namesIn(scheduler).filter((name) => target === undefined || name === nameFor(target));
  if (names.length === 0) printNote(inert(`No export ${target ? `to ${target} ` : ''}is scheduled.`));
  for (const name of names) {
    if (isDryRun) {
      const removals = pathsOf(scheduler, name).map((path) => `# Then it removes ${path}`);
      await writeLines([...scheduler.stop(name).map(shown), ...removals].map(inert));
      continue;
    }
    const problem = run(scheduler.stop(name));
    removeFiles(scheduler, name);
    if (!problem) printNote(`Removed the ${scheduler.noun} ${name}. The export itself stays.`);
    else printProblem('warning', `The files of ${name} are removed, but ${problem}. If it still runs, repeat that.`);
  }
}

function systemScheduler(): Scheduler {
  return process.platform === 'darwin' ? launchd() : process.platform === 'win32' ? taskScheduler() : systemd();
}

function nameFor(target: string): string {
  return JOB_PREFIX + createHash('sha256').update(target).digest('hex').slice(0, 8);
}

function namesIn({ folder, extensions }: Scheduler): string[] {
  const files = (quietly(() => readdirSync(folder)) ?? []).map((file) => parse(file));
  const isOurs = (name: string) => new RegExp(`^${JOB_PREFIX}[0-9a-f]{8}$`).test(name);
  return [
    ...new Set(files.filter(({ name, ext }) => isOurs(name) && extensions.includes(ext)).map(({ name }) => name)),
  ];
}

function pathsOf({ folder, extensions }: Scheduler, name: string): string[] {
  return extensions.map((extension) => join(folder, name + extension));
}

function removeFiles(scheduler: Scheduler, name: string): void {
  for (const path of pathsOf(scheduler, name)) rmSync(path, { force: true });
}

/** Runs each in turn, and says what went wrong with the first that fails. */
function run(commands: Command[]): string | undefined {
  for (const command of commands) {
    const [program, ...args] = command;
    const { status, error, stderr } = spawnSync(program, args, { encoding: 'utf8', timeout: COMMAND_TIMEOUT_MS });
    if (status !== 0) return `\`${shown(command)}\` failed (${error?.message || stderr.trim() || `exit ${status}`})`;
  }
  return undefined;
}

function shown(command: Command): string {
  return command.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' ');
}
