// Finding rows: --search, --sort, --limit and --split-by, and repricing them with --as-model.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { read, Script, STORES, tool, writeDatabase, writeTranscript } from '../explain/script.js';
import { calls } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';

const keys = ({ rows }) => rows.map(({ key }) => key).sort();

/** Only the first has the word in a prompt, and that far into a long one. */
function scripts() {
  const prompt = `${'Some background. '.repeat(300)}Why is the RÉFUND\n  of "order 7" in C:\\shop late?`;
  const elsewhere = new Script('elsewhere').say('system', 'réfund of').prompt('Tidy up.');
  const run = tool('exec', 1, { arguments: { command: 'réfund of' }, result: 'réfund of' });
  return [
    new Script('asked').prompt('Hello.').work(1).prompt(prompt).work(1),
    elsewhere.reply([run], { text: 'réfund of' }).work(1),
  ];
}

for (const [name, write] of Object.entries(STORES)) {
  test(`prompts are searched in ${name}, and no other text is`, async (t) => {
    const world = createWorld(t);
    for (const script of scripts()) write(world.store, script, world);
    const ledger = await read(t, world.store.path);
    const excerpts = ['…Why is the RÉFUND of "order 7" in C:\\shop late?'];
    assert.deepEqual(ledger.searchPrompts({ search: 'réfund of' }), { sessions: ['asked'], excerpts, diagnostics: [] });
    assert.deepEqual(ledger.searchPrompts({ search: '"order 7" in c:\\shop' }).sessions, ['asked']);
    assert.deepEqual(ledger.searchPrompts({ search: 'réfund', since: '2027-01-01' }).sessions, []);
  });
}

test('sessions --search goes by titles and prompts, also from the cache, and shows the words that matched', (t) => {
  const world = createWorld(t);
  for (const script of scripts()) writeDatabase(world.store, script);
  world.store.addSession('titled', calls(1), { title: 'Réfund of a gift' });
  const found = world.json('sessions', '--search', 'Réfund of');
  assert.deepEqual([keys(found), found.totals.calls], [['asked', 'titled'], 3]);
  assert.doesNotMatch(JSON.stringify(found), /order 7/);
  assert.match(world.run('sessions', '--search', 'Réfund of').stdout, /\nasked +…Why is the RÉFUND of "order 7"/);
  assert.equal(
    world
      .run('sessions', '--search', 'order 7', '--format', 'csv')
      .stdout.match(/^asked,|^titled,/gm)
      .join(),
    'asked,',
  );
  assert.match(world.run('sessions', '--search', 'zebra').stderr, /No call has the text "zebra"/);
  assert.match(world.run('sessions', '--demo', '--search', 'flaky').stdout, /\ngentle-otter /);
});

test('a search says which prompts it could not read', async (t) => {
  const world = createWorld(t);
  const path = writeTranscript(world.store, scripts()[0]);
  const [files, ledger] = [{ [path]: readFileSync(path) }, await createLedger()];
  t.after(() => ledger.dispose());
  ledger.addFile(path, files[path]);
  const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
  assertHas(ledger.searchPrompts({ search: 'late', files }), { sessions: ['asked'], diagnostics: [] });
  assert.deepEqual(codes(ledger.searchPrompts({ search: 'late' })), ['unsearched-prompts']);
  assert.throws(() => ledger.searchPrompts({}), { code: 'invalid-option' });

  const exported = world.write('ada.json', ledger.export({ as: 'Ada' }).text);
  assert.match(world.run('sessions', exported, '--search', 'late').stderr, /searched by title and id alone/);
  const local = await read(t, path);
  rmSync(path);
  assert.deepEqual(codes(local.searchPrompts({ search: 'late' })), ['unreadable-text', 'unsearched-prompts']);
});

function twoModels(t) {
  const world = createWorld(t);
  world.store.addSession('one', [...calls(2, { acu: 2 }), ...calls(1, { acu: 1, model: 'small' })], { title: '=1+1' });
  world.store.addSession('two', calls(1, { acu: 0.5, input: 9000 }));
  return world;
}

test('--sort and --limit choose the rows, and the table says what the total includes', (t) => {
  const world = twoModels(t);
  const first = (...flags) => world.json('sessions', '--limit', '1', ...flags).rows.map(({ key }) => key);
  assert.deepEqual([first(), first('--sort', 'tokens'), first('--sort', 'tokens:asc')], [['one'], ['two'], ['one']]);
  assert.match(world.run('calls', '--limit', '1').stdout, /The total includes 3 more rows/);
  for (const [flags, message] of [
    [['--sort', 'size'], /`size`.*`tokens`/],
    [['--sort', 'time'], /cannot be sorted by time/],
    [['--limit', '0'], /whole number/],
    [['--split-by', 'colour'], /`colour`.*`project`/],
  ]) {
    const result = world.run('models', ...flags);
    assertHas(result, { status: 2, stdout: '' });
    assert.match(result.stderr, message);
  }
});

test("--split-by gives the library's parts, indented in a table and a line each in CSV", async (t) => {
  const world = twoModels(t);
  const expected = (await read(t, world.store.path)).report({ by: 'session', splitBy: 'model', timezone: 'UTC' });
  assert.deepEqual(world.json('sessions', '--split-by', 'models').rows, expected.rows);
  const run = (...flags) => world.run('sessions', '--split-by', 'model', ...flags).stdout;
  assert.deepEqual(
    run('--format', 'jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    expected.rows,
  );
  assert.match(run(), /\none .* 5\.00\n└ test-model .* 4\.00\n└ small .* 1\.00\ntwo /);
  const [header, ...lines] = run('--format', 'csv')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const cells = (line) => ['key', 'title', 'partKey', 'acu'].map((name) => line[header.indexOf(name)]).join();
  assert.deepEqual(lines.map(cells), ["one,'=1+1,test-model,4", "one,'=1+1,small,1", 'two,,test-model,0.5']);
});

test('--as-model reprices reports, sessions and comparisons at configured prices, and says what it assumes', (t) => {
  const world = twoModels(t);
  world.configure({ acuUsdRate: 2, prices: { mine: { input: 1000, output: 0 } } });
  const run = (...args) => world.run(...args, '--as-model', 'mine');
  assert.match(run('daily').stdout, /What if\n.*\n.*~\$9\.30\n/);
  assertHas(world.json('session', 'two', '--as-model', 'mine').totals, { estimatedUsd: 9, costUsd: null, acu: null });
  const labelled = [run('daily').stdout, run('session', 'two').stdout, run('calls', '--format', 'csv').stderr];
  labelled.push(run('compare', '--since', '2026-12-20', '--until', '2026-12-20').stdout);
  for (const text of labelled)
    assert.match(text.replaceAll('\n', ' '), /estimate at the prices of mine, .* same tokens/);
  assertHas(world.run('daily', '--as-model', 'nobody'), { status: 2, stdout: '' });
});
