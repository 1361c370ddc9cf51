// What is read in a folder that the user named. Whatever may be Devin's is counted, or named in a warning.

import assert from 'node:assert/strict';
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import Database from 'better-sqlite3';
import { readLedger } from 'devin-ledger/node';
import { calls, stepV14, stepV17, storedReply, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';

const exported = (id, count = 1) => transcript(id, calls(count).map(stepV14));
const sessionsOf = ({ rows }) => rows.map(({ key }) => key).sort();
const warningsOf = (world, { diagnostics }) => diagnostics.map(({ code, path }) => [code, relative(world.home, path)]);

/** A closed database of one session, at any path. */
function databaseAt(world, path, session, made = calls(1)) {
  const store = world.storeAt(`made/${session}`);
  store.addSession(session, made);
  store.close();
  renameSync(store.databasePath, world.write(path, ''));
}

test('subfolders, copies of cli under any name, and files beside cli are read', (t) => {
  const world = createWorld(t);
  world.write('all/beside.json', exported('beside'));
  world.write('all/a/b/c/d/chat.md', exported('deep'));
  world.write('all/cli-exports/chat.json', exported('not-a-cli'));
  world.write('all/ada/transcripts/2026/chat.json', exported('sorted'));
  world.write('all/ada/package.json', { name: 'other' });
  world.write('all/ada/meta.json', { name: 'other' });
  world.storeAt('all/cli').addSession('cli', calls(1));
  world.storeAt('all/cli (1)').addSession('copy', calls(1));
  world.storeAt('all/backup/ada/.local/share/devin/cli').addSession('home', calls(1));
  world.storeAt('all/a/b/c/cli').writeFileStore('logged', calls(1).map(storedReply));
  world.storeAt('all/a/b/c/cli copy').writeFileStore('logged-copy', calls(1).map(storedReply));
  const expected = ['beside', 'cli', 'copy', 'deep', 'home', 'logged', 'logged-copy', 'not-a-cli', 'sorted'];
  assert.deepEqual(sessionsOf(world.json('sessions', './all', '--strict')), expected);
});

test("a database is read under its old name or any other, and another program's is passed over", (t) => {
  const world = createWorld(t);
  databaseAt(world, 'all/cli/cli_sessions.db', 'old-name');
  databaseAt(world, 'all/ada.sqlite', 'ada');
  databaseAt(world, 'all/bob/backup', 'bob');
  new Database(join(world.home, 'all/shop.db'))
    .exec("CREATE TABLE sessions (id); INSERT INTO sessions VALUES ('x')")
    .close();
  assert.deepEqual(sessionsOf(world.json('sessions', './all', '--strict')), ['ada', 'bob', 'old-name']);
  assert.equal(world.json('doctor', './all').inputs.length, 3);
});

test('a renamed database and the transcripts beside it are one origin', (t) => {
  const world = createWorld(t);
  const made = calls(3);
  databaseAt(world, 'copy/sessions (1).db', 'a', made);
  world.write('copy/transcripts/a.json', transcript('a', made.map(stepV17)));
  const report = world.json('sessions', './copy', '--strict');
  assert.deepEqual([sessionsOf(report), report.totals.calls], [['a'], 3]);
});

test('what may hold usage and is not read is named, until it is named itself', (t) => {
  const world = createWorld(t);
  world.storeAt('all/cli').addSession('a', calls(1));
  databaseAt(world, 'all/cli/sessions.db.bak', 'backup');
  world.write('all/1/2/3/4/5/chat.json', exported('too-deep'));
  world.write('all/cli.zip', 'PK');
  world.write('all/sessions.db-wal', 'of a database that was renamed');
  assert.deepEqual(warningsOf(world, world.json('./all')).sort(), [
    ['lone-wal', 'all/sessions.db-wal'],
    ['skipped-file', 'all/cli.zip'],
    ['skipped-file', 'all/cli/sessions.db.bak'],
    ['skipped-folder', 'all/1/2/3/4/5'],
  ]);
  assert.equal(world.run('./all', '--strict').status, 1);
  const paths = ['./all/cli', './all/cli/sessions.db.bak'];
  for (const order of [paths, paths.toReversed()]) assert.equal(world.json(...order, '--strict').totals.calls, 2);
});

test('credentials, drafts, locks, packages and hidden folders are never read', (t) => {
  const world = createWorld(t);
  world.write('all/chat.json', exported('wanted'));
  const decoys = ['.git/a.json', 'node_modules/a/a.json', 'a.json.lock/draft', '.0123.tmp', 'a.json.partial'];
  decoys.push('.local/share/other/a.json', 'devin/credentials.toml', 'devin/credentials (1).toml', 'devin/mcp/a.json');
  for (const path of decoys) world.write(join('all', path), exported(path));
  symlinkSync('devin/credentials.toml', join(world.home, 'all/link.json'));
  symlinkSync('.', join(world.home, 'all/loop'));
  assert.deepEqual(sessionsOf(world.json('sessions', './all', '--strict')), ['wanted']);

  // As a shell's * names it.
  const report = world.json('./all/chat.json', './all/devin/credentials.toml');
  assert.deepEqual(
    [report.totals.calls, warningsOf(world, report)],
    [1, [['never-read', 'all/devin/credentials.toml']]],
  );
});

test('a refresh drops the warning about a file that has gone', async (t) => {
  const world = createWorld(t);
  const archive = world.write('all/cli.zip', 'PK');
  const ledger = await readLedger({ paths: [join(world.home, 'all')], cache: false });
  t.after(() => ledger.dispose());
  const skipped = () => ledger.report().diagnostics.filter(({ code }) => code === 'skipped-file').length;
  ledger.refresh();
  assert.equal(skipped(), 1);
  rmSync(archive);
  ledger.refresh();
  assert.equal(skipped(), 0);
});

test('a budget over no data does not pass strictly', (t) => {
  const world = createWorld(t);
  mkdirSync(join(world.home, 'empty'));
  for (const paths of [[], ['./empty']]) {
    assertHas(world.run('budget', ...paths, '--usd', '5'), { status: 0 });
    const { status, stderr } = world.run('budget', ...paths, '--usd', '5', '--strict');
    assert.equal(status, 1);
    assert.match(stderr, /checked against nothing.*It looked in/s);
  }
});

test('with no data, it says what is likely', (t) => {
  const world = createWorld(t);
  assert.match(world.run().stderr, /cloud sessions/);
  assert.doesNotMatch(world.run().stderr, /WSL/);
  world.env.WSL_DISTRO_NAME = 'Debian';
  world.env.PATH = '/usr/bin:/d/Users/Zoë M/AppData/Local/Microsoft/WindowsApps:/bin';
  assert.match(world.run().stderr, /WSL.*\n {2}"\/d\/Users\/Zoë M\/AppData\/Roaming\/devin\/cli"\n/);
  assert.match(world.run('doctor').stdout, /WSL/);
  world.store.addSession('no-calls');
  assert.match(world.run().stderr, /no calls.*cloud sessions/);
});
