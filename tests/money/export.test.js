// The export as a file: what is in it, where it goes, and how it is read.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { createLedger } from 'devin-ledger';
import { call, calls, stepV17, storedReply, transcript, userStep } from '../support/records.js';
import { assertHas, CLI, createWorld } from '../support/world.js';
import { column, exportOf, on } from './support.js';

/** As version 1 was released. It must never change. */
const GOLDEN = readFileSync(new URL('./export-v1.golden', import.meta.url), 'utf8');
const GOLDEN_TOTALS = { calls: 6, sessions: 4, totalTokens: 7766, acu: 1.3125, credits: 3 };

async function reportOf(content, options = {}) {
  const ledger = await createLedger();
  ledger.addFile('team.data', content);
  return ledger.report({ timezone: 'UTC', ...options });
}

test('version 1 is still read', async () => {
  const { totals, audit, diagnostics, rows } = await reportOf(GOLDEN, { by: 'session' });
  assertHas(totals, GOLDEN_TOTALS);
  assert.deepEqual([audit.hiddenCalls, diagnostics], [1, []]);
  assert.deepEqual(column(rows, 'projectLabel'), {
    'calm-otter@Ada': 'api',
    'calm-otter@Bob': 'web',
    fork: 'api',
    undated: 'devin',
  });
});

test("a file of version 1 stays so, and is written with the same fingerprints, from Devin's files", (t) => {
  const world = createWorld(t);
  const first = call({ id: 'r-1', acu: 0.0625, cacheRead: 5000, cacheWrite: 2000, tools: ['read', 'exec'] });
  world.store.addSession('calm-otter', [first], { copies: 2, model: 'adaptive' });
  world.store.addSession('fork', [first, call({ id: 'r-2', time: on('12-21'), output: 20, credits: 3 })]);
  world.store.addSession('unseen', [call({ id: 'r-3', output: 30 })], { hidden: 1 });
  world.store.writeTranscript(transcript('calm-otter', [first, call({ time: on('12-22'), acu: 1.25 })].map(stepV17)));
  const undated = ['one', undefined].map((step_id, index) => ({
    ...stepV17(call({ time: undefined, output: 11 + index })),
    step_id,
  }));
  world.store.writeTranscript(transcript('undated', undated));
  const bobs = world.storeAt('bob/cli');
  bobs.writeFileStore('calm-otter', [storedReply(call({ id: 'r-4', output: 103 }))], {
    working_directory: 'C:\\src\\web',
  });
  world.write('team.json', { schema: 'devin-ledger.export.v1', models: [], tools: [], sessions: [] });
  exportOf(world, world.store, 'Ada', 'team.json');
  assert.equal(readFileSync(exportOf(world, bobs, 'Bob', 'team.json'), 'utf8'), GOLDEN);
});

test('it has no prompt, reply, title, tool argument or path', (t) => {
  const world = createWorld(t);
  const step = stepV17(call({ text: 'secret reply', output: 50, tools: ['exec'] }));
  step.tool_calls[0].arguments = { command: 'secret argument' };
  step.observation = { results: [{ content: 'secret result' }] };
  world.store.writeTranscript(transcript('loose', [userStep('secret prompt'), step]));
  world.store.addSession('titled', [call({ text: 'secret' })], { working_directory: '', title: 'secret title' });
  // No folders tell these two apart, so their labels are their paths.
  for (const path of ['/home/secret/api', '/home/secret/api/']) {
    world.store.addSession(`s${path.length}`, [call()], { working_directory: path, title: 'secret' });
  }
  const path = exportOf(world, world.store, 'Ada', 'ada.json');
  assert.doesNotMatch(readFileSync(path, 'utf8'), /secret|home|devin\/cli|tmp/);
  assert.deepEqual(column(world.json('projects', path).rows, 'calls'), { api: 2, devin: 2 });
});

test('it is told by content: under any name, with a byte-order mark, or reformatted', async (t) => {
  const reversed = Object.fromEntries(Object.entries({ ...JSON.parse(GOLDEN), note: 'x'.repeat(5000) }).reverse());
  for (const text of [`\ufeff${GOLDEN}`, JSON.stringify(reversed, null, 4), GOLDEN.replaceAll('\n', '\r\n')]) {
    for (const encoding of text.startsWith('\ufeff') ? ['utf8', 'utf16le'] : ['utf8']) {
      assertHas((await reportOf(Buffer.from(text, encoding))).totals, GOLDEN_TOTALS);
    }
  }
  const world = createWorld(t);
  world.write('team/ada.ledger', GOLDEN);
  world.write('team/notes.txt', 'Not an export.');
  world.write(
    'team/talk.json',
    transcript('talk', [userStep('What is "devin-ledger.export.v1"?'), stepV17(call({ output: 7 }))]),
  );
  assert.deepEqual(column(world.json('people', './team', '--strict').rows, 'calls'), { Ada: 5, Bob: 1, '(local)': 1 });
});

test('a newer version is refused by name, to read and to merge into', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1));
  const newer = GOLDEN.replace('export.v1', 'export.v3');
  const path = world.write('newer.json', newer);
  for (const args of [[path], ['export', '--as', 'Ada', '-o', path]]) {
    const { status, stderr } = world.run(...args);
    assert.equal(status, 1);
    assert.match(stderr, /newer\.json.*devin-ledger\.export\.v3.*Update devin-ledger/);
  }
  assert.equal(readFileSync(path, 'utf8'), newer);
});

