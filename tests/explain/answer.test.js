// The answer's parts, the ways to name a session, and the ways to hand over its inputs.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { calls, minutesAfter, NOON, stepV17, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { explained, read, Script, STORES, sumOf, text, tool, writeDatabase, writeTranscript } from './script.js';

const prompts = ({ turns }) => turns.map(({ prompt, calls }) => [prompt, calls]);
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

function chat(id) {
  const list = tool('exec', 0, { arguments: { command: 'ls', all: true }, result: 'café.txt 😀' });
  const script = new Script(id)
    .prompt('List the files.')
    .reply([list, tool('read')], { text: 'Looking.' })
    .reply();
  return script.prompt('Wait.').prompt('Now fix it.').work(3).prompt('Thanks.');
}

async function ledgerOf(t, files = {}) {
  const ledger = await createLedger();
  t.after(() => ledger.dispose());
  for (const [path, content] of Object.entries(files)) ledger.addFile(path, content);
  return ledger;
}

for (const [name, write] of Object.entries(STORES)) {
  test(`from ${name}: turns and calls add up to the session's row, and results go with their tools`, async (t) => {
    const world = createWorld(t);
    for (const script of [chat('calm-otter'), chat('brisk-heron').wait(60).work(1)]) write(world.store, script, world);
    const ledger = await read(t, world.store.path);
    const explanation = ledger.explain('brisk-heron', { acuUsdRate: 2.25 });
    const report = (by) => ledger.report({ by, session: 'brisk-heron', acuUsdRate: 2.25 });
    const { session, totals, turns, calls } = explanation;

    assert.deepEqual(totals, report('session').totals);
    assertHas(report('session').rows[0], { ...totals, key: session.key, lastCallAt: session.lastCallAt });
    assert.deepEqual(
      calls.map(({ id }) => id),
      report('call').rows.map(({ key }) => key),
    );
    assert.deepEqual([sumOf(turns), sumOf(calls)], [totals.totalTokens, totals.totalTokens]);
    assert.deepEqual(prompts(explanation), [
      ['List the files.', 2],
      ['Wait.', 0],
      ['Now fix it.', 3],
      ['Thanks.', 1],
    ]);
    assert.deepEqual(
      calls.map(({ turn }) => turn),
      [0, 0, 2, 2, 2, 3],
    );
    assertHas(calls[0], { message: 'Looking.', model: 'test-model', acu: 0.01, costUsd: 0.0225, onMainChain: true });
    const list = { name: 'exec', arguments: '{"command":"ls","all":true}', result: 'café.txt 😀', resultLength: 10 };
    assertHas(calls[0].toolCalls[0], list);
    assert.deepEqual(explanation.diagnostics, []);
  });
}

test('a transcript that runs ahead of its store goes on from it', async (t) => {
  const script = new Script()
    .prompt('First.')
    .reply([tool('exec', 20_000)])
    .work(1)
    .prompt('Second.');
  const explanation = await explained(t, script, (store) => {
    writeDatabase(store, script);
    writeTranscript(store, script.work(2));
  });
  assert.deepEqual(prompts(explanation), [
    ['First.', 2],
    ['Second.', 2],
  ]);
  assert.deepEqual(
    explanation.findings.map(({ kind, calls }) => [kind, calls]),
    [['large-tool-result', 3]],
  );
  assert.ok(explanation.calls.every(({ chain }) => chain === 'main'));
});

test('a fork lists its own calls, and pays for a large result that it inherited', async (t) => {
  const { store } = createWorld(t);
  const script = new Script('parent')
    .prompt('Old.')
    .reply([tool('exec', 20_000)])
    .work(1);
  writeDatabase(store, script, { created_at: 1_700_000_000 });
  writeDatabase(store, Object.assign(script, { id: 'fork' }).prompt('New.').work(3));
  const explanation = (await read(t, store.path)).explain('fork');
  assert.deepEqual([explanation.totals.calls, explanation.session.inheritedCalls], [3, 2]);
  assert.deepEqual(prompts(explanation), [['New.', 3]]);
  assert.equal(explanation.findings.length, 1);
  assertHas(explanation.findings[0], { tool: 'exec', call: 0, toolCall: null, tokens: 60_000 });
  assertHas(explanation.findings[0].inherited, { session: 'parent', call: 0, toolCall: 0 });
});

