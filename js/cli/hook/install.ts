// `hook install`, `hook uninstall` and `hook status`. This is the one place that writes a file of Devin's.

import { isUtf8 } from 'node:buffer';
import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { callCore, core, loadCore } from '../../core.js';
import { LedgerError } from '../../errors.js';
import { inert } from '../../escape.js';
import { hasEnforcedBudget } from '../../node/budget.js';
import { configFile } from '../../node/config.js';
import { makeFolder, updateFile } from '../../node/save.js';
import { type ByteSource, toByteSource } from '../../sources.js';
import { loadLedger } from '../load.js';
import { printNote, printProblem, write, writeJson, writeLines } from '../output.js';
import { hookLines } from '../views/hook.js';
import { hookPaths, hookStatus, thisHook } from './files.js';

interface HookFlags {
  project?: string | true;
  dryRun?: boolean;
  json?: boolean;
}

type Change = (hook: object, path: string, file: ByteSource | undefined) => string | undefined;

export async function installHook(flags: HookFlags): Promise<void> {
  await loadCore();
  const project = projectOf(flags);
  const [path] = hookPaths(project) as [string];
  const isChanged = await change(path, core.withHook, flags);
  if (flags.dryRun) return;
  printNote(isChanged ? `Installed the hook in ${inert(path)}` : `The hook is in ${inert(path)} already.`);
  if (isChanged)
    printProblem('info', 'Devin loads hooks when a session starts, so those that are open do not have it.');
  const { files } = hookStatus(project ?? process.cwd());
  for (const other of files.filter((file) => file.commands.length > 0 && file.path !== path)) {
    printProblem('info', `It is in ${other.path} too, so here it runs twice.`);
  }
  if (thisHook().script.includes('/_npx/')) {
    printProblem(
      'warning',
      "It runs a copy in npx's cache, which npm may delete. Install devin-ledger, and repeat this.",
    );
  }
  if (!hasEnforcedBudget()) {
    return printProblem('info', 'No budget is enforced yet. Set one with: devin-ledger budget set --usd 20 --enforce');
  }
  // Warm the cache, since a cold read can outlast Devin's hook timeout.
  await loadLedger([], { cache: true });
}

export async function uninstallHook(flags: HookFlags): Promise<void> {
  await loadCore();
  const [paths, changed] = [hookPaths(projectOf(flags)), [] as string[]];
  for (const path of paths.filter(existsSync)) if (await change(path, core.withoutHook, flags)) changed.push(path);
  if (changed.length === 0) printNote(`The hook is not in ${inert(paths.join(' or '))}`);
  else if (!flags.dryRun) printNote(`Removed the hook from ${inert(changed.join(' and '))}`);
}

export async function printHookStatus(flags: HookFlags): Promise<void> {
  await loadCore();
  const status = hookStatus(projectOf(flags) ?? process.cwd());
  if (flags.json) await writeJson({ schema: 'devin-ledger.hook-status.v1', ...status });
  else await writeLines(hookLines(status, hasEnforcedBudget()).map(inert));
}

/** Says whether there was a change. With --dry-run, the file is printed as it would be. */
async function change(path: string, changed: Change, { dryRun }: HookFlags): Promise<boolean> {
  const textOf = (file: ByteSource | undefined) => callCore(() => changed(thisHook(), path, file));
  if (dryRun) {
    const text = textOf(configFile(path));
    if (text === undefined) return false;
    printNote(`${inert(path)} would be:`);
    await write(text.endsWith('\n') ? text : `${text}\n`);
    return true;
  }
  const inFolder = (old: Buffer | undefined) => {
    if (old && !isUtf8(old)) {
      const message = `${path} was left as it is, because it is not UTF-8, and letters could be lost. Save it as UTF-8.`;
      throw new LedgerError('invalid-config', message);
    }
    const text = textOf(old && toByteSource(old));
    makeFolder(dirname(path));
    return text;
  };
  return updateFile(path, inFolder, (message) => printProblem('info', message));
}

function projectOf({ project }: HookFlags): string | undefined {
  if (project === undefined) return undefined;
  const folder = resolve(project === true ? '.' : project);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new LedgerError('path-not-found', `${folder} is no folder. Give --project the project's folder.`);
}
