// A scratch home folder, and the built CLI run inside it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Store } from './store.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'pkg', 'cli.cjs');

/** They are removed last. A test's hooks run in order, so at a world's own hook its servers may still be writing. */
const homes = [];
process.once('exit', () => {
  for (const home of homes) rmSync(home, { recursive: true, force: true });
});

/** `t` is the test's context, which closes the databases at the end. */
export function createWorld(t) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'devin-ledger-')));
  homes.push(home);
  const stores = [];
  t.after(() => {
    for (const store of stores) store.close();
  });

  const world = {
    home,
    env: { PATH: process.env.PATH, HOME: home, TZ: 'UTC' },
    configPath: join(home, '.config', 'devin-ledger', 'config.json'),

    /** Writes text, bytes or JSON to a path under the home folder, and returns the whole path. */
    write(path, content) {
      const target = resolve(home, path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(
        target,
        typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
      );
      return target;
    },

    configure: (settings) => world.write(world.configPath, { devin: settings }),

    /** Another `cli/` folder. */
    storeAt(path) {
      stores.push(new Store(resolve(home, path)));
      return stores.at(-1);
    },

    run(...args) {
      const options = { cwd: home, env: world.env, encoding: 'utf8', maxBuffer: 1 << 28 };
      return spawnSync(process.execPath, [CLI, ...args], options);
    },

    /** Runs a command with --json, which must succeed. */
    json(...args) {
      const { status, stdout, stderr } = world.run(...args, '--json');
      assert.equal(status, 0, stderr);
      return JSON.parse(stdout);
    },
  };
  /** Devin's default folder. */
  world.store = world.storeAt('.local/share/devin/cli');
  return world;
}

/** Asserts the keys that `expected` has, and no others. */
export function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual?.[key]])), expected);
}
