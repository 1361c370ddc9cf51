// `devin-ledger session`, and the demo that it is first tried on.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { NOON } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { read, Script, tool, writeDatabase, writeTranscript } from './script.js';

const ESCAPES = '\u001b[2J\u001b]0;owned\u0007\u009b31m';

function costly(id) {
  const run = tool('exec', 30_000, { arguments: { command: 'make test' } });
  return new Script(id).prompt('Fix the test.').work(1).reply([run]).work(4);
}

test("--json is the library's answer, from Devin's own folder or a named path", async (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, costly());
  const expected = (await read(t, world.store.path)).explain('calm-otter', { acuUsdRate: 2, timezone: 'UTC' });
  assert.deepEqual(world.json('session', 'latest', '--rate', '2'), expected);
  assert.deepEqual(world.json('session', 'ca', world.store.databasePath, '--rate', '2'), expected);
  assertHas(world.json('sessions', '--rate', '2').rows[0], expected.totals);
  const bounded = world.json('session', 'ca', '--top', '1', '--text-limit', '0');
  assert.deepEqual([bounded.calls.length, bounded.turns[0].prompt], [2, null]);
});

test('the table leads from a finding to the text of its call', (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, costly(), { title: 'A flaky test' });
  const { stdout } = world.run('session', 'calm');
  assert.match(stdout, /^calm-otter: A flaky test\n/);
  assert.match(
    stdout,
    /large-tool-result at call 2, ~0\.0\d ACUs, ~120K tokens\n.*\n.*\n +exec {"command":"make test"}/,
  );
  assert.match(stdout, /1 +12:00 +Fix the test\. +6 /);
  assert.ok(stdout.split('\n').every((line) => [...line].length <= 80));
  const call = world.run('session', 'calm', '--call', '2').stdout;
  assert.match(call, /Result: 120,000 characters, about 30,000 tokens\n│ \d+ x{119000}/);
});

test("a fork's finding about an inherited result points at that result, in the session that has it", (t) => {
  const world = createWorld(t);
  const script = new Script('root').prompt().work(3);
  writeDatabase(world.store, script, { created_at: 1_700_000_000 });
  const run = tool('exec', 30_000, { arguments: { command: 'make test' } });
  Object.assign(script, { id: 'parent' })
    .work(1)
    .reply([tool('grep'), run]);
  writeDatabase(world.store, script, { created_at: 1_700_000_100 });
  writeDatabase(world.store, Object.assign(script, { id: 'fork' }).work(3));
  const [{ inherited }] = world.json('session', 'fork').findings;
  assert.deepEqual(inherited, { session: 'parent', call: 1, toolCall: 1, arguments: '{"command":"make test"}' });
  assert.equal(world.json('session', 'parent').calls[1].toolCalls[1].arguments, inherited.arguments);
  assert.match(world.run('session', 'fork').stdout, /at call 2 of parent,.*\n.*\n.*\n +exec {"command":"make test"}/);
  assert.doesNotMatch(world.run('session', 'fork', '--call', '1').stdout, /large-tool-result/);
  assert.equal(world.json('session', 'fork', '--text-limit', '0').findings[0].inherited.arguments, null);
});

test('the table shows dollars and their share, and lists the costliest first', (t) => {
  const world = createWorld(t);
  const script = new Script().prompt('Cheap.').reply([], { acu: 1 });
  script.prompt('Dear.').reply([], { acu: 1 });
  for (const acu of [3, 5]) script.wait(600).dropCache().reply([], { acu });
  writeDatabase(world.store, script);
  const { stdout } = world.run('session', 'calm', '--rate', '2');
  assert.match(stdout, /7\d% +cache-miss in 2 places, ~\$15\.\d\d.*\n.*\n.*\n +call 4, ~\$9\.\d\d\n +call 3, ~\$5\./);
  assert.match(stdout, /Dear\..* 90% +\$18\.00\n.*Cheap\..* 10% +\$2\.00\n/);
  assert.match(world.run('tools').stdout, /`devin-ledger causes`/);
});

