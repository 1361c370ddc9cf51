// The git worktrees that sessions own, under `<repo>/.worktrees/`.

import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../../errors.js';
import type { WorktreeWish } from '../../generated/types.js';
import { refuse } from '../failures.js';
import { type Locks, PRIVATE_FOLDER } from '../records.js';
import type { WorktreeRemoval } from '../types.js';
import { type Git, gitIn } from './git.js';

const BRANCH_PREFIX = 'gateway/';

export interface Worktree {
  repository: string;
  name: string;
  /** The commit that it started from. */
  base: string;
  host: string;
}

export function worktreePath({ repository, name }: Pick<Worktree, 'repository' | 'name'>): string {
  return join(repository, '.worktrees', name);
}

export function createWorktree(repository: string, options: WorktreeWish, locks: Locks): Promise<Worktree> {
  return locks.holding(`repository ${repository}`, async () => {
    if (!existsSync(join(repository, '.git')))
      fail('A worktree needs a workspace that is the root of a git repository.');
    const git = await gitIn(repository);
    const ref = options.ref ?? 'HEAD';
    const base = await git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch((error) =>
      fail(`The ref "${ref}" is not a commit of the workspace. Name a branch, tag or commit. (${messageOf(error)})`),
    );
    const worktree = { repository, name: options.name ?? randomUUID().replaceAll('-', ''), base, host: hostname() };
    const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
    makeParent(join(repository, '.worktrees'));
    if (
      pathExists(path) ||
      (await registrations(git)).some((known) => known.path === path) ||
      (await branchTip(git, branch))
    ) {
      fail(`The worktree "${worktree.name}" or its branch ${branch} already exists. Choose another name.`);
    }
    try {
      await git('worktree', 'add', '--no-checkout', '-b', branch, '--', path, base);
      await (await gitIn(path))('reset', '--hard', '--quiet', '--no-recurse-submodules', base);
    } catch (error) {
      await git('worktree', 'remove', '--force', '--', path).catch(() => {});
      await git('branch', '-D', branch).catch(() => {});
      throw error;
    }
    return worktree;
  });
}

/** Throws unless the worktree is this host's, and git still knows it as the one that was made in this repository. */
export async function checkReusable(worktree: Worktree, repository: string): Promise<void> {
  const remedy = 'Delete the session, or leave worktree out.';
  if (worktree.repository !== repository) fail(`The session's worktree is of another workspace. ${remedy}`);
  if (worktree.host !== hostname()) fail(`The session's worktree belongs to another host. ${remedy}`);
  if (!(await isRegistered(worktree)) || !(await isLinked(worktree))) {
    fail(`Git no longer has the session's worktree on its branch ${branchOf(worktree)}. Restore it. ${remedy}`);
  }
}

/** Whether nothing has been changed or committed in it. */
export async function isPristine(worktree: Worktree): Promise<boolean> {
  const git = await gitIn(worktreePath(worktree));
  const changes = await git('status', '--porcelain', '--ignored', '--untracked-files=normal', '--ignore-submodules');
  return changes === '' && (await git('rev-parse', 'HEAD')) === worktree.base;
}

/** Throws unless the worktree is then gone, from the disk and from git. */
export function removeWorktree(worktree: Worktree, locks: Locks): Promise<WorktreeRemoval> {
  const { repository, host, base } = worktree;
  const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
  return locks.holding(`repository ${repository}`, async () => {
    if (host !== hostname()) fail('It belongs to another host.');
    const git = await gitIn(repository);
    if ((await isRegistered(worktree)) && (!pathExists(path) || (await isLinked(worktree)))) {
      await git('worktree', 'remove', '--force', '--', path);
    }
    if (pathExists(path) || (await registrations(git)).some((known) => known.path === path)) {
      fail(`${path} is no longer git's worktree of ${branch}, and is left alone. Remove it by hand.`);
    }
    const commit = await branchTip(git, branch);
    if (!commit) return {};
    const holders = await git('for-each-ref', '--format=%(refname)', '--contains', commit, 'refs/heads');
    const isMerged = holders.split('\n').some((ref) => !ref.startsWith(`refs/heads/${BRANCH_PREFIX}`));
    const isDeleted = (commit === base || isMerged) && (await git('branch', '-D', branch).catch(() => undefined));
    if (isDeleted) return {};
    return { keptBranch: branch, message: `The branch ${branch} has unmerged commits, and is kept in ${repository}.` };
  });
}

function makeParent(path: string): void {
  if (!pathExists(path)) mkdirSync(path, { mode: PRIVATE_FOLDER });
  if (!lstatSync(path).isDirectory()) fail(`${path} must be a real directory, not a link or a file. Remove it.`);
}

async function isRegistered(worktree: Worktree): Promise<boolean> {
  const all = await registrations(await gitIn(worktree.repository));
  const onBranch = all.filter(({ ref }) => ref === `refs/heads/${branchOf(worktree)}`);
  return onBranch.length === 1 && onBranch[0]?.path === worktreePath(worktree);
}

/** Whether the folder is no link, and its `.git` still leads to the repository. */
async function isLinked(worktree: Worktree): Promise<boolean> {
  const path = worktreePath(worktree);
  if (!existsSync(join(path, '.git')) || realpathSync(path) !== path) return false;
  const commonFolder = async (tree: string) =>
    realpathSync(resolve(tree, await (await gitIn(tree))('rev-parse', '--git-common-dir')));
  return (await commonFolder(path).catch(() => undefined)) === (await commonFolder(worktree.repository));
}

async function registrations(git: Git): Promise<{ path: string; ref: string | undefined }[]> {
  return (await git('worktree', 'list', '--porcelain')).split('\n\n').map((entry) => ({
    path: resolve(entry.match(/^worktree (.*)$/m)?.[1] ?? ''),
    ref: entry.match(/^branch (.*)$/m)?.[1],
  }));
}

/** Empty if there is no such branch. */
function branchTip(git: Git, branch: string): Promise<string> {
  return git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`);
}

function branchOf({ name }: Worktree): string {
  return BRANCH_PREFIX + name;
}

function pathExists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function fail(message: string): never {
  return refuse(message, 'worktree-refused');
}
