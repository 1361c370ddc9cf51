// Flags as people type them, and output as they read it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { call, calls } from '../support/records.js';
import { CLI, createWorld } from '../support/world.js';

const DECEMBER = ['--since', '2026-12-01', '--until', '2026-12-31'];
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

test('a repeated filter means any of its values, in every command', (t) => {
  const world = createWorld(t);
  for (const [index, name] of ['a', 'b', 'c'].entries()) {
    const store = world.storeAt(name);
    store.addSession(name, calls(2 ** index, { model: name, acu: 1 }), { working_directory: `/work/${name}` });
    world.json('export', store.path, '--as', name, '-o', 'team.json');
  }
  for (const flag of ['--project', '--model', '--person']) {
    const json = (...args) => world.json(...args, './team.json', flag, 'a', flag, 'c', ...DECEMBER);
    assert.equal(json('daily').totals.calls, 5, flag);
    assert.equal(json('budget', '--acu', '9').budgets[0].used, 5, flag);
    assert.equal(json('compare').current.usage.calls, 5, flag);
    assert.equal(json('export', '--as', 'x', '-o', `only${flag}.json`).calls, 5, flag);
  }
  const bill = world.write('bill.json', { consumption_by_date: [{ date: '2026-12-20T08:00:00Z', acus: 9 }] });
  assert.equal(world.json('reconcile', bill, './team.json', '--person', 'a', '--person', 'c').totals.localAcu, 5);

  const budget = (...flags) => world.run('budget', './team.json', '--acu', '9', '--strict', ...DECEMBER, ...flags);
  assert.equal(JSON.parse(budget('--project', 'a', '--json').stdout).budgets[0].budget.project, 'a');
  const misspelt = budget('--project', 'a', '--project', 'x');
  assert.equal(misspelt.status, 1);
  assert.match(misspelt.stdout + misspelt.stderr, /for project a or x.*No call has the project "x"/s);
});

test('every command takes days that are counted back from today', (t) => {
  const world = createWorld(t);
  const times = [daysAgo(3), daysAgo(10), daysAgo(30)];
  world.store.addSession(
    'a',
    times.map((time) => call({ time, acu: 1 })),
  );
  assert.equal(world.json('--since', '7d').totals.calls, 1);
  assert.equal(world.json('--since', '2w', '--until', 'yesterday').totals.calls, 2);
  assert.equal(world.run('calls', '--since', '7d', '--format', 'jsonl').stdout.trimEnd().split('\n').length, 1);
  assert.equal(world.json('budget', '--acu', '9', '--since', '7d').budgets[0].used, 1);
  const { current, previous } = world.json('compare', '--since', '7d');
  assert.deepEqual([current.days, current.usage.calls, previous.days, previous.usage.calls], [7, 1, 7, 1]);
  assert.equal(world.json('export', '--as', 'Ada', '-o', 'ada.json', '--since', '7d').calls, 1);
  const bill = world.write('bill.json', { consumption_by_date: [{ date: '2020-01-01T08:00:00Z', acus: 9 }] });
  assert.equal(world.json('reconcile', bill, '--since', '7d', '--until', 'today').totals.localAcu, 1);

  world.configure({ budgets: [{ acu: 1, since: '7d' }] });
  assert.match(world.run('budget').stderr, /"7d", which is another day each day/);
});

test('--project takes a path from the working directory', (t) => {
  const world = createWorld(t);
  mkdirSync(join(world.home, 'api/src'), { recursive: true });
  symlinkSync('api', join(world.home, 'link'));
  world.store.addSession('home', calls(1), { working_directory: world.home });
  world.store.addSession('api', calls(2), { working_directory: join(world.home, 'api') });
  world.store.addSession('gone', calls(4), { working_directory: join(world.home, 'gone/api') });
  const expected = { '.': 1, './api/': 2, './api/src/..': 2, './link': 2, '~/api': 2, './gone/api': 4, api: 6 };
  for (const [name, count] of Object.entries(expected))
    assert.equal(world.json('--project', name).totals.calls, count, name);
});

