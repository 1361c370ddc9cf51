// The commands that save a file, and ways to run them into a fault.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventually } from '../runner/support.js';
import { calls, stepV17, transcript } from '../support/records.js';
import { CLI } from '../support/world.js';

const FAULTS = new URL('./faults.js', import.meta.url).href;

/** An export says when it was made, which is all that differs between two runs. */
export const atFixedTime = (text) => text.replace(/(?<="(until|exportedAt)":)\d+/g, '1797768000000000');
export const read = (path) => atFixedTime(readFileSync(path, 'utf8'));

/** What to give Node for a fault of faults.js, and the steps that it has recorded. */
export function faulty(world, fault = {}) {
  const trace = join(world.home, `${randomUUID()}.trace`);
  const steps = () => (existsSync(trace) ? read(trace).split('\n').slice(0, -1).map(JSON.parse) : []);
  return { flag: `--import=${FAULTS}`, env: { SAVING_FAULT: JSON.stringify({ trace, ...fault }) }, steps };
}

/** Starts the command line. `ended` has its outcome, and `struck()` resolves once it has met its fault. */
export function start(t, world, args, { fault, stdout = 'pipe', before = [], isTraced = true } = {}) {
  const { flag, env, steps } = faulty(world, fault);
  const [command, ...words] = [...before, process.execPath, ...(isTraced ? [flag] : []), CLI, ...args];
  const options = { cwd: world.home, env: { ...world.env, ...env }, stdio: ['ignore', stdout, 'pipe'] };
  const child = spawn(command, words, options);
  t.after(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output, steps: steps() }));
  return { child, ended, output, struck: () => eventually(() => steps().some(({ isStruck }) => isStruck)) };
}

export const run = (...args) => start(...args).ended;

/** Words to put before a command, so that no file of its may pass 1 KiB. */
export const SIZE_LIMIT = ['sh', '-c', 'ulimit -f 2 && exec "$@"', 'sh'];

/** The arguments that export one person's calls, which no other person has, to `path`. */
export function exporting(world, name, path, count = 40) {
  const steps = calls(count, { model: `model-of-${name}` }).map(stepV17);
  return ['export', world.write(`${name}.json`, transcript(name, steps)), '--as', name, '-o', path, '--no-cache'];
}

const manyPrices = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`model-${at}`, { input: at + 1 }]));
const changingConfig = (world, ...args) => ({
  path: world.configure({ cycleStartDay: 15, prices: manyPrices }),
  args: ['config', ...args],
});

/** Each makes a file of more than 1 KiB, alone in its folder, and gives the arguments that change it. */
export const WRITERS = {
  export(world) {
    const path = join(world.folder('team'), 'all.json');
    assert.equal(world.run(...exporting(world, 'Ada', path)).status, 0);
    return { path, args: exporting(world, 'Bob', path) };
  },
  'config set': (world) => changingConfig(world, 'set', 'acuUsdRate', '2.25'),
  'config unset': (world) => changingConfig(world, 'unset', 'cycleStartDay'),
  'config import-prices'(world) {
    const variants = [{ model_uid: 'new', cost_summary: '$1 / 1M Input · $4 / 1M Output' }];
    return changingConfig(world, 'import-prices', world.write('models.json', { families: [{ variants }] }));
  },
};

export function assertAlone(path) {
  assert.deepEqual(
    readdirSync(dirname(path)).map((name) => join(dirname(path), name)),
    [path],
  );
}

/** Each file that was renamed into place was synced just before, and its folder just after. */
export function assertSynced(steps) {
  const renames = [...steps.entries()].filter(([, { step }]) => step === 'rename');
  assert.notEqual(renames.length, 0);
  for (const [at, { path, to }] of renames) {
    const around = [steps[at - 1], steps[at + 1]].map((near) => [near?.step, near?.path]);
    assert.deepEqual(around.flat(), ['sync', path, 'sync', dirname(to)]);
  }
}

/** For each write, the name that its file has in the end. */
export function writtenFiles(steps) {
  const nameOf = (path) => steps.find((other) => other.step === 'rename' && other.path === path)?.to ?? path;
  return steps.filter(({ step }) => step === 'write').map(({ path }) => nameOf(path));
}
