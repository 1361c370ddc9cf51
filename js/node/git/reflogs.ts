// Reads the reflogs of a worktree and of its clone's branches.

import { readdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, sep } from 'node:path';
import type { Reflogs } from '../../generated/internal/Reflogs.js';
import type { Disk } from './disk.js';
import type { Worktree } from './worktree.js';

const GIT_MS = 4000;

export function reflogsOf(disk: Disk, worktree: Worktree, withBranches: boolean): Reflogs {
  const { gitDir, commonDir } = worktree;
  const rebasing = disk.text(gitDir, 'rebase-merge', 'head-name') ?? disk.text(gitDir, 'rebase-apply', 'head-name');
  if (isReftable(disk, worktree)) return { ...fromGit(gitDir, withBranches), rebasing };
  return {
    head: disk.text(gitDir, 'HEAD') ?? '',
    headLog: disk.text(gitDir, 'logs', 'HEAD') ?? '',
    rebasing,
    branchLogs: withBranches ? branchLogs(disk, join(commonDir, 'logs', 'refs', 'heads')) : undefined,
  };
}

/** Whether the clone keeps its refs in git's binary format, which only git reads. */
export function isReftable(disk: Disk, { commonDir }: Worktree): boolean {
  return disk.find(join(commonDir, 'reftable')).stats !== undefined;
}

function branchLogs(disk: Disk, folder: string): Record<string, string> {
  const { path, stats } = disk.find(folder);
  const names = stats?.isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [];
  const logs = names.filter((name) => disk.find(join(path, name)).stats?.isFile());
  return Object.fromEntries(logs.map((name) => [name.replaceAll(sep, '/'), disk.text(path, name) ?? '']));
}

function fromGit(gitDir: string, withBranches: boolean): Reflogs {
  const head = git(gitDir, 'symbolic-ref', '--quiet', 'HEAD');
  const format = ['--no-show-signature', '--no-notes', '--no-patch', '--date=raw', '--format=%H %gd%x09%gs'];
  const refs = ['--ignore-missing', 'HEAD', ...(withBranches ? ['--branches'] : []), '--'];
  const logs = new Map<string, string>();
  for (const line of git(gitDir, 'log', '--walk-reflogs', ...format, ...refs)
    .split('\n')
    .reverse()) {
    const [, commit, ref, time, message] = /^(\S+) (\S+)@\{(.+?)\}\t(.*)/s.exec(line) ?? [];
    // These are the lines of a reflog's file, but git does not tell the commit that an entry started from.
    if (ref) logs.set(ref, `${logs.get(ref) ?? ''}- ${commit} ${time}\t${message}\n`);
  }
  const headLog = logs.get('HEAD') ?? '';
  logs.delete('HEAD');
  return { head: head && `ref: ${head}`, headLog, branchLogs: withBranches ? Object.fromEntries(logs) : undefined };
}

/** Neither of the two commands runs a hook, and with these settings no pager, signature check or fetch either. */
function git(gitDir: string, ...args: string[]): string {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name));
  const settings = { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: devNull, GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' };
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { error, status, stdout, stderr } = spawnSync('git', ['--no-pager', `--git-dir=${gitDir}`, ...args], {
    cwd: gitDir,
    env: { ...Object.fromEntries(inherited), ...settings, GIT_NO_LAZY_FETCH: '1' },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: GIT_MS,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  // `symbolic-ref` exits with 1 for a detached head.
  if (!error && (status === 0 || status === 1)) return stdout;
  throw new Error(`its reflog is a reftable, which takes git 2.45 or later: ${error?.message ?? stderr.trim()}`);
}
