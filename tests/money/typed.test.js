// Dollars as people type them, and files from a pipe.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { CLI, createWorld } from '../support/world.js';

function piping(world, input, ...args) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd: world.home, env: world.env, encoding: 'utf8', input });
}

test('a rate or a limit may have a dollar sign or a decimal comma, unless that is ambiguous', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [call({ acu: 2 })]);
  assert.equal(world.json('--rate', '$2.25').totals.costUsd, 4.5);
  assert.equal(world.json('session', 's', '--rate', '2,25').totals.costUsd, 4.5);
  assert.equal(world.json('budget', '--usd', '$1,000.50').budgets[0].limit, 1000.5);

  world.write(world.configPath, '// Our contract\n{"devin": {"acuUsdRate": 1,},}');
  assert.equal(world.run('config', 'set', 'acuUsdRate', '$2,25').status, 0);
  for (const args of [['--rate'], ['web', '--rate'], ['budget', '--usd'], ['config', 'set', 'acuUsdRate']]) {
    const { status, stderr } = world.run(...args, '1,250');
    assert.equal(status, 2);
    assert.match(stderr, /ambiguous\. Write 1\.250 or 1250/);
  }
  assert.equal(readFileSync(world.configPath, 'utf8'), '// Our contract\n{"devin": {"acuUsdRate": 2.25,},}');
});

test('import-prices and reconcile take - for standard input, and name it in a refusal', (t) => {
  const world = createWorld(t);
  const list = { families: [{ variants: [{ model_uid: 'm', cost_summary: '$1 / 1M Input · $5 / 1M Output' }] }] };
  assert.equal(piping(world, JSON.stringify(list), 'config', 'import-prices', '-').status, 0);
  assert.deepEqual(JSON.parse(world.run('config', 'get', 'prices').stdout), { m: { input: 1, output: 5 } });

  const bill = JSON.stringify({ consumption_by_date: [{ date: '2026-12-20', acus: 5 }] });
  const { totals } = JSON.parse(piping(world, bill, 'reconcile', '-', '--rate', '$2', '--json').stdout);
  assert.deepEqual([totals.billedAcu, totals.remainderUsd], [5, 10]);

  for (const args of [['config', 'import-prices'], ['reconcile']]) {
    const { status, stderr } = piping(world, '', ...args, '-');
    assert.equal(status, 1);
    assert.match(stderr, /standard input is no /);
  }
});
