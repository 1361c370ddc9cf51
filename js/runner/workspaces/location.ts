// Chooses the directory of a run. It is never the server's own directory, unless the request names that.

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { DevinRequest, RunWarning } from '../../generated/types.js';
import { refuse } from '../failures.js';
import { PRIVATE_FOLDER } from '../records.js';
import type { SessionRecord } from '../sessions/sessions.js';
import type { Caller } from '../types.js';
import { directoryInside, findWorkspace, readRegistry, realDirectory, refuseWorkspace } from './workspaces.js';

/** Devin also reads these from the parents of its working directory. */
const INSTRUCTION_FILES = ['.git', '.devin', 'AGENTS.md', 'AGENT.md', 'CLAUDE.md', '.windsurfrules', '.cursorrules'];

export interface RunLocation {
  /** A real path. */
  directory: string;
  workspace: string | undefined;
  /** Whether the directory is made for the run, and deleted after it. */
  isScratch: boolean;
}

export function chooseLocation(
  request: DevinRequest,
  caller: Caller,
  session: SessionRecord | undefined,
  settingsPath: string,
): RunLocation {
  const { workingDir, worktree } = request;
  const own = (directory: string, isScratch = false) => ({ directory, workspace: undefined, isScratch });
  if (!caller.isRemote && workingDir && !request.workspace) {
    return own(realDirectory(workingDir) ?? refuse(`workingDir ${workingDir} is not a directory. Create it first.`));
  }
  const chosen = request.workspace ?? session?.workspace;
  // Devin may not find a session from another directory than its own.
  if (!chosen && !worktree && !caller.isRemote && session?.directory) {
    if (session.isScratch && realDirectory(dirname(session.directory))) return own(session.directory, true);
    if (realDirectory(session.directory) === session.directory) return own(session.directory);
  }
  const registry = readRegistry(settingsPath);
  const alias = chosen ?? registry.default;
  if (alias === null) {
    const remedy = 'Name one in workspace, or set [workspaces] default in config.toml';
    if (caller.isRemote) refuseWorkspace(`A remote request needs a registered workspace. ${remedy}.`);
    if (worktree) refuseWorkspace(`A worktree needs a registered workspace. ${remedy}.`);
    if (request.resumeLatest) refuse('resumeLatest needs workingDir or a workspace, whose newest session it resumes.');
    return own(join(scratchRoot(), `devin-ledger-run-${randomUUID()}`), true);
  }
  const { path, providers, kind, allow_worktree } = findWorkspace(registry, alias);
  if (!providers.includes('devin')) refuseWorkspace(`The providers of workspace "${alias}" do not include devin.`);
  if (worktree && (!allow_worktree || kind !== 'git')) {
    refuseWorkspace(`Workspace "${alias}" allows no worktree. It needs kind "git" and allow_worktree in config.toml.`);
  }
  return { directory: workingDir ? directoryInside(path, workingDir) : path, workspace: alias, isScratch: false };
}

export function locationWarnings({ isScratch }: RunLocation, { transport }: DevinRequest): RunWarning[] {
  const remedy = `Name ${transport === 'acp' ? '' : 'a workingDir or '}a workspace`;
  const message = `Devin was given an empty temporary folder, so it sees none of your files, and what it writes there is deleted. ${remedy}.`;
  return isScratch ? [{ code: 'empty_directory', message }] : [];
}

export async function inDirectory<T>({ directory, isScratch }: RunLocation, use: () => Promise<T>): Promise<T> {
  if (!isScratch) {
    // The job may have waited since its directory was checked.
    if (realDirectory(directory) !== directory) refuse(`${directory} has gone, or has become a link. Ask again.`);
    return use();
  }
  const remove = () => rm(directory, { recursive: true, force: true });
  // A killed server may have left it. If another user owns it, the removal or the mkdir fails.
  await remove();
  mkdirSync(directory, { mode: PRIVATE_FOLDER });
  try {
    return await use();
  } finally {
    await remove().catch(() => {});
  }
}

function scratchRoot(): string {
  const hasNoInstructions = (path: string): boolean =>
    !INSTRUCTION_FILES.some((name) => existsSync(join(path, name))) &&
    (dirname(path) === path || hasNoInstructions(dirname(path)));
  for (const candidate of [tmpdir(), '/tmp', '/var/tmp']) {
    const root = realDirectory(candidate);
    if (root && hasNoInstructions(root)) return root;
  }
  return refuse("The temporary directory lies in a repository or under an agent's instructions. Pass workingDir.");
}
