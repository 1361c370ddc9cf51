// What version 2 of the export adds: repositories, branches and causes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { readLedger } from 'devin-ledger/node';
import { column, exportOf, on } from '../money/support.js';
import { calls, minutesAfter } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { addWork, figures, repository, useHome } from './support.js';

/** As each version was released. They must never change. */
const [VERSION_1, VERSION_2] = [1, 2].map((version) =>
  readFileSync(new URL(`../money/export-v${version}.golden`, import.meta.url), 'utf8'),
);
const NOW = on('12-23');
const TIMES = ['12-20', '12-21', '12-22'].flatMap((day) => [on(day), minutesAfter(on(day), 1)]);

/** One session over three days, which changes branch after the first. */
function machine(t) {
  const world = useHome(createWorld(t));
  const remote = 'https://dev:secret@example.com/acme/api.git';
  world.api = repository(world, 'secret/api', remote, { '2026-12-21T00:00:00Z': 'login' });
  addWork(world.store, 'calm-otter', TIMES, { working_directory: world.api, title: 'A secret' });
  return world;
}

async function ledgerOf(...texts) {
  const ledger = await createLedger();
  for (const [index, text] of texts.entries()) ledger.addFile(`${index}.json`, text);
  return ledger;
}

const into = (content) => content && { path: 'team.json', content };

test('version 2 is still written, and read', async (t) => {
  machine(t);
  assert.equal((await readLedger()).export({ as: 'Ada', now: NOW }).text, VERSION_2);
  const ledger = await ledgerOf(VERSION_2);
  const report = (by) => ledger.report({ by, now: NOW });
  assert.deepEqual(column(report('branch').rows, 'calls'), {
    'example.com/acme/api@login': 4,
    'example.com/acme/api@main': 2,
  });
  // Each result is 6,000 tokens, and is sent with every later call.
  assertHas(column(report('cause').rows, 'totalTokens'), {
    'result:exec': 6000 * (5 + 3 + 1),
    'result:read': 6000 * (4 + 2),
  });
  assertHas(report('person').rows[0], { calls: 6, acu: 3, lastExportAt: '2026-12-23T12:00:00.000Z' });
  assert.deepEqual(report('cause').diagnostics, []);
});

test('it has no text, path or credential, also of a repository with no remote', (t) => {
  const world = machine(t);
  world.store.addSession('other', calls(1), { working_directory: repository(world, 'secret/tools') });
  const path = exportOf(world, world.store, 'Ada', 'ada.json');
  assert.doesNotMatch(readFileSync(path, 'utf8'), /secret|notes|tmp|dev:/i);
  assert.deepEqual(column(world.json('repos', path).rows, 'calls'), { 'example.com/acme/api': 6, tools: 1 });
});

test("the demo's causes and advice are the same from its export, whole or of some days", async (t) => {
  const world = createWorld(t);
  const savings = ({ advice }) => advice.map(({ kind, savingTokens, sessions }) => [kind, savingTokens, sessions]);
  for (const [name, ...flags] of [['all.json'], ['some.json', '--since', '9d', '--until', '2d']]) {
    const { path } = world.json('export', '--demo', '--as', 'Ada', '-o', name, ...flags);
    const both = (command) => [[path], ['--demo', ...flags]].map((args) => world.json(command, '--rate', '2', ...args));
    assert.deepEqual(...both('causes').map(figures));
    if (flags.length > 0) continue;
    const [exported, original] = both('advice').map(savings);
    assert.ok(original.length > 1);
    assert.deepEqual(exported, original);
  }
});

test('exports of some days merge into the same file in any order, which has the figures of the whole', async (t) => {
  machine(t);
  const local = await readLedger();
  const ranges = [{ until: '2026-12-20' }, { since: '2026-12-21' }, { since: '2026-12-22' }];
  const options = ranges.map((range) => ({ as: 'Ada', now: NOW, timezone: 'UTC', ...range }));
  const texts = new Set();
  for (const order of ['012', '021', '102', '120', '201', '210']) {
    const steps = [...order].map((index) => options[index]);
    texts.add(steps.reduce((text, step) => local.export(step, into(text)).text, undefined));
    texts.add((await ledgerOf(...steps.map((step) => local.export(step).text))).export({ as: 'Lead' }).text);
  }
  assert.equal(texts.size, 1);
  const [merged] = texts;
  for (const by of ['cause', 'branch']) {
    assert.deepEqual(figures((await ledgerOf(merged)).report({ by })), figures(local.report({ by })));
  }
  assert.equal(local.export({ as: 'Ada', now: NOW }, into(merged)).text, VERSION_2);
});

test("beside Devin's own files, an export hides no name", (t) => {
  const world = machine(t);
  const paths = [exportOf(world, world.store, 'Ada', 'ada.json'), world.store.path];
  assert.deepEqual(figures(world.json('causes', '--subjects', ...paths)), figures(world.json('causes', '--subjects')));
});

