// What differs between systems: locations, paths, saving, locking and starting Devin. It uses no shell, signal or link.
// It runs the command line on this system, or under Wine if scripts/test-wine has set WINDOWS_NODE.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, mkdirSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { calls, stepV17, transcript } from '../support/records.js';
import { assertHas, CLI, createWorld } from '../support/world.js';

const { WINE, WINDOWS_NODE } = process.env;
const IS_WINDOWS = Boolean(WINDOWS_NODE) || process.platform === 'win32';

/** A path as the command line sees it. Wine has the root at Z:. */
const native = (path) => (WINDOWS_NODE ? `Z:${path.replaceAll('/', '\\')}` : path);

/** `moreEnv` gives further variables from the home folder. */
function createSystem(t, moreEnv = () => ({})) {
  const world = createWorld(t);
  const { home } = world;
  const folders = {
    XDG_CONFIG_HOME: '.config',
    XDG_CACHE_HOME: '.cache',
    XDG_DATA_HOME: '.local/share',
    XDG_STATE_HOME: '.local/state',
  };
  const own = { ...folders, USERPROFILE: '.', APPDATA: 'AppData/Roaming' };
  const env = Object.fromEntries(Object.entries(own).map(([name, path]) => [name, native(join(home, path))]));
  Object.assign(env, moreEnv(home));
  // Wine sets USERPROFILE and APPDATA itself, so they are set again inside the process.
  const setEnv = world.write('env.cjs', `Object.assign(process.env, ${JSON.stringify(env)});`);
  const [program, ...node] = WINDOWS_NODE ? [WINE, WINDOWS_NODE] : [process.execPath];
  let runs = 0;

  /** Output goes to files, since Node cannot write to Wine's pipes. */
  async function runIn(cwd, ...args) {
    const paths = ['in', 'out', 'err'].map((name) => world.write(`output/${runs}.${name}`, ''));
    runs += 1;
    const stdio = paths.map((path) => openSync(path, 'r+'));
    const options = { cwd, stdio, env: { ...process.env, HOME: home, LC_ALL: 'C.UTF-8' } };
    const [status] = await once(spawn(program, [...node, '-r', native(setEnv), native(CLI), ...args], options), 'exit');
    for (const descriptor of stdio) closeSync(descriptor);
    const [, stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
    return { status, stdout, stderr };
  }
  const run = (...args) => runIn(home, ...args);
  async function succeed(...args) {
    const { status, stdout, stderr } = await run(...args);
    assert.equal(status, 0, stderr);
    return stdout;
  }
  const json = async (...args) => JSON.parse(await succeed(...args, '--json'));
  const store = IS_WINDOWS ? world.storeAt('AppData/Roaming/devin/cli') : world.store;
  return { ...world, store, runIn, run, succeed, json };
}

test("Devin's folder is found, with the rows in its WAL, and the cache gives the same report", async (t) => {
  const { store, json } = createSystem(t);
  store.addSession('stored', calls(3, { acu: 0.5 }), { copies: 2 });
  store.writeTranscript(transcript('loose', calls(200, { time: '2026-01-01T00:00:00Z' }).map(stepV17)));
  const report = await json('sessions', '--rate', '2', '--strict');
  assertHas(report.totals, { calls: 203, acu: 1.5, costUsd: 3 });
  assert.deepEqual(await json('sessions', '--rate', '2', '--strict'), report);
  assertHas((await json('session', 'stored')).totals, { calls: 3 });
});

test('with no data, it names the folder of this system, and on Windows that of WSL', async (t) => {
  const { store, run } = createSystem(t);
  const { status, stderr } = await run();
  assert.equal(status, 0);
  assert.ok(stderr.includes(native(store.path)), stderr);
  assert.equal(stderr.includes('\\\\wsl.localhost\\'), IS_WINDOWS);
});

test('--project . is the working directory', async (t) => {
  const { home, store, runIn } = createSystem(t);
  const here = join(home, 'Zoë M', 'api');
  mkdirSync(here, { recursive: true });
  store.addSession('here', calls(1), { working_directory: native(here) });
  store.addSession('elsewhere', calls(2), { working_directory: native(join(home, 'api')) });
  assertHas(JSON.parse((await runIn(here, '--project', '.', '--json')).stdout).totals, { calls: 1 });
});

test('settings that are saved at once are all kept, and leave no lock or draft', async (t) => {
  const { configPath, succeed } = createSystem(t);
  await succeed('config', 'set', 'acuUsdRate', '2.25');
  const models = ['a', 'b', 'c', 'd'];
  await Promise.all(models.map((model) => succeed('config', 'set', `prices.${model}`, '{"input": 1, "output": 2}')));
  const { acuUsdRate, prices } = JSON.parse(await succeed('config', 'get'));
  assert.deepEqual([acuUsdRate, Object.keys(prices).sort()], [2.25, models]);
  assert.deepEqual(readdirSync(dirname(configPath)), ['config.json']);
});

test("exports are saved, merged and read from a team's subfolders, and never put in Devin's", async (t) => {
  const { home, store, storeAt, run, succeed, json } = createSystem(t);
  const file = join(home, 'team', 'Zoë M', 'usage.json');
  mkdirSync(dirname(file), { recursive: true });
  const [other, target] = [storeAt('bob/cli'), native(file)];
  store.addSession('one', calls(2));
  await succeed('export', '--as', 'Zoë', '-o', target);
  store.addSession('two', calls(3));
  other.addSession('three', calls(4));
  await Promise.all([
    succeed('export', '--as', 'Zoë', '-o', target),
    succeed('export', native(other.path), '--as', 'Bob', '-o', target),
  ]);
  const { rows } = await json('people', native(join(home, 'team')), '--strict');
  assert.deepEqual(Object.fromEntries(rows.map((row) => [row.key, row.calls])), { Zoë: 5, Bob: 4 });
  assert.deepEqual(readdirSync(dirname(file)), ['usage.json']);
  assert.equal((await run('export', '--as', 'Zoë', '-o', native(join(store.path, 'usage.json')))).status, 2);
});

test('run says that Devin is missing, and gives it a prompt that no shell has read', async (t) => {
  const { home, write, run } = createSystem(t, (folder) => ({
    PATH: native(join(folder, 'bin')),
    NODE_OPTIONS: `--require ${JSON.stringify(native(join(folder, 'devin.cjs')))}`,
  }));
  // The dash keeps Node, which stands in for Devin below, from taking it for a path.
  const prompt = '- say "a & b" | echo %PATH% $PATH ^ \\\nmore > made';
  const ask = () => run('run', '--no-export', '--', prompt);
  assert.match((await ask()).stderr, /"devin" was not found/);
  if (IS_WINDOWS) {
    write('bin/devin.cmd', '@echo ran > made');
    assert.match((await ask()).stderr, /is a batch file/);
  }

  // Node itself stands in for Devin: this runs before it would read the prompt as a script.
  write('devin.cjs', "require('fs').writeSync(1, JSON.stringify(process.argv.slice(1))); process.exit();");
  mkdirSync(join(home, 'bin'), { recursive: true });
  copyFileSync(WINDOWS_NODE ?? process.execPath, join(home, 'bin', IS_WINDOWS ? 'devin.exe' : 'devin'));
  const { status, stdout, stderr } = await ask();
  assert.equal(status, 0, stderr);
  assert.deepEqual([JSON.parse(stdout), readdirSync(home).includes('made')], [[prompt], false]);
});