test('damage costs only the calls that it hits, and is reported', async () => {
  const faults = [
    GOLDEN.slice(0, GOLDEN.indexOf('"#2"')),
    GOLDEN.replace('[100,103,', '[100,"many",'),
    GOLDEN.replace('[100,103,', '[100,1e30,'),
    GOLDEN.replace('[100,103,', '[100,99999999999,'),
    GOLDEN.replace('"person":"Bob"', '"person":null'),
  ];
  for (const text of faults) {
    const { totals, diagnostics } = await reportOf(text);
    assert.equal(totals.calls, GOLDEN_TOTALS.calls - 1);
    assertHas(diagnostics[0], { severity: 'warning', code: 'damaged-export', path: 'team.data' });
  }
});

test('no cut of the file passes in silence, or gains a call', async () => {
  for (let length = 1; length < GOLDEN.trimEnd().length; length += 7) {
    const { totals, diagnostics } = await reportOf(GOLDEN.slice(0, length));
    assert.ok(diagnostics.length > 0 && totals.totalTokens <= GOLDEN_TOTALS.totalTokens, `at ${length}`);
  }
});

test('exporting again merges, so the file outlives what Devin deletes', (t) => {
  const world = createWorld(t);
  world.store.addSession('pruned', calls(2));
  world.store.addSession('kept', calls(1));
  const path = exportOf(world, world.store, 'Ada', 'team/../ada.json');
  world.store.database.exec(
    "DELETE FROM message_nodes WHERE session_id = 'pruned'; DELETE FROM sessions WHERE id = 'pruned'",
  );
  world.store.addCalls('kept', calls(1, { time: on('12-21') }));
  assertHas(world.json('export', '--as', 'Ada', '-o', path), { calls: 4, addedCalls: 1, sessions: 2, people: ['Ada'] });
  const merged = readFileSync(path, 'utf8');
  assert.equal(world.json('export', '--as', 'Ada', '-o', path).addedCalls, 0);
  assert.equal(readFileSync(path, 'utf8'), merged);
  assert.deepEqual(column(world.json('projects', path, world.store.path).rows, 'calls'), { '/work/api': 4 });
});

test('several exports at once onto one file lose nothing, and leave nothing behind', async (t) => {
  const world = createWorld(t);
  const names = ['Ada', 'Bob', 'Cy', 'Di'];
  const team = join(world.write('team/notes.txt', ''), '..');
  const exporting = names.map((name) => {
    const path = world.write(`${name}.json`, transcript(name, [stepV17(call({ output: name.charCodeAt(0) }))]));
    return promisify(execFile)(process.execPath, [CLI, 'export', path, '--as', name, '-o', join(team, 'all.json')], {
      env: world.env,
    });
  });
  await Promise.all(exporting);
  assert.deepEqual(
    world
      .json('people', team)
      .rows.map(({ key }) => key)
      .sort(),
    names,
  );
  assert.deepEqual(readdirSync(team), ['all.json', 'notes.txt']);
});

test('any other file is left as it is, as is a damaged export or one with these calls under another name', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1));
  const misspelt = readFileSync(exportOf(world, world.store, 'ada', 'first.json'), 'utf8');
  for (const content of ['', 'notes', JSON.stringify(transcript('s', [])), GOLDEN.slice(0, -40), misspelt]) {
    const path = world.write('taken.json', content);
    const { status, stderr } = world.run('export', '--as', 'Ada', '-o', path);
    assert.notEqual(status, 0);
    assert.match(stderr, /taken\.json was left as it is/);
    assert.equal(readFileSync(path, 'utf8'), content);
  }
});

test("it is never written into Devin's folders, nor without a name or a folder", (t) => {
  const world = createWorld(t);
  const other = world.storeAt('backup/cli');
  for (const store of [world.store, other]) store.addSession('s', calls(1));
  symlinkSync(world.store.path, join(world.home, 'link'));
  const inside = [world.store.path, join(world.store.path, '..'), other.path, join(world.home, 'link')];
  for (const path of [...inside, join(world.home, 'missing')].map((folder) => join(folder, 'ada.json'))) {
    assert.equal(world.run('export', '--as', 'Ada', '-o', path).status, 2, path);
    assert.equal(existsSync(path), false);
  }
  for (const name of [' ', '(local)', 'two\nlines'])
    assert.equal(world.run('export', '--as', name, '-o', 'a.json').status, 2);
  assert.equal(JSON.parse(world.run('export', '--as', 'Ada', '-o', '-').stdout).sessions.length, 1);
});

test('nothing is written when there is nothing to read', (t) => {
  const world = createWorld(t);
  assert.match(world.run('export', '--as', 'Ada', '-o', 'ada.json').stderr, /No Devin data/);
  assert.equal(existsSync(join(world.home, 'ada.json')), false);
});

test("the demo's calls are never merged into an archive", (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1));
  const file = exportOf(world, world.store, 'Ada', 'ada.json');
  assertHas(world.run('export', '--demo', '--as', 'Ada', '-o', file), { status: 2 });
  assert.equal(world.json(file).totals.calls, 1);
  assert.ok(world.json('export', '--demo', '--as', 'Ada', '-o', 'demo.json').calls > 1);
});