test('a session is named by its id, a prefix, id@origin or latest', async (t) => {
  const ledger = await ledgerOf(t);
  const add = (id, minutes, origin) => {
    const steps = calls(1, { time: minutesAfter(NOON, minutes) }).map(stepV17);
    ledger.addFile(`${origin}/${id}.json`, JSON.stringify(transcript(id, steps)), { origin });
  };
  add('calm', 1, 'home');
  add('calm-otter', 9, 'home');
  add('brisk-heron', 2, 'home');
  add('brisk-heron', 3, 'work');
  add('calm-owl', 20, 'home');
  ledger.addSessionRows([{ id: 'calm-owl', hidden: 1 }, { id: 'empty' }], { origin: 'home' });

  const key = (name) => ledger.explain(name).session.key;
  const names = ['calm', 'calm-o', 'latest', 'brisk-heron@work', 'brisk-heron@h', 'calm@home'];
  assert.deepEqual(names.map(key), [
    'calm',
    'calm-otter',
    'calm-otter',
    'brisk-heron@work',
    'brisk-heron@home',
    'calm',
  ]);
  assert.deepEqual([ledger.explain('calm-ow').session.hidden, ledger.explain('calm-ow').totals.calls], [true, 1]);
  assertHas(ledger.explain('empty'), { calls: [], turns: [], findings: [] });
  assert.throws(() => key('brisk-heron'), { code: 'ambiguous-session', message: /brisk-heron@home, brisk-heron@work/ });
  assert.throws(() => key('ca'), { code: 'ambiguous-session' });
  for (const name of ['otter', '']) assert.throws(() => key(name), { code: 'unknown-session' });
});

test('files are taken in any shape, and those of other sessions are not read', async (t) => {
  const [content, other] = [chat('calm-otter'), chat('other').wait(9).work(1)].map((it) =>
    JSON.stringify(it.transcript()),
  );
  const ledger = await ledgerOf(t, { 'a.json': content, 'b.json': other });
  const expected = ledger.explain('calm', { files: { 'a.json': content } });
  assert.equal(expected.turns[0].prompt, 'List the files.');
  const untouchable = { size: 1, read: () => assert.fail('b.json was read') };
  const shapes = [
    [
      { path: 'a.json', content: Buffer.from(content) },
      { path: 'b.json', content: untouchable },
    ],
    new Map([['a.json', content]]),
    [
      ['renamed.md', content],
      ['unknown.json', other],
    ],
  ];
  for (const files of shapes) assert.deepEqual(ledger.explain('calm', { files }), expected);
  assert.throws(() => ledger.explain('calm', { file: [] }), { code: 'invalid-option' });
  assert.throws(() => ledger.explain('calm', { files: content }), { code: 'invalid-option' });
  assert.throws(() => ledger.explain('calm', { files: { 'a.json': 7 } }), { code: 'invalid-argument' });
  assert.throws(() => ledger.explain('calm', { textLimit: -1 }), { code: 'invalid-option' });
});

test('a database is taken in any shape, with its WAL, or as rows', async (t) => {
  const { store } = createWorld(t);
  const script = chat('calm-otter');
  writeDatabase(store, script);
  const files = { main: readFileSync(store.databasePath), wal: readFileSync(`${store.databasePath}-wal`) };
  store.close();
  const whole = readFileSync(store.databasePath);
  const ledger = await ledgerOf(t);
  ledger.addDatabase('s.db', files);
  const expected = ledger.explain('calm', { databases: { 's.db': files } });
  assert.equal(expected.calls[0].toolCalls[0].result, 'café.txt 😀');
  const shapes = [
    { databases: [{ path: 's.db', ...files }] },
    { databases: { 's.db': whole } },
    { files: { 's.db': whole } },
    { messageRows: script.rows.toReversed() },
    { messageRows: script.rows.map(({ parent_node_id: _parent, ...row }) => row) },
  ];
  for (const inputs of shapes) assert.deepEqual(ledger.explain('calm', inputs), expected);
  const misspelt = [{ path: 's.db', main: files.main, WAL: files.wal }];
  assert.throws(() => ledger.explain('calm', { databases: misspelt }), { code: 'invalid-option' });
});

