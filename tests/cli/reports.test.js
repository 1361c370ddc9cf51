import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import stringWidth from 'fast-string-width';
import { call, calls, stepV17, transcript } from '../support/records.js';
import { assertHas, CLI, createWorld } from '../support/world.js';

const COMMANDS = ['daily', 'weekly', 'monthly', 'sessions', 'projects', 'models', 'people', 'tools', 'calls'];

function twoProjects(t) {
  const world = createWorld(t);
  const sunday = calls(2, { acu: 0.5, tools: ['read', 'exec'] });
  const january = calls(1, { acu: 2, model: 'other-model', time: '2027-01-04T23:30:00Z' });
  world.store.addSession('one', sunday, { copies: 2 });
  world.store.addSession('two', january, { working_directory: '/work/site' });
  world.store.addSession('secret', calls(3), { hidden: 1 });
  return world;
}

test('each command has the rows of its grouping, and the same totals', (t) => {
  const world = twoProjects(t);
  const keys = {
    daily: ['2026-12-20', '2027-01-04'],
    weekly: ['2026-12-14', '2027-01-04'],
    monthly: ['2026-12', '2027-01'],
    sessions: ['two', 'one'],
    projects: ['/work/site', '/work/api'],
    models: ['other-model', 'test-model'],
    tools: ['(none)', 'read', 'exec'],
  };
  for (const [command, expected] of Object.entries(keys)) {
    const report = world.json(command, '--rate', '2');
    assert.deepEqual(
      report.rows.map(({ key }) => key),
      expected,
    );
    assertHas(report.totals, { calls: 3, acu: 3, costUsd: 6 });
  }
  assertHas(world.json('calls').rows[0], { session: 'one', tools: ['read', 'exec'], source: 'database' });
});

test('the filters narrow the report', (t) => {
  const world = twoProjects(t);
  const callsWith = (...flags) => world.json(...flags).totals.calls;
  assert.equal(callsWith('--since', '20270104'), 1);
  assert.equal(callsWith('--until', '2026-12-20'), 2);
  assert.equal(callsWith('--until', '2027-01-04', '--timezone', 'Asia/Tokyo'), 2);
  assert.equal(callsWith('--project', 'site'), 1);
  assert.equal(callsWith('--model', 'test-model'), 2);
  assert.equal(callsWith('--include-hidden'), 6);
  assert.equal(callsWith('--source', 'transcripts'), 0);
  assert.match(world.run('--project', 'nowhere').stderr, /No call has the project "nowhere"/);
});

test("days are those of the system's time zone", (t) => {
  const world = twoProjects(t);
  world.env.TZ = 'Asia/Tokyo';
  const report = world.json();
  assert.deepEqual([report.timezone, report.rows.at(-1).key], ['Asia/Tokyo', '2027-01-05']);
  assert.match(world.run('calls').stdout, /2027-01-05 08:30/);
});

test('a table ends with its total, what was left out, and how to set a rate', (t) => {
  const world = twoProjects(t);
  const text = world.run().stdout.replace(/\s+/g, ' ');
  assert.match(text, /Total 3 300 31 .* 3\.00 /);
  assert.match(text, /Left out: 2 duplicates, 3 hidden calls/);
  assert.match(text, /config set acuUsdRate/);
  assert.match(world.run('--rate', '2.25').stdout, /Total .* \$6\.75\n/);
});

test('tables fit 80 columns and line up, whatever the names and figures', (t) => {
  const world = createWorld(t);
  const long = '請求書のプロジェクト🎉-'.repeat(9);
  const huge = { input: 9e9, output: 9e9, cacheRead: 9e9, cacheWrite: 9e9 };
  const made = calls(40, { ...huge, acu: 4321.5, credits: 99_999, model: long, tools: [long] });
  world.store.addSession(long, made, { working_directory: `/work/${long}`, title: long });
  world.store.addSession('short', calls(1, { ...huge, acu: 0.001 }).concat(call({ ...huge, model: 'swe-2-high' })));
  for (const command of COMMANDS) {
    const { stdout } = world.run(command, '--rate', '2.25');
    const table = stdout.split('\n\n')[0].split('\n');
    assert.ok(Math.max(...stdout.split('\n').map((line) => stringWidth(line))) <= 80, stdout);
    assert.equal(new Set(table.map((line) => stringWidth(line))).size, 1, stdout);
  }
});

test('every command writes every format', (t) => {
  const world = twoProjects(t);
  for (const command of COMMANDS) {
    const { rows } = world.json(command);
    const linesOf = (format) => world.run(command, '--format', format).stdout.trimEnd().split('\n');
    assert.deepEqual(
      linesOf('jsonl').map((line) => JSON.parse(line)),
      rows,
    );
    const [header, ...records] = linesOf('csv');
    assert.deepEqual([header.split(','), records.length], [Object.keys(rows[0]), rows.length]);
    assert.equal(linesOf('markdown').filter((line) => line.startsWith('|')).length, rows.length + 3);
  }
});

test('names stay text in a terminal, a spreadsheet and Markdown', (t) => {
  const world = createWorld(t);
  const model = '=cmd|\x1b[31m\u009b\u202e\n<img> [a](b)';
  world.store.writeTranscript(transcript('a', [stepV17(call({ model }))]));
  for (const format of ['table', 'json', 'jsonl', 'csv', 'markdown']) {
    const { stdout } = world.run('models', '--format', format);
    assert.doesNotMatch(stdout.replaceAll('\n', ''), /[\p{Cc}\u202e]/u, format);
  }
  assert.equal(world.json('models').rows[0].key, model);
  assert.match(world.run('models', '--format', 'csv').stdout, /\n'=cmd/);
  assert.match(world.run('models', '--format', 'markdown').stdout, /=cmd\\\|.*&lt;img&gt; \\\[a\\\]\(b\)/);
});

test('a closed pipe is no error', (t) => {
  const world = createWorld(t);
  world.store.writeTranscript(transcript('a', calls(4000).map(stepV17)));
  for (const format of ['table', 'json', 'csv']) {
    const script = `set -o pipefail; "$0" "$1" calls --format ${format} | head -c 10`;
    const result = spawnSync('bash', ['-c', script, process.execPath, CLI], { env: world.env, encoding: 'utf8' });
    assertHas(result, { status: 0, stderr: '' });
  }
});

test('there is colour on a terminal only, and not with NO_COLOR', (t) => {
  const world = twoProjects(t);
  const onTerminal = (env) =>
    spawnSync('script', ['-qec', `"${process.execPath}" "${CLI}"`, '/dev/null'], { env: { ...world.env, ...env } });
  assert.ok(onTerminal({}).stdout.includes('\x1b['));
  const plain = onTerminal({ NO_COLOR: '1' }).stdout;
  assert.ok(plain.includes('Total') && !plain.includes('\x1b[1m'));
  assert.ok(!world.run().stdout.includes('\x1b'));
});

test('the demo is labelled, has its own rate, and ignores real data', (t) => {
  const world = twoProjects(t);
  world.configure({ acuUsdRate: 100 });
  const report = world.json('sessions', '--demo', '--strict');
  assert.equal(report.acuUsdRate, 2.25);
  assert.ok(report.rows.length > 10 && report.rows.every(({ origin }) => origin === 'demo'));
  assert.ok(report.audit.duplicateCalls > report.totals.calls);
  assert.match(world.run('--demo').stderr, /synthetic/);
});