test('--omit leaves out what it names, and takes nothing out of a file', (t) => {
  const world = machine(t);
  const text = (...flags) => world.run('export', '--as', 'Ada', '-o', '-', ...flags).stdout;
  const has = (...flags) => ['acme', 'login', 'contexts'].filter((word) => text(...flags).includes(word));
  assert.deepEqual(has('--omit', 'repo,branch'), ['contexts']);
  assert.deepEqual(has('--omit', 'branch', '--omit', 'causes'), ['acme']);
  assert.equal(world.run('export', '--as', 'Ada', '-o', '-', '--omit', 'repos').status, 2);
  const path = world.write('ada.json', VERSION_2);
  const { diagnostics } = world.json('export', '--as', 'Ada', '-o', path, '--omit', 'repo');
  assertHas(diagnostics[0], { code: 'omitted-but-kept', path });
  assert.match(readFileSync(path, 'utf8'), /acme/);
});

test('an export takes the filters of repositories and branches', (t) => {
  const world = machine(t);
  world.store.addSession('other', calls(1));
  const count = (...flags) =>
    JSON.parse(world.run('export', '--as', 'Ada', '-o', '-', ...flags).stdout).sessions.flatMap((it) => it.calls)
      .length;
  assert.deepEqual([count(), count('--repo', 'acme/api'), count('--branch', 'login')], [7, 6, 4]);
});

test('a file of version 1 gains nothing of version 2 until it is upgraded, and then loses nothing', (t) => {
  const world = machine(t);
  const path = world.write('team.json', VERSION_1);
  assert.match(world.run('export', '--as', 'Cy', '-o', path).stderr, /stays at version 1.*--upgrade/);
  const kept = JSON.parse(readFileSync(path, 'utf8'));
  const shape = ({ schema, sessions, ...rest }) => [
    schema,
    Object.keys(rest),
    ...new Set(sessions.flatMap(Object.keys)),
  ];
  assert.deepEqual(shape(kept), shape(JSON.parse(VERSION_1)));
  assert.ok(kept.sessions.every((session) => session.calls.every((call) => call.length === 14)));
  const before = world.json('calls', path, '--include-hidden').rows;
  assertHas(world.json('export', '--as', 'Cy', '-o', path, '--upgrade'), { version: 2, addedCalls: 0 });
  assert.deepEqual(world.json('calls', path, '--include-hidden').rows, before);
  assert.equal(world.json(path, '--branch', 'login').totals.calls, 4);
});

test('two projects of one label stay apart if their repositories differ', (t) => {
  const world = createWorld(t);
  const [adas, bobs, cys] = [
    ['Ada', 'acme', 1],
    ['Bob', 'globex', 2],
    ['Cy', 'acme', 4],
  ].map(([name, client, count]) => {
    const store = world.storeAt(`${name}/cli`);
    const working_directory = repository(world, `${name}/api`, `git@example.com:${client}/api.git`);
    store.addSession(name, calls(count), { working_directory });
    return { store: store.path, folder: working_directory, file: exportOf(world, store, name, `${name}.json`) };
  });
  const projects = (...args) => column(world.json('projects', ...args).rows, 'calls');
  const globex = { 'api (example.com/globex/api)': 2 };
  const apart = { 'api (example.com/acme/api)': 5, ...globex };
  assert.deepEqual(projects(adas.file, cys.file), { api: 5 });
  assert.deepEqual(projects(adas.file, bobs.file, cys.file, '--project', 'api'), apart);
  assert.deepEqual(projects(adas.file, bobs.file, '--project', ...Object.keys(globex)), globex);
  assert.deepEqual(projects(adas.store, bobs.file, cys.file), { [adas.folder]: 5, ...globex });
  const all = exportOf(world, { path: adas.file }, 'Lead', 'all.json', bobs.file, cys.file);
  assert.deepEqual([projects(all), projects(all, '--person', 'Bob')], [apart, globex]);
  assert.doesNotMatch(readFileSync(all, 'utf8'), /api \(/);
});

test('damage to the causes or branches costs no call, is reported, and stops a merge', async () => {
  const faults = [
    VERSION_2.slice(0, VERSION_2.indexOf('"parts"')),
    VERSION_2.replace('"parts":[[null,', '"parts":[[7,'),
    VERSION_2.replace('"parts":[[null,', '"parts":[[null,99999999999'),
    VERSION_2.replace('["result:exec"', '["nonsense"'),
    VERSION_2.replace('"calls":[[0,', '"calls":[[77,'),
    VERSION_2.replace('"main","login"', '"main"'),
    VERSION_2.replace(/"until":\d+/, '"until":-1'),
  ];
  const empty = await createLedger();
  const { totals } = (await ledgerOf(VERSION_2)).report();
  for (const text of faults) {
    const { rows, diagnostics } = (await ledgerOf(text)).report({ by: 'cause', now: NOW });
    assert.equal(
      rows.reduce((sum, row) => sum + row.totalTokens, 0),
      totals.totalTokens,
    );
    assert.equal(diagnostics[0]?.code, 'damaged-export', text);
    assert.throws(() => empty.export({ as: 'Ada' }, into(text)), { code: 'damaged-export' });
  }
});

test('causes add up when a call no longer has the size of its context', async () => {
  const { rows, totals } = (await ledgerOf(VERSION_2.replace('[6010,10,12020,', '[9000,10,12020,'))).report({
    by: 'cause',
  });
  assert.equal(totals.inputTokens, 5 * 6010 + 9000);
  assert.equal(
    rows.reduce((sum, row) => sum + row.totalTokens, 0),
    totals.totalTokens,
  );
});
