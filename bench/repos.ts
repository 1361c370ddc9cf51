// A home folder with many repositories, and a session in each, in a subfolder of some and in a worktree of some.

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { BENCH_FOLDER } from './data/index.js';
import { callsFrom } from './data/sessions.js';
import { Store } from './data/store.js';
import type { Job } from './measure.js';
import { CLI } from './tools.js';

export const FOLDERS = 500;
const CALLS_EACH = 20;

/** `projects`, `repos` and `branches` over the same folders, of which three in five are clones of their own. */
export function repositoryJobs(): [Job, Job, Job] {
  const home = join(BENCH_FOLDER, 'repos');
  rmSync(home, { recursive: true, force: true });
  const template = join(home, 'template');
  mkdirSync(template, { recursive: true });
  const identity = ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com'];
  const git = (folder: string, ...args: string[]) => execaSync('git', ['-C', folder, ...identity, ...args]);
  git(template, 'init', '--template=', '-b', 'main');
  git(template, 'commit', '--allow-empty', '-m', 'Start');

  const store = new Store(join(home, '.local', 'share', 'devin', 'cli'));
  const insert = store.database.prepare(
    'INSERT INTO sessions (id, working_directory, created_at, last_activity_at) VALUES (?, ?, ?, ?)',
  );
  let clone = template;
  for (let number = 0; number < FOLDERS; number++) {
    const folder = number % 5 === 3 ? join(clone, 'server') : join(home, 'work', `folder-${number}`);
    if (number % 5 === 3) mkdirSync(folder);
    else if (number % 5 === 4) git(clone, 'worktree', 'add', folder);
    else {
      clone = folder;
      cpSync(template, clone, { recursive: true });
      git(clone, 'remote', 'add', 'origin', `git@example.com:acme/repo-${number}.git`);
    }
    const start = Date.UTC(2026, 8, 1) + number * 3_600_000;
    insert.run(`session-${number}`, folder, start / 1000, start / 1000);
    store.addMessages(`session-${number}`, callsFrom(start, CALLS_EACH));
  }
  store.database.close();

  const job = (report: string, rows: number): Job => ({
    home,
    command: [process.execPath, CLI, report, '--json'],
    check(stdout) {
      const answer = JSON.parse(stdout);
      assert.deepEqual([answer.rows.length, answer.totals.calls, answer.diagnostics], [rows, FOLDERS * CALLS_EACH, []]);
    },
  });
  return [job('projects', FOLDERS), job('repos', FOLDERS * 0.6), job('branches', FOLDERS * 0.6)];
}