test("a session's text cannot act on the terminal", (t) => {
  const world = createWorld(t);
  const run = tool(`exec${ESCAPES}`, 0, { arguments: { ESCAPES }, result: ESCAPES.repeat(3000) });
  const script = Object.assign(new Script(), { model: ESCAPES }).prompt(ESCAPES).reply([run], { text: ESCAPES });
  writeDatabase(world.store, script.work(1), { title: ESCAPES, working_directory: ESCAPES });
  for (const flags of [[], ['--call', '1'], ['--json']]) {
    const { stdout } = world.run('session', 'latest', ...flags);
    assert.match(stdout, /owned/);
    assert.doesNotMatch(stdout.replaceAll('\n', ''), /\p{Cc}/u);
  }
});

test('a name that fits no session or several, and a bad flag, are wrong usage', (t) => {
  const world = createWorld(t);
  for (const id of ['calm-otter', 'calm-owl']) writeDatabase(world.store, costly(id));
  const refusals = [
    [['calm'], /calm-otter, calm-owl/],
    [['brisk'], /No session's id/],
    [[world.store.path], /id comes before the path/],
    [[], /missing required argument/],
    [['calm-ot', '--call', '7'], /no call 7: the session has 6/],
    [['calm-ot', '--top', '0'], /whole number/],
    [['calm-ot', '--timezone', 'Mars/Base'], /Mars\/Base/],
  ];
  for (const [args, message] of refusals) {
    const result = world.run('session', ...args);
    assertHas(result, { status: 2, stdout: '' });
    assert.match(result.stderr, message);
  }
  assertHas(world.run('session', 'latest', world.write('notes.txt', 'hello')), { status: 1, stdout: '' });
});

test('with no data, it says where it looked and succeeds', (t) => {
  const world = createWorld(t);
  const result = world.run('session', 'latest');
  assertHas(result, { status: 0, stdout: '' });
  assert.ok(result.stderr.includes(world.store.path));
  assert.equal(world.json('session', 'latest'), null);
});

test('--top keeps as many calls as it says', (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, costly());
  assert.match(world.run('session', 'calm', '--top', '3').stdout, /Calls \(the 3 costliest of 6/);
});

test('--source transcripts explains what the transcript alone has', (t) => {
  const world = createWorld(t);
  const script = costly().compact().work(2);
  writeDatabase(world.store, script);
  writeTranscript(world.store, script);
  assert.equal(world.json('session', 'calm').totals.calls, 9);
  const { totals, session, findings } = world.json('session', 'calm', '--source', 'transcripts');
  assert.deepEqual([totals.calls, session.textSources], [2, ['transcript']]);
  assert.match(findings[0].message, /earlier calls are missing/);
});

test("the demo's planted causes are found, and its other sessions are healthy", async (t) => {
  const world = createWorld(t);
  const compaction = ['compaction', 'compactor'];
  const planted = {
    'Move the nightly backup to a cron job': ['idle'],
    'Upgrade the navigation library': ['large-tool-result'],
    'Split the invoice module': compaction,
    'Cache product images offline': ['reverted'],
    'Prorate mid-month plan changes': ['subagent'],
    'Find why the build got slow': ['repeated-call'],
    'Migrate amounts from floats to cents': [...compaction, 'idle'],
    'Shrink the container image': ['reverted'],
    'Remove the old feature flags': ['subagent'],
    'Fix the flaky refund test': [...compaction, 'idle', 'large-tool-result', 'repeated-call', 'reverted', 'subagent'],
  };
  const { demoSessions } = await tsImport('../../js/demo/sessions.ts', import.meta.url);
  const { sessionFiles } = await tsImport('../../js/demo/files.ts', import.meta.url);
  for (const { path, text } of demoSessions(new Date(NOON)).flatMap(sessionFiles)) world.write(path, text);
  const ledger = await read(t, join(world.home, 'demo'));
  const { rows } = ledger.report({ by: 'session' });
  assert.equal(rows.filter(({ title }) => title in planted).length, Object.keys(planted).length);
  const causes = ({ findings }) => findings.map(({ kind, cause }) => cause ?? kind).sort();
  for (const { key, title } of rows) assert.deepEqual(causes(ledger.explain(key)), planted[title] ?? [], title);
  assert.deepEqual(causes(world.json('session', 'latest', '--demo')), planted['Fix the flaky refund test']);
});