test("only the session's own pages of a database are read", async (t) => {
  const { store } = createWorld(t);
  for (let other = 0; other < 60; other++) writeDatabase(store, new Script(`other-${other}`).prompt().work(20));
  writeDatabase(store, chat('calm-otter'));
  store.close();
  const bytes = readFileSync(store.databasePath);
  const ledger = await ledgerOf(t, { 's.db': bytes });
  let bytesRead = 0;
  const read = (into, offset) => {
    bytesRead += into.length;
    return bytes.copy(into, 0, offset);
  };
  const { turns } = ledger.explain('calm', { databases: { 's.db': { main: { size: bytes.length, read } } } });
  assert.equal(turns[0].prompt, 'List the files.');
  assert.ok(bytesRead < bytes.length / 5, `${bytesRead} of ${bytes.length} bytes`);
});

test('without its inputs, a session has its calls, and the findings that counts can give', async (t) => {
  const script = new Script()
    .prompt()
    .reply([tool('exec', 20_000)])
    .work(2)
    .wait(900)
    .dropCache()
    .work(1);
  const ledger = await ledgerOf(t, { 'a.json': JSON.stringify(script.transcript()) });
  const explanation = ledger.explain('calm');
  assertHas(explanation.session, { paths: ['a.json'], textSources: [] });
  assert.deepEqual(prompts(explanation), [[null, 4]]);
  assertHas(explanation.calls[0], { message: null, chain: null, onMainChain: null });
  assert.deepEqual(
    explanation.findings.map(({ kind }) => kind),
    ['large-tool-result', 'cache-miss'],
  );
  assert.deepEqual(codes(explanation), ['missing-text']);
});

test('a file that is gone costs the text, and says so', async (t) => {
  const path = writeTranscript(createWorld(t).store, chat());
  const ledger = await read(t, path);
  rmSync(path);
  const explanation = ledger.explain('latest');
  assert.deepEqual([explanation.totals.calls, codes(explanation)], [5, ['unreadable-text', 'missing-text']]);
});

test('the whole steps of a cut-off transcript are explained', async (t) => {
  const whole = JSON.stringify(chat().transcript(), null, 2);
  const files = { 'a.json': whole.slice(0, whole.indexOf('Now fix it.')) };
  const explanation = (await ledgerOf(t, files)).explain('calm', { files });
  assert.deepEqual(prompts(explanation), [
    ['List the files.', 2],
    ['Wait.', 0],
  ]);
  assert.deepEqual(codes(explanation), ['truncated-transcript']);
});

test('a broken row and a circle of parents lose no call', async (t) => {
  const script = chat();
  script.nodes[0].parent = script.tip;
  const explanation = await explained(t, script, (store) => {
    writeDatabase(store, script);
    store.database.exec(`UPDATE message_nodes SET chat_message = '{"role":' WHERE chat_message LIKE '%Wait.%'`);
  });
  assert.equal(sumOf(explanation.turns, 'calls'), 5);
  assert.deepEqual(codes(explanation), ['bad-row']);
});

test('reasoning and messages in parts are read', async (t) => {
  const script = new Script().prompt().reply();
  const content = [{ type: 'text', text: 'One.' }, { type: 'image' }, { type: 'text', text: 'Two.' }];
  Object.assign(script.nodes.at(-1).message, { content, thinking: { thinking: 'Hmm.', signature: 'x' } });
  assertHas((await explained(t, script)).calls[0], { message: 'One.\nTwo.', reasoning: 'Hmm.' });
});

test('textLimit cuts texts and keeps their lengths, and expand makes exceptions', async (t) => {
  const ledger = await read(t, writeTranscript(createWorld(t).store, chat()));
  const cut = ledger.explain('calm', { textLimit: 4, expand: [2] });
  assertHas(cut.calls[0].toolCalls[0], { result: 'café', resultLength: 10 });
  assert.deepEqual(
    cut.turns.map(({ prompt }) => prompt),
    ['List', 'Wait', 'Now fix it.', 'Than'],
  );
  assert.equal(cut.calls[2].toolCalls[0].result.length, 800);
  const bare = ledger.explain('calm', { textLimit: 0 });
  assert.doesNotMatch(JSON.stringify(bare), /xxx|café|List the|Looking|command/);
  assert.equal(bare.turns[0].promptLength, 15);
});

