// The git worktrees that sessions own, under `<repo>/.worktrees/`.

import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../../errors.js';
import type { WorktreeWish } from '../../generated/types.js';
import { refuse } from '../failures.js';
import { type Locks, PRIVATE_FOLDER, writePrivately } from '../records.js';
import type { WorktreeRemoval } from '../types.js';
import { type Git, gitIn } from './git.js';

const BRANCH_PREFIX = 'gateway/';
/** Kept in git's admin folder for the worktree, so it is deleted with the worktree. */
const MARK_FILE = 'devin-ledger-mark';

export interface Worktree {
  repository: string;
  name: string;
  /** The commit that it started from. */
  base: string;
  host: string;
  /** Tells it from a later worktree at the same path, whatever branch it is on. Records of 0.1.0 have none. */
  mark?: string;
}

/** A worktree as git lists it. */
interface Registration {
  path: string;
  commit: string | undefined;
  /** Undefined if HEAD is detached. */
  branch: string | undefined;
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
    const name = options.name ?? randomUUID().replaceAll('-', '');
    const worktree = { repository, name, base, host: hostname(), mark: randomUUID() };
    const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
    makeParent(join(repository, '.worktrees'));
    if (pathExists(path) || (await registrationAt(git, path)) || (await branchTip(git, branch))) {
      fail(`The worktree "${worktree.name}" or its branch ${branch} already exists. Choose another name.`);
    }
    try {
      await git('worktree', 'add', '--no-checkout', '-b', branch, '--', path, base);
      const inside = await gitIn(path);
      await inside('reset', '--hard', '--quiet', '--no-recurse-submodules', base);
      writePrivately(await markPath(inside), worktree.mark);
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
  if (!(await registrationAt(await gitIn(repository), worktreePath(worktree))) || !(await isIntact(worktree))) {
    fail(`Git no longer has the session's worktree "${worktree.name}". Restore it. ${remedy}`);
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
    const registration = await registrationAt(git, path);
    let lastBranch: string | undefined;
    if (registration && (!pathExists(path) || (await isIntact(worktree)))) {
      lastBranch = registration.branch ?? (await saveDetachedWork(git, worktree, registration.commit));
      await git('worktree', 'remove', '--force', '--', path);
    }
    if (pathExists(path) || (await registrationAt(git, path))) {
      fail(`${path} is no longer the worktree that was made there, and is left alone. Remove it by hand.`);
    }
    // Only the branch that was made with the worktree is ever deleted.
    const kept = [];
    if (lastBranch && lastBranch !== branch && (await hasUnmergedCommits(git, lastBranch, base))) kept.push(lastBranch);
    if (await branchTip(git, branch)) {
      const isMerged = !(await hasUnmergedCommits(git, branch, base));
      if (!isMerged || !(await git('branch', '-D', branch).catch(() => undefined))) kept.push(branch);
    }
    const messages = kept.map((name) => `The branch ${name} has unmerged commits, and is kept in ${repository}.`);
    return kept[0] ? { keptBranch: kept[0], message: messages.join(' ') } : {};
  });
}

/** Commits that only a detached HEAD holds would go with the worktree, so they get a branch. Returns its name. */
async function saveDetachedWork(git: Git, worktree: Worktree, commit: string | undefined): Promise<string | undefined> {
  if (!commit || commit === worktree.base) return undefined;
  const branch = `${branchOf(worktree)}-${commit.slice(0, 8)}`;
  const holders = await branchesWith(git, commit);
  if (holders.length === 0) await git('branch', branch, commit);
  return holders.length === 0 || holders.includes(branch) ? branch : undefined;
}

/** Another worktree's branch does not count as a merge, since it may be deleted too. */
async function hasUnmergedCommits(git: Git, branch: string, base: string): Promise<boolean> {
  const commit = await branchTip(git, branch);
  if (!commit || commit === base) return false;
  return (await branchesWith(git, commit)).every((holder) => holder === branch || holder.startsWith(BRANCH_PREFIX));
}

async function branchesWith(git: Git, commit: string): Promise<string[]> {
  const names = await git('for-each-ref', '--format=%(refname:lstrip=2)', '--contains', commit, 'refs/heads');
  return names.split('\n').filter(Boolean);
}

function makeParent(path: string): void {
  if (!pathExists(path)) mkdirSync(path, { mode: PRIVATE_FOLDER });
  if (!lstatSync(path).isDirectory()) fail(`${path} must be a real directory, not a link or a file. Remove it.`);
}

/** Whether the folder is no link, its `.git` still leads to the repository, and it has not been made anew. */
async function isIntact(worktree: Worktree): Promise<boolean> {
  const { repository, mark } = worktree;
  const path = worktreePath(worktree);
  if (!existsSync(join(path, '.git')) || realpathSync.native(path) !== path) return false;
  const commonFolder = async (git: Git, tree: string) =>
    realpathSync.native(resolve(tree, await git('rev-parse', '--git-common-dir')));
  const expected = await commonFolder(await gitIn(repository), repository);
  try {
    const inside = await gitIn(path);
    if ((await commonFolder(inside, path)) !== expected) return false;
    const isOnOwnBranch = (await inside('branch', '--show-current')) === branchOf(worktree);
    return isOnOwnBranch || !mark || readFileSync(await markPath(inside), 'utf8') === mark;
  } catch {
    return false;
  }
}

async function markPath(inside: Git): Promise<string> {
  return join(await inside('rev-parse', '--absolute-git-dir'), MARK_FILE);
}

async function registrationAt(git: Git, path: string): Promise<Registration | undefined> {
  const all = (await git('worktree', 'list', '--porcelain')).split('\n\n').map((entry) => ({
    path: resolve(entry.match(/^worktree (.*)$/m)?.[1] ?? ''),
    commit: entry.match(/^HEAD (.*)$/m)?.[1],
    branch: entry.match(/^branch refs\/heads\/(.*)$/m)?.[1],
  }));
  return all.find((known) => known.path === path);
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
