// `"archive": true`: the cost of a deleted session stays.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { readLedger } from 'devin-ledger/node';
import { column, on } from '../money/support.js';
import { call, calls, stepV17, transcript } from '../support/records.js';
import { seconds } from '../support/store.js';
import { assertHas, CLI, createWorld } from '../support/world.js';
import { addWork, deleteSession, figures, repository, useHome } from './support.js';

function archiving(t) {
  const world = useHome(createWorld(t));
  world.configure({ archive: true });
  world.archive = join(world.home, '.local/state/devin-ledger/archive');
  world.files = () => readdirSync(world.archive);
  return world;
}

/** Reads as the command line does, which keeps the archive. */
async function report(options = {}) {
  const ledger = await readLedger({ lazy: true });
  const answer = ledger.report({ timezone: 'UTC', ...options });
  ledger.dispose();
  return answer;
}

test('no figure changes when it is turned on, nor when sessions, folders and the cache are then deleted', async (t) => {
  const world = archiving(t);
  world.configure({});
  const api = repository(world, 'api', 'git@example.com:acme/api.git', { '2026-12-01T00:00:00Z': 'login' });
  const tools = repository(world, 'tools');
  addWork(world.store, 'long', [on('11-29'), on('11-30'), on('12-02')], { working_directory: api, title: 'A title' });
  const shared = calls(3, { tools: ['read'] });
  world.store.addSession('parent', shared, { copies: 2, working_directory: tools });
  world.store.addSession('fork', [...shared, call({ time: on('12-21') })], { created_at: seconds(on('12-21')) });
  world.store.addSession('unseen', calls(1), { hidden: 1 });
  world.store.writeTranscript(transcript('parent', shared.map(stepV17)));
  world.store.writeTranscript(transcript('undated', [stepV17(call({ time: undefined, output: 3 }))]));
  const groupings = ['day', 'session', 'project', 'person', 'repo', 'branch', 'tool', 'subject'];
  const questions = [...groupings.map((by) => ({ by })), { by: 'session', since: '2026-12-21' }, { project: api }];
  const answers = async () => {
    const all = [];
    for (const question of questions) all.push(await report(question));
    return all;
  };
  const before = await answers();
  assert.ok(!existsSync(world.archive));

  assert.equal(world.run('config', 'set', 'archive', 'true').status, 0);
  assert.deepEqual(world.files(), ['2026-11.json', '2026-12.json', 'undated.json']);
  assert.deepEqual(await answers(), before);

  deleteSession(world.store, 'parent');
  assert.deepEqual((await answers()).map(figures), before.map(figures));
  world.store.close();
  for (const path of [world.store.path, api, tools, join(world.home, '.cache')]) rmSync(path, { recursive: true });
  assert.deepEqual((await answers()).map(figures), before.map(figures));
  assert.equal((await report()).audit.hiddenCalls, 1);
  assert.equal(world.run('budget', '--acu', '1', '--project', api, '--since', '2026-11-01').status, 3);
  assertHas(world.json('session', 'long').totals, { calls: 3 });

  assert.equal(statSync(world.archive).mode & 0o077, 0);
  for (const name of world.files())
    assert.doesNotMatch(readFileSync(join(world.archive, name), 'utf8'), /secret |title|Done/);
});

test('each run adds what is new or has changed, and writes only that month', async (t) => {
  const world = archiving(t);
  world.store.addSession('old', calls(1, { time: on('11-05') }));
  const made = calls(2);
  world.store.addSession('s', made);
  const stamps = () => world.files().map((name) => statSync(join(world.archive, name), { bigint: true }).mtimeNs);
  await report();
  const first = stamps();
  await report();
  assert.deepEqual(stamps(), first);

  world.store.addCalls('s', calls(1, { time: on('12-21') }));
  await report({ until: '2026-11-30' });
  world.store.addCalls('s', [{ ...made[0], acu: 2 }]);
  await report();
  assert.equal(stamps()[0], first[0]);
  deleteSession(world.store, 's');
  assertHas((await report()).totals, { calls: 4, acu: 2 });
});

