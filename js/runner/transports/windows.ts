// Finding and stopping programs on Windows, which has no process groups, and needs a shell for batch files.

import { execFile, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { NEEDS_SHELL } from '../failures.js';

export const IS_WINDOWS = process.platform === 'win32';

const LISTING_TIMEOUT_MS = 15_000;

/**
 * What to give `spawn`. On Windows that is the full path of an executable, since `spawn` would look in the working
 * directory first, where a repository could have put its own. Throws an error with a `code` if there is none.
 */
export function findProgram(command: string): string {
  if (!IS_WINDOWS) return command;
  const folders = (process.env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  const isBareName = basename(command) === command;
  const paths = isBareName ? folders.filter(isAbsolute).map((folder) => join(folder, command)) : [resolve(command)];
  const find = (...endings: string[]) =>
    paths
      .flatMap((path) => endings.map((ending) => (path.toLowerCase().endsWith(ending) ? path : path + ending)))
      .find(isFile);
  const program = find('.com', '.exe');
  if (program) return program;
  const code = find('.cmd', '.bat') ? NEEDS_SHELL : 'ENOENT';
  throw Object.assign(new Error(`No ${command}.exe was found`), { code });
}

/** Ends a process that is still running, and its descendants. */
export function endTree(pid: number): void {
  spawnSync(systemProgram('taskkill.exe'), ['/pid', String(pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
}

/**
 * Ends the children of a process that has exited. They keep its id as their parent's, but Windows reuses ids, so only
 * those that began during its life are its own. If PowerShell cannot list them, they are left running.
 */
export async function endLeftovers(parent: { pid: number; startedAt: number; exitedAt: number }): Promise<void> {
  const children = `Get-CimInstance Win32_Process -Filter 'ParentProcessId=${parent.pid}'`;
  const line = "'{0} {1}' -f $_.ProcessId, $_.CreationDate.ToUniversalTime().ToString('o')";
  const args = ['-NoProfile', '-NonInteractive', '-Command', `${children} | ForEach-Object { ${line} }`];
  const powerShell = systemProgram('WindowsPowerShell', 'v1.0', 'powershell.exe');
  const listing = promisify(execFile)(powerShell, args, { timeout: LISTING_TIMEOUT_MS, windowsHide: true });
  // PowerShell would wait for its input to end.
  listing.child.stdin?.end();
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  for (const [, pid, created = ''] of stdout.matchAll(/^(\d+) (\S+)/gm)) {
    const time = Date.parse(created);
    if (time >= parent.startedAt && time <= parent.exitedAt) endTree(Number(pid));
  }
}

function systemProgram(...path: string[]): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', ...path);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
