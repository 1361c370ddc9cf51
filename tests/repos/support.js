// Real git repositories in a scratch home, whose reflogs have the times that a test chooses.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, minutesAfter, NOON } from '../support/records.js';
import { seconds } from '../support/store.js';
import { createWorld } from '../support/world.js';

export const API = 'example.com/acme/api';

/** Times are in minutes after noon. */
export function createGitWorld(t) {
  const world = createWorld(t);
  let [clock, serial] = [-60, 0];
  return Object.assign(world, {
    path: (...parts) => join(world.home, ...parts),

    /** Sets the time of the git commands that follow. */
    at(minutes) {
      clock = minutes;
      return world;
    },

    git(folder, ...args) {
      const date = `${seconds(minutesAfter(NOON, clock))} +0000`;
      const env = { ...world.env, GIT_COMMITTER_DATE: date, GIT_AUTHOR_DATE: date, GIT_EDITOR: 'true' };
      const identity = ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com'];
      return execFileSync('git', ['-C', folder, ...identity, ...args], { env, encoding: 'utf8', stdio: 'pipe' }).trim();
    },

    commit(folder, file = `file-${++serial}`, text = `${++serial}`) {
      writeFileSync(join(folder, file), text);
      world.git(folder, 'add', file);
      world.git(folder, 'commit', '-m', `Change ${file}`);
    },

    repository(name, origin, ...flags) {
      const folder = world.path(name);
      mkdirSync(folder, { recursive: true });
      world.git(folder, 'init', '-b', 'main', ...flags);
      world.commit(folder);
      if (origin) world.git(folder, 'remote', 'add', 'origin', origin);
      return folder;
    },

    /** A session in `folder`, with a call of one ACU at each time. */
    work(folder, ...minutes) {
      const times = (minutes.length > 0 ? minutes : [0]).map((minute) => minutesAfter(NOON, minute));
      const columns = { created_at: seconds(times[0]), last_activity_at: seconds(times.at(-1)) };
      const made = times.map((time) => call({ time, acu: 1, output: ++serial }));
      world.store.addSession(`session-${serial}`, made, { working_directory: folder, ...columns });
    },

    /** The number of calls of each row, by its key. */
    counts: (...args) => countsOf(world.json(...args).rows),

    /** The branch of each call, in time order. */
    branches: () => world.json('calls', '--split-by', 'branch').rows.map(({ parts }) => parts[0].branch),
  });
}

export function countsOf(rows) {
  return Object.fromEntries(rows.map(({ key, calls }) => [key, calls]));
}
