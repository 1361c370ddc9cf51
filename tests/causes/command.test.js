import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { readLedger } from 'devin-ledger/node';
import { Script, STORES, text, tool, writeDatabase, writeTranscript } from '../explain/script.js';
import { assertHas, createWorld } from '../support/world.js';

const SECRET = 'swordfish';

function noisy(id, command = `cd /srv && KEY=${SECRET} npm test -- --token ${SECRET}`) {
  const run = () => tool('exec', 0, { arguments: { command }, result: `${SECRET} ${text(20_000)}`.slice(0, 80_000) });
  return new Script(id).prompt(`The code is ${SECRET}.`.padEnd(40)).reply([run()]).work(2).reply([run()]).work(2);
}

function tokensByKey({ rows }) {
  return Object.fromEntries(rows.map(({ key, totalTokens }) => [key, totalTokens]));
}

for (const [name, write] of Object.entries(STORES)) {
  test(`causes has the same rows from ${name}, once a plain ledger has read it again`, async (t) => {
    const world = createWorld(t);
    write(world.store, noisy('a'), world);
    const ledger = await readLedger({ paths: [world.store.path], cache: false });
    t.after(() => ledger.dispose());
    const [daily, causes] = [ledger.report(), ledger.report({ by: 'cause' })];
    assert.deepEqual(causes.totals, daily.totals);
    assert.deepEqual(tokensByKey(causes), {
      'result:exec': 140_000,
      'setup:system': 72_000,
      'result:read': 1600,
      replies: 1500,
      output: 600,
      prompts: 60,
    });
  });
}

test('a transcript gives the tool definitions of a session whose calls are stored', (t) => {
  const [world, script] = [createWorld(t), noisy('a')];
  writeDatabase(world.store, script);
  const document = script.transcript();
  document.agent.tool_definitions = [{ function: { name: 'exec', description: text(4000) } }];
  world.store.writeTranscript(document);
  assert.ok(tokensByKey(world.json('causes', '--subjects'))['setup:tools/exec'] > 10_000);
});

test('the cache has no prompt, result or argument, follows a change, and plain reports have entries of their own', (t) => {
  const world = createWorld(t);
  // It is long enough for its contexts to be kept too.
  writeDatabase(world.store, noisy('a').work(20));
  writeTranscript(world.store, noisy('b'));
  const folder = join(world.home, '.cache', 'devin-ledger');
  const cached = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join();
  world.json('daily');
  assert.doesNotMatch(cached(), /npm test/);
  const first = world.json('causes', '--subjects');
  assert.match(cached(), /npm test/);
  assert.equal(cached().match(new RegExp(`${SECRET}|x{9}|/srv`))?.[0], undefined);
  assert.deepEqual(world.json('causes', '--subjects'), first);

  world.store.database.exec(`UPDATE message_nodes SET chat_message = replace(chat_message, 'npm test', 'npm exec')`);
  const changed = world.json('causes', '--subjects');
  assert.equal(tokensByKey(changed)['result:exec/npm exec'], 940_000);
  assert.deepEqual(changed, world.json('causes', '--subjects', '--no-cache'));
});

test('a ledger that follows a growing database keeps the causes of what did not change', async (t) => {
  const world = createWorld(t);
  process.env.XDG_CACHE_HOME = join(world.home, '.cache');
  t.after(() => delete process.env.XDG_CACHE_HOME);
  writeDatabase(world.store, noisy('a'));
  // The next session's rows are then in another chunk.
  world.store.database.exec(
    'UPDATE message_nodes SET row_id = 5000 WHERE row_id = (SELECT max(row_id) FROM message_nodes)',
  );
  world.json('causes');
  const ledger = await readLedger({ paths: [world.store.path], lazy: true, causes: true });
  t.after(() => ledger.dispose());
  ledger.report({ by: 'cause' });
  writeDatabase(world.store, noisy('b'));
  ledger.refresh();
  assert.equal(tokensByKey(ledger.report({ by: 'subject' }))['result:exec/npm test'], 280_000);
});

