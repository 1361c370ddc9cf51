import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { calls, stepV17, storedReply, transcript } from '../support/records.js';
import { assertHas, CLI, createWorld } from '../support/world.js';

const exported = (id, count, time) => transcript(id, calls(count, { time }).map(stepV17));

function allThreeStores(t) {
  const world = createWorld(t);
  world.store.addSession('stored', calls(1));
  world.store.writeTranscript(exported('exported', 2, '2026-01-01T00:00:00Z'));
  world.store.writeFileStore('logged', calls(4).map(storedReply));
  return world;
}

test('a path is a cli folder, its parent, or any part of it', (t) => {
  const world = allThreeStores(t);
  const parts = { '.': 7, '..': 7, 'sessions.db': 1, 'sessions.db-wal': 1, transcripts: 2, sessions: 4 };
  Object.assign(parts, { 'transcripts/exported.json': 2, 'sessions/logged': 4, 'sessions/logged/log.jsonl': 4 });
  for (const [part, expected] of Object.entries(parts)) {
    assert.equal(world.json(join(world.store.path, part), '--strict').totals.calls, expected, part);
  }
});

test('a file that is reached twice is read once', (t) => {
  const world = allThreeStores(t);
  symlinkSync(world.store.path, join(world.home, 'link'));
  const report = world.json('./link', world.store.path, world.store.databasePath, './link/transcripts');
  assert.deepEqual([report.totals.calls, report.audit.duplicateCalls], [7, 0]);
});

test('with no path, every default location is read', (t) => {
  const world = allThreeStores(t);
  world.storeAt('.local/share/devin/cli-next').addSession('preview', calls(10));
  world.storeAt('moved/cli').addSession('moved', calls(20));
  world.write('.llm-cli-gateway/devin-transcripts/run.json', exported('run', 40, '2026-02-01T00:00:00Z'));
  world.env.DEVIN_SESSIONS_DIR = join(world.home, 'moved');
  assert.equal(world.json().totals.calls, 77);
});

test('a folder of exports may use any extension, and hold other files', (t) => {
  const world = createWorld(t);
  world.write('exports/chat.md', exported('a', 3));
  world.write('exports/notes.md', '# Notes');
  assert.equal(world.json('./exports', '--strict').totals.calls, 3);
});

test('exports beside a copy of the database count, except in a folder that is reached as cli', (t) => {
  const world = createWorld(t);
  const copy = world.storeAt('Downloads');
  copy.addSession('stored', calls(1));
  world.write('Downloads/chat.md', exported('a', 2, '2026-01-01T00:00:00Z'));
  world.write('Downloads/chat.json', exported('b', 4, '2026-02-01T00:00:00Z'));
  world.write('Downloads/package.json', { name: 'other' });
  assert.equal(world.json('./Downloads', '--strict').totals.calls, 7);
  symlinkSync(copy.path, join(world.home, 'cli'));
  assert.equal(world.json('./cli').totals.calls, 1);
});

test('a transcript can come through a pipe', (t) => {
  const { env } = createWorld(t);
  const options = { env, input: JSON.stringify(exported('a', 3)) };
  const { stdout } = spawnSync('bash', ['-c', 'cat | "$0" "$1" /dev/stdin --json', process.execPath, CLI], options);
  assert.equal(JSON.parse(stdout).totals.calls, 3);
});

test("only Devin's known files are read, and its folder is left as it was", (t) => {
  const world = allThreeStores(t);
  world.store.close();
  for (const decoy of [
    'credentials.toml',
    'cli/credentials.toml',
    'cli/other.json',
    'cli/transcripts/a.json.partial',
  ]) {
    world.write(join('.local/share/devin', decoy), exported('decoy', 50));
  }
  const parent = join(world.store.path, '..');
  const listing = () =>
    readdirSync(parent, { recursive: true }).map((path) => [path, statSync(join(parent, path)).mtimeMs]);
  const before = listing();
  assert.equal(world.json(parent).totals.calls, 7);
  assert.deepEqual(listing(), before);
});

test('with no data, it says where it looked and succeeds', (t) => {
  const world = createWorld(t);
  const { status, stdout, stderr } = world.run();
  assert.deepEqual([status, stdout], [0, '']);
  assert.ok(stderr.includes(world.store.path));
  assertHas(world.json().totals, { calls: 0, acu: null });
  mkdirSync(join(world.home, 'empty'));
  assertHas(world.run('./empty'), { status: 0 });
});

test('it exits with 1 when nothing that was named could be read, or with --strict on a warning', (t) => {
  const world = createWorld(t);
  const [bad, good] = [world.write('bad.json', 'not json'), world.write('good.json', exported('a', 1))];
  const alone = world.run(bad);
  assert.equal(alone.status, 1);
  assert.match(alone.stderr, /bad\.json: .*Give a transcript/);
  assert.equal(world.run(bad, good).status, 0);
  assert.equal(world.run(bad, good, '--strict').status, 1);
});

test('wrong usage exits with 2, says what is wrong, and prints no data', (t) => {
  const world = allThreeStores(t);
  const cases = [
    [['dialy'], /unknown command 'dialy'.*\n.*daily/],
    [['--nope'], /unknown option/],
    [['--since', '2026-02-30'], /not a date/],
    [['--since', '2026-12-02', '--until', '2026-12-01'], /after/],
    [['--timezone', 'Mars/Olympus'], /not a time zone/],
    [['--rate', '0'], /positive/],
    [['--rate', '0x10'], /plain number/],
    [['--format', 'xml'], /table, json/],
    [['./missing'], /does not exist/],
    [['--demo', '.'], /reads no files/],
  ];
  for (const [args, message] of cases) {
    const result = world.run(...args);
    assertHas(result, { status: 2, stdout: '' });
    assert.match(result.stderr, message);
    assert.doesNotMatch(result.stderr, /\n\s+at /);
  }
});

test('flags may come before the command, and --help has examples', (t) => {
  const world = allThreeStores(t);
  assert.equal(world.json('--model', 'test-model', 'sessions').by, 'session');
  for (const args of [['--help'], ['sessions', '--help']])
    assert.match(world.run(...args).stdout, /Examples:\n {2}devin-ledger /);
});
