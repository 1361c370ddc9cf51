// Output that was cut off never passes for whole.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite, script } from '../runner/support.js';
import { calls } from '../support/records.js';
import { CLI } from '../support/world.js';
import { atFixedTime, read, run, SIZE_LIMIT, start, writtenFiles } from './support.js';

const CUT_OFF = /^error: The output is cut off: stdout could not be written/m;

/** Each prints more than 1 KiB. */
const COMMANDS = [
  ...['json', 'csv', 'jsonl', 'markdown', 'table'].map((format) => ['calls', '--no-cache', '--format', format]),
  ['export', '--no-cache', '--as', 'Ada', '-o', '-'],
  ['session', 'talk', '--no-cache', '--json'],
  ['doctor', '--no-cache', '--json'],
  ['--help'],
];

function createOutput(t, count = 40) {
  const site = createSite(t);
  site.store.addSession('talk', calls(count));
  const path = join(site.home, 'output');
  const into = async (args, options, file = path) => {
    const stdout = openSync(file, 'w');
    return run(t, site, args, { stdout, ...options }).finally(() => closeSync(stdout));
  };
  return { site, path, into };
}

for (const args of COMMANDS) {
  test(`${args.join(' ')} > file`, async (t) => {
    const { site, path, into } = createOutput(t);
    const whole = atFixedTime(site.run(...args).stdout);
    const { steps } = await into(args);
    assert.deepEqual([read(path), steps.at(-1).step, steps.at(-1).path], [whole, 'sync', 'stdout']);
    for (let at = 1; at <= writtenFiles(steps).length; at++) {
      assert.deepEqual([(await into(args, { fault: { at, fault: 'short' } })).status, read(path)], [0, whole]);
    }
    const { status, stderr } = await into(args, { before: SIZE_LIMIT, isTraced: false });
    assert.equal(status, 1);
    assert.match(stderr, CUT_OFF);
  });
}

test('a disk that reports being full only when it is synced', async (t) => {
  const { into } = createOutput(t);
  const { status, stderr } = await into(COMMANDS[0], { fault: { step: 'sync', at: 1, fault: 'EDQUOT' } });
  assert.equal(status, 1);
  assert.match(stderr, /cut off.*Free some space/);
});

test('a device that is full', { skip: !existsSync('/dev/full') && 'this system has none' }, async (t) => {
  const { site, into } = createOutput(t);
  const prompt = ['run', '--working-dir', site.project, '--', script({ say: 'Done.' })];
  for (const args of [['daily'], ['--version'], ['config', 'path'], ['budget', '--tokens', '1'], prompt]) {
    const { status, stderr } = await into(args, {}, '/dev/full');
    assert.equal(status, 1, args[0]);
    assert.match(stderr, CUT_OFF);
  }
});

test("the MCP server's answers", (t) => {
  const { site, path } = createOutput(t);
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const requests = [{ method: 'initialize', params }, { method: 'tools/list' }];
  const input = requests.map((request, id) => JSON.stringify({ jsonrpc: '2.0', id, ...request })).join('\n');
  // Its stdin is a named pipe that it holds open itself, so that only the failure can end it.
  const serve = 'mkfifo in && exec 3<>in && echo "$0" >&3 && exec "$@" <&3 >output';
  const args = ['-c', serve, input, ...SIZE_LIMIT, process.execPath, CLI, 'mcp'];
  const { status, stderr } = spawnSync('sh', args, {
    cwd: site.home,
    env: site.env,
    encoding: 'utf8',
    timeout: 120_000,
  });
  assert.deepEqual([status, read(path).length > 0], [1, true]);
  assert.match(stderr, CUT_OFF);
});

test('a reader that leaves early is no error', async (t) => {
  const { site } = createOutput(t, 2000);
  for (const args of COMMANDS.slice(0, 2)) {
    const { child, ended } = start(t, site, args);
    child.stdout.once('data', () => child.stdout.destroy());
    const { status, stderr } = await ended;
    assert.deepEqual([status, stderr], [0, '']);
  }
});
