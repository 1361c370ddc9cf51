// Runs `devin -p` once, and reads the session id and usage from its export.

import { chmodSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { callCore, core, freeing } from '../../core.js';
import { messageOf } from '../../errors.js';
import type { ExportedRun } from '../../generated/internal/ExportedRun.js';
import type { RunFailure } from '../../generated/internal/RunFailure.js';
import type { RunPlan } from '../../generated/internal/RunPlan.js';
import type { RunSetting } from '../../generated/internal/RunSetting.js';
import type { RunWarning } from '../../generated/types.js';
import { readConfig } from '../../node/config.js';
import { runExportFolder } from '../../node/locations.js';
import { syncFile } from '../../node/save.js';
import { type Failure, notStarted, outOfTime } from '../failures.js';
import type { LiveJob, Outcome } from '../jobs/live-job.js';
import { PRIVATE_FILE, privateFolder, writePrivately } from '../records.js';
import { type Exit, exitOrAbort, startGroup } from './process-group.js';

const HELP_TIMEOUT_MS = 10_000;
/** The time between SIGTERM and SIGKILL for child processes that outlive Devin. */
const LEFTOVER_GRACE_MS = 1000;

export interface CliRun {
  command: string;
  plan: RunPlan;
  setting: RunSetting;
  directory: string;
  /** What reports and budgets file the run under: for a worktree its repository, and otherwise `directory`. */
  project: string;
  limitMs: number;
}

export async function runCli(run: CliRun, live: LiveJob): Promise<Outcome> {
  const { command, plan, setting, directory, limitMs } = run;
  const exportPath = plan.exportPath === null ? undefined : resolve(directory, plan.exportPath);
  if (exportPath === setting.defaultExportPath) privateFolder(runExportFolder());
  if (plan.usesPromptFile) writePrivately(setting.privatePromptPath, plan.prompt);
  const [changeBefore, startedAt] = [exportPath && lastChange(exportPath), new Date().toISOString()];

  const group = startGroup(command, plan.args, directory, 'ignore');
  live.noteProcess(group.pid);
  group.stdout.on('data', (chunk) => live.write('stdout', chunk));
  group.stderr.on('data', (chunk) => live.write('stderr', chunk));
  const timer = setTimeout(() => live.stop(outOfTime(limitMs)), limitMs);
  const ownExit = await exitOrAbort(group, live.signal);
  clearTimeout(timer);
  await group.end(() => (ownExit ? LEFTOVER_GRACE_MS : live.graceMs));
  rmSync(setting.privatePromptPath, { force: true });

  const exit = await group.exited;
  const failure = exit.code === 0 || !ownExit ? undefined : explainExit(command, exit, live);
  const succeeded = ownExit?.code === 0;
  const warnings = callCore<RunWarning[]>(() => core.runWarnings(live.text('stderr')));
  if (succeeded && live.text('stdout').trim() === '') {
    warnings.push({ code: 'empty_output', message: 'Devin ended without an answer.' });
  }
  if (!exportPath) return { exitCode: exit.code, failure, warnings: [...warnings, ...recordForReports(run)] };

  // The caller's own path may still hold the export of an earlier run.
  const isWritten = lastChange(exportPath) !== changeBefore;
  const { sessionId, usage, problem } = isWritten
    ? readExport(exportPath, run, { succeeded, startedAt })
    : unknownRun('Devin did not write it');
  if (problem && succeeded) {
    const message = `The run's usage is ${usage ? 'perhaps short' : 'unknown'}. The export is ${exportPath}, and ${problem}.`;
    warnings.push({ code: isWritten ? 'export_unusable' : 'export_missing', message });
  }
  warnings.push(...recordForReports(run, sessionId ? { sessionId, path: exportPath } : undefined));
  const found = { ...(isWritten && { exportPath }), ...(sessionId && { sessionId, resumable: true }) };
  return { exitCode: exit.code, failure, warnings, usage, ...found };
}

export function explainExit(command: string, { code, signal, startError }: Exit, live: LiveJob): Failure {
  if (startError) return notStarted(command, startError);
  const failure = callCore<RunFailure>(() =>
    core.runFailure(signal ? undefined : code, live.text('stdout'), live.text('stderr')),
  );
  return signal ? { ...failure, message: `Devin was killed by ${signal}. ${failure.message}` } : failure;
}

/** Whether this Devin's help lists `--process-model`, which older ones reject. Unknown if the help failed or timed out. */
export async function listsProcessModel(command: string): Promise<boolean | undefined> {
  const group = startGroup(command, ['--help'], tmpdir(), 'ignore');
  let [isListed, tail] = [false, ''];
  group.stdout.on('data', (chunk) => {
    tail = tail.slice(-100) + chunk;
    isListed ||= /^\s*--process-model\b/m.test(tail);
  });
  group.stderr.resume();
  const exit = await exitOrAbort(group, AbortSignal.timeout(HELP_TIMEOUT_MS));
  await group.end(() => 0);
  return isListed || (exit?.code === 0 ? false : undefined);
}

function readExport(path: string, run: CliRun, how: { succeeded: boolean; startedAt: string }): ExportedRun {
  try {
    if (!statSync(path).isFile()) return unknownRun('it is not a file');
    const turn = { prompt: run.plan.prompt, resumes: run.plan.resumes, ...how };
    if (path === run.setting.defaultExportPath) chmodSync(path, PRIVATE_FILE);
    const bytes = readFileSync(path);
    return freeing(readConfig(), (config) => callCore<ExportedRun>(() => core.exportedRun(bytes, turn, config)));
  } catch (error) {
    return unknownRun(`it could not be read (${messageOf(error)})`);
  }
}

/**
 * Leaves the run's export where the ledger looks, with a file that it reads as a session's `meta.json`: an export names
 * no project, and Devin's own record of a run in a worktree names the worktree.
 */
function recordForReports(run: CliRun, exported?: { sessionId: string; path: string }): RunWarning[] {
  const id = exported?.sessionId ?? (run.project === run.directory ? null : run.plan.sessionId);
  if (!id) return [];
  const { defaultExportPath } = run.setting;
  const row = {
    schema_version: 'devin-ledger.run.v1',
    id,
    working_directory: run.project,
    last_activity_at: Date.now(),
  };
  try {
    privateFolder(runExportFolder());
    if (exported?.path === defaultExportPath) syncFile(defaultExportPath);
    else if (exported) writePrivately(defaultExportPath, readFileSync(exported.path));
    writePrivately(defaultExportPath.replace(/\.json$/, '.meta'), JSON.stringify(row));
    return [];
  } catch (error) {
    const message = `Reports and budgets may miss this run. ${messageOf(error)}`;
    return [{ code: 'not_recorded', message }];
  }
}

function lastChange(path: string): bigint | undefined {
  return existsSync(path) ? statSync(path, { bigint: true }).ctimeNs : undefined;
}

function unknownRun(problem: string): ExportedRun {
  return { sessionId: null, usage: null, problem };
}
