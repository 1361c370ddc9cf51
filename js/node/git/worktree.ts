// Finds the git worktree that a folder is in, from git's files alone.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Disk } from './disk.js';

export interface Worktree {
  /** Its top folder. */
  root: string;
  /** The top folder of the main worktree, or a bare repository's own. */
  main: string;
  /** Holds its `HEAD`. */
  gitDir: string;
  /** Holds what the worktrees of a clone share. */
  commonDir: string;
}

/** `folder` has no links in it, and need not exist. */
export function worktreeOf(disk: Disk, folder: string): Worktree | undefined {
  const dotGit = disk.find(join(folder, '.git'));
  const pointer = dotGit.stats?.isFile() ? /^gitdir: (.+)/.exec(disk.text(dotGit.path) ?? '')?.[1] : undefined;
  const gitDir = pointer === undefined ? dotGit : disk.find(resolve(folder, pointer));
  if (gitDir.stats?.isDirectory() && disk.find(join(gitDir.path, 'HEAD')).stats) {
    return worktreeAt(disk, folder, gitDir.path);
  }
  // If a worktree's clone is gone, stop: the folder does not belong to an enclosing repository.
  return pointer !== undefined || dirname(folder) === folder ? undefined : worktreeOf(disk, dirname(folder));
}

/** A clone's linked worktrees. One that was deleted stays listed until git prunes it. */
export function linkedWorktrees(disk: Disk, commonDir: string): Worktree[] {
  const list = disk.find(join(commonDir, 'worktrees'));
  return (list.stats?.isDirectory() ? readdirSync(list.path) : []).flatMap((name) => {
    const gitDir = join(list.path, name);
    const dotGit = disk.text(gitDir, 'gitdir')?.trim();
    return dotGit ? [worktreeAt(disk, dirname(resolve(gitDir, dotGit)), gitDir)] : [];
  });
}

export function folderInMain({ root, main }: Worktree, folder: string): string {
  return join(main, relative(root, folder));
}

function worktreeAt(disk: Disk, root: string, gitDir: string): Worktree {
  const common = disk.text(gitDir, 'commondir')?.trim();
  if (!common) return { root, main: root, gitDir, commonDir: gitDir };
  const commonDir = disk.find(resolve(gitDir, common)).path;
  return { root, main: /^\.(git|bare)$/.test(basename(commonDir)) ? dirname(commonDir) : commonDir, gitDir, commonDir };
}