test('a session of 5,000 steps is whole, and top bounds it', async (t) => {
  const script = new Script();
  for (let turn = 0; turn < 100; turn++) {
    script.prompt(text(5)).reply([tool('exec', turn % 10 === 3 ? 9000 : 5)]);
    for (let step = 0; step < 49; step++) script.reply([tool('read', 5)]);
  }
  const { store } = createWorld(t);
  writeDatabase(store, script);
  const ledger = await read(t, store.path);
  const [whole, top] = [{}, { top: 1 }].map((options) => ledger.explain('calm', options));
  assert.deepEqual([whole.calls.length, whole.turns.length, whole.findings.length], [5000, 100, 2]);
  assert.ok(whole.calls.every(({ toolCalls }) => toolCalls[0].result !== null));
  assert.deepEqual(top.findings, whole.findings.slice(0, 1));
  assert.deepEqual(
    top.calls.map(({ index }) => index),
    [top.findings[0].call, 4999],
  );
  assertHas(top, { totals: whole.totals, omitted: { findings: 1, turns: 99, calls: 4998 } });
});

test('a session from a team export has its calls, and no text', async (t) => {
  const script = new Script()
    .prompt()
    .reply([tool('exec', 20_000)])
    .work(2);
  const mine = await ledgerOf(t, { 'a.json': JSON.stringify(script.transcript()) });
  const path = createWorld(t).write('ada.json', mine.export({ as: 'Ada' }).text);
  const { session, totals, calls, findings } = (await read(t, path)).explain('latest');
  assertHas(session, { person: 'Ada', textSources: [] });
  assert.deepEqual(totals, mine.report().totals);
  assertHas(calls[0].toolCalls[0], { name: 'exec', arguments: null, result: null });
  assertHas(findings[0], { kind: 'large-tool-result', tokens: 40_000 });
});

test('dated rates go by the same days as in a report', async (t) => {
  const ledger = await ledgerOf(t, { 'a.json': JSON.stringify(chat().transcript()) });
  ledger.configure({ acuUsdRate: 1, rates: [{ from: '2026-12-21', acuUsdRate: 3 }] });
  const costIn = (timezone) => ledger.explain('calm', { timezone }).totals.costUsd;
  assert.deepEqual(['UTC', 'Pacific/Auckland'].map(costIn), [0.05, 0.15]);
});

test("without messages, a subagent's calls are not taken for a miss, a compaction or a large result", async (t) => {
  const script = new Script().prompt(text(60_000)).work(2);
  script.separately(3);
  const ledger = await ledgerOf(t);
  ledger.addMessageRows(script.work(2).rows);
  assertHas(ledger.explain('calm'), { findings: [] });
});

test('whatever the parents, times and tip, the parts add up and the findings point at calls', async (t) => {
  let state = 1;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  for (let round = 0; round < 60; round++) {
    const script = new Script();
    const moves = [
      () => script.prompt(),
      () => script.reply([tool('exec', 1 + below(3) * 5000)]),
      () =>
        script
          .wait(below(2000) - 1000)
          .dropCache()
          .work(2),
      () => script.compact(),
      () => script.separately(2),
      () => script.copy(script.mainChain.slice(-3)),
    ];
    for (let move = 0; move < 12; move++) moves[below(moves.length)]();
    const messageRows = script.rows;
    for (const row of messageRows.filter(() => below(6) === 0)) row.parent_node_id = below(messageRows.length * 2);
    const ledger = await ledgerOf(t);
    ledger.addSessionRows([{ id: script.id, main_chain_id: below(messageRows.length * 2) }]);
    ledger.addMessageRows(messageRows);
    const { totals, turns, calls, findings } = ledger.explain('calm', { messageRows, textLimit: 0 });
    assert.deepEqual(totals, ledger.report().totals);
    assert.deepEqual([sumOf(turns), sumOf(calls)], [totals.totalTokens, totals.totalTokens]);
    for (const { index, totalTokens } of turns)
      assert.equal(sumOf(calls.filter(({ turn }) => turn === index)), totalTokens);
    for (const { call, share } of findings) assert.ok(calls[call] && share <= 1, `round ${round}`);
  }
});