test('causes takes a session by any of its names, and every format', (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, noisy('amber-otter'));
  writeDatabase(world.store, noisy('brisk-heron', 'make all').wait(60).work(1));
  const subjects = (...flags) => world.json('causes', '--subjects', ...flags).rows[0].subject;
  assert.deepEqual([subjects('--session', 'amber'), subjects('--session', 'latest')], ['npm test', 'make all']);
  assertHas(world.run('causes', '--session', 'nobody'), { status: 2, stdout: '' });

  const table = world.run('causes').stdout;
  assert.match(table, /^Results of exec +\d+% +█+ /m);
  assert.match(world.run('causes', '--format', 'markdown').stdout, /^\| Results of exec /m);
  assert.match(world.run('causes', '--split-by', 'subject').stdout, /└ npm test/);
  const [header, first] = world.run('causes', '--subjects', '--format', 'csv').stdout.split('\n');
  assert.match(header, /^key,label,cause,causeLabel,subject,uses,share,occurrences,calls,/);
  assert.match(first, /^result:exec\/make all,make all,result:exec,Results of exec,make all,2,[\d.]+,brisk-heron,0,/);
});

test("a cause's parts have shares of their own, which add up to its share", (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, noisy('amber-otter'));
  writeDatabase(world.store, noisy('brisk-heron').work(3));
  for (const { share, parts } of world.json('causes', '--split-by', 'sessions').rows) {
    assert.equal(parts.length, 2);
    assert.ok(Math.abs(parts[0].share + parts[1].share - share) < 1e-9);
  }
  assert.match(world.run('causes', '--split-by', 'model').stdout, /^└ test-model +\d+% /m);
  const lines = world.run('causes', '--split-by', 'model', '--format', 'csv').stdout.split('\n');
  const [header, first] = lines.map((line) => line.split(','));
  assert.equal(first[header.indexOf('partShare')], first[header.indexOf('share')]);
  assert.equal('share' in world.json('daily', '--split-by', 'cause').rows[0], false);
  assert.match(world.run('causes', '--split-by', 'causess').stderr, /unknown value `causess`, expected one of `day`/);
});

test('advice takes the current period, as a report does', (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, noisy('earlier'));
  const calls = (...flags) => world.json('advice', ...flags).totals.calls;
  assert.deepEqual([calls(), calls('--period', 'day')], [6, 0]);
});

test('advice says what to do and where to look, or that there is nothing to do', (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, new Script('lean').prompt().work(3));
  assert.match(world.run('advice').stdout, /^No advice: this history of 3 calls in 1 session is lean/);
  writeDatabase(world.store, noisy('loud'));
  const { stdout } = world.run('advice', '--rate', '50');
  assert.match(stdout, /^1\. Trim the output of `npm test`: saves ~\$\d\.\d\d \(\d+%\)$/m);
  assert.match(stdout, /Do: .*AGENTS\.md.*Assumes: .*See: loud \(call 1\)/s);
  const report = world.json('advice');
  assert.equal(report.schema, 'devin-ledger.advice.v1');
  assertHas(report.advice[0], { savingUsd: null, savingTokens: 133_000, sessions: ['loud'] });
  assert.deepEqual(world.json('advice', '--session', 'lean').advice, []);
});

test("a file's name stays text in a terminal", (t) => {
  const world = createWorld(t);
  const file = () => tool('read', 0, { arguments: { file_path: '\x1b[31m=a.ts' }, result: 'x'.repeat(80_000) });
  writeDatabase(world.store, new Script().prompt().reply([file(), file(), file()]).work(4));
  for (const command of [['advice'], ['causes', '--subjects'], ['causes', '--subjects', '--format', 'csv']]) {
    const { stdout } = world.run(...command);
    assert.ok(stdout.includes('=a.ts') && !stdout.includes('\x1b'), stdout);
  }
});

test('a ledger that is given its inputs measures them, unless it is told not to', async (t) => {
  const [measuring, plain] = [await createLedger(), await createLedger({ causes: false })];
  for (const ledger of [measuring, plain]) {
    t.after(() => ledger.dispose());
    ledger.addMessageRows(noisy('a').rows);
  }
  assert.equal(measuring.advice().advice[0].subject, 'npm test');
  assert.throws(() => measuring.advice({ by: 'session' }), { code: 'invalid-option' });
  assert.throws(() => plain.advice(), { code: 'not-measured', message: /causes: true/ });
  assert.deepEqual(plain.report(), measuring.report());
});