test('a new session that has the id of a deleted one stays apart from it', async (t) => {
  const world = archiving(t);
  world.store.addSession('s', calls(2));
  await report();
  deleteSession(world.store, 's');
  world.store.addSession('s', calls(1, { time: on('12-22') }), {
    working_directory: '/work/web',
    created_at: seconds(on('12-22')),
  });
  const projects = async () => column((await report({ by: 'project' })).rows, 'calls');
  assert.deepEqual(await projects(), { '/work/api': 2, '/work/web': 1 });
  deleteSession(world.store, 's');
  assert.deepEqual(await projects(), { '/work/api': 2, '/work/web': 1 });
});

test('it is for the default folders only, and is left alone when it is off', async (t) => {
  const world = archiving(t);
  const other = world.storeAt('other/cli');
  other.addSession('theirs', calls(5));
  world.store.addSession('s', calls(2));
  await report();
  deleteSession(world.store, 's');
  assert.equal(world.json(other.path).totals.calls, 5);
  world.json('--demo');
  assert.equal((await report()).totals.calls, 2);
  assert.deepEqual((await report({ source: 'transcripts' })).diagnostics, []);
  world.configure({ archive: false });
  assert.deepEqual([(await report()).totals.calls, world.files()], [0, ['2026-12.json']]);
});

test('an export has the archived sessions under its own name, without their paths', async (t) => {
  const world = archiving(t);
  addWork(world.store, 's', [on('12-20'), on('12-21')], { working_directory: repository(world, 'secret/api') });
  const text = async () => (await readLedger()).export({ as: 'Ada', now: on('12-23') }).text;
  const live = await text();
  deleteSession(world.store, 's');
  assert.equal(await text(), live);
  assert.doesNotMatch(live, /secret|local|digest/);
});

test('a damaged file is never rewritten, and the month goes on in another', async (t) => {
  const world = archiving(t);
  world.store.addSession('s', calls(3));
  await report();
  const path = join(world.archive, '2026-12.json');
  truncateSync(path, readFileSync(path, 'utf8').lastIndexOf('["database"'));
  const damaged = readFileSync(path);
  assertHas((await report()).diagnostics[0], { code: 'damaged-export', path });
  deleteSession(world.store, 's');
  assert.equal((await report()).totals.calls, 3);
  assert.deepEqual([readFileSync(path), world.files()], [damaged, ['2026-12.2.json', '2026-12.json']]);
});

test('a report is made even if the archive cannot be saved, and says so', async (t) => {
  const world = archiving(t);
  world.store.addSession('s', calls(1));
  world.write(world.archive, 'A file in the way.');
  const { totals, diagnostics } = await report();
  assert.deepEqual([totals.calls, diagnostics.map(({ code }) => code)], [1, ['archive-not-saved']]);
});

test('several runs at once lose nothing', async (t) => {
  const world = archiving(t);
  const runs = ['a', 'b', 'c'].map((name) => {
    const store = world.storeAt(`${name}/devin/cli`);
    store.addSession(name, calls(2));
    return { ...world.env, XDG_DATA_HOME: join(world.home, name) };
  });
  await Promise.all(runs.map((env) => promisify(execFile)(process.execPath, [CLI], { env })));
  assert.deepEqual([(await report()).totals.calls, world.files()], [6, ['2026-12.json']]);
});

test('status adds to it only now and then', (t) => {
  const world = archiving(t);
  const archived = () => world.json(world.archive).totals.calls;
  world.store.addSession('s', calls(1));
  world.json('status');
  world.store.addCalls('s', calls(1));
  world.json('status');
  assert.equal(archived(), 1);
  utimesSync(world.archive, 0, 0);
  world.json('status');
  assert.equal(archived(), 2);
});

test('doctor suggests it, and then says where it is', (t) => {
  const world = archiving(t);
  world.store.addSession('s', calls(1));
  world.configure({});
  assert.match(world.run('doctor').stdout, /config set archive true/);
  world.configure({ archive: true });
  assert.doesNotMatch(world.run('doctor').stdout, /config set archive true/);
  assert.deepEqual(world.json('doctor').archive, { isOn: true, path: world.archive });
});