test('sessions have their titles at 80 and 100 columns', (t) => {
  const world = createWorld(t);
  const made = [call({ acu: 1234.5, input: 9e8 }), call({ model: 'swe-2-high', input: 9e8 })];
  const title = 'Fix the rounding of invoices in every currency that we have';
  world.store.addSession('0b7c1f0e-6d3a-4c59-9a57-2f1d8e4b6a10', made, { title });
  for (const columns of [80, 100]) {
    const command = `stty cols ${columns}; "${process.execPath}" "${CLI}" sessions --rate 2.25`;
    const options = { env: { ...world.env, NO_COLOR: '1' }, encoding: 'utf8' };
    const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], options);
    assert.match(stdout, /Fix the rounding of.*….*\$2,777\.63/);
    assert.equal(Math.max(...stdout.split('\r\n').map((line) => line.length)), columns, stdout);
  }
});

test('each footer is one line, and doctor has the rest', (t) => {
  const world = createWorld(t);
  const unpriced = ['one', 'two', 'three'].map((name) => call({ model: `a-new-model-with-a-long-name-${name}` }));
  const estimated = [call({ model: 'swe-2-high', cacheWrite: 5 }), call({ model: 'own' })];
  world.store.addSession('a', [call({ acu: 1 }), ...estimated, ...unpriced], { copies: 2 });
  world.store.addSession('hidden', calls(2), { hidden: 1 });
  world.configure({ rates: [{ from: '2027-01-01', acuUsdRate: 2 }], prices: { own: { input: 1, output: 1 } } });
  for (const args of [['daily'], ['budget', '--usd', '9', ...DECEMBER], ['compare', ...DECEMBER]]) {
    const footer = world
      .run(...args)
      .stdout.trimEnd()
      .split('\n\n')
      .at(-1);
    assert.match(footer, /not a bill.*\nNot priced: .* and 2 more models\.\n.*doctor/);
    for (const line of footer.split('\n')) assert.match(line, /^[A-Z~`].*\.$/);
  }
  const details = world.run('doctor').stdout.replace(/\s+/g, ' ');
  assert.match(details, /long-name-three.*import-prices.*--include-hidden/);
});

test('no command lets a control character or a bidirectional mark through', (t) => {
  const world = createWorld(t);
  const name = 'a\x1b\u009b\u061c\u200e\u200f\u2028\u202e\u2066z';
  const store = world.storeAt(name);
  const made = [call({ model: name, tools: [name], text: name, acu: 1 }), call({ model: name })];
  store.addSession(name, made, { title: name, working_directory: `/work/${name}` });
  world.env.XDG_CONFIG_HOME = store.path;
  const inEachFormat = (...args) => ['table', 'json', 'jsonl', 'csv'].map((format) => [...args, '--format', format]);
  const commands = [
    ...inEachFormat('calls'),
    ...inEachFormat('budget', '--acu', '9', '--per-session', '--model', name, ...DECEMBER),
    ...inEachFormat('compare', ...DECEMBER),
    ['sessions', '--format', 'markdown'],
    ['session', 'latest'],
    ['session', 'latest', '--call', '1'],
    ['session', 'latest', '--json'],
    ['doctor'],
    ['export', '--as', 'Ada', '-o', '-'],
    ['daily', '--project', `no${name}`],
    ['daily', '--format', name],
  ];
  for (const args of commands) {
    const { stdout, stderr } = world.run(...args, store.path);
    assert.match(stdout + stderr, /u009b/, args.join(' '));
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Cc}\p{Bidi_Control}\u2028]/u, args.join(' '));
  }
  const path = world.json('export', store.path, '--as', 'Ada', '-o', 'ada.json').path;
  assert.equal(world.json('models', path).rows[0].key, name);
});
