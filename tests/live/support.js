// `watch` as a process, with a clock that the test sets.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI } from '../support/world.js';

const PATIENCE_MS = 120_000;

/** Runs `check` until it no longer throws. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Makes the world's commands believe that it is `time` now. Their clock runs on from there. */
export function setClock(world, time) {
  const path = join(world.home, 'clock-offset');
  renameSync(world.write('clock-offset.new', String(Date.parse(time) - Date.now())), path);
  Object.assign(world.env, {
    CLOCK_OFFSET_FILE: path,
    NODE_OPTIONS: `--import ${new URL('./machine.js', import.meta.url)}`,
  });
}

/** Stops the process when `use` is done, and so before its folder is deleted. */
export async function withWatch(world, args, use) {
  const child = spawn(process.execPath, [CLI, 'watch', ...args], { cwd: world.home, env: world.env });
  const watch = { child, events: [], stderr: '', exit: once(child, 'close') };
  watch.of = (type) => watch.events.filter((event) => event.type === type).map((event) => event[type]);
  createInterface(child.stdout).on('line', (line) => watch.events.push(JSON.parse(line)));
  child.stderr.on('data', (text) => {
    watch.stderr += text;
  });
  try {
    await eventually(() => assert.ok(watch.events.length > 0 || child.exitCode !== null));
    assert.equal(child.exitCode, null, watch.stderr);
    await use(watch);
  } finally {
    child.kill('SIGKILL');
    await watch.exit;
  }
}
