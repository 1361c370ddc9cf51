import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { QUOTA_PATH, quotaFile } from '../support/account-prices.js';
import { calls, minutesAfter, NOON } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { setClock } from './support.js';

const KEPT = '.local/state/devin-ledger/quota.json';
const RESETS = { daily: '2026-12-21T08:00:00Z', weekly: '2026-12-27T08:00:00Z' };
const reading = (daily, weekly, minutes) =>
  quotaFile({ daily: [daily, RESETS.daily], weekly: [weekly, RESETS.weekly] }, minutesAfter(NOON, minutes));

function busyWorld(t, columns) {
  const world = createWorld(t);
  world.configure({ acuUsdRate: 2, budgets: [{ usd: 100 }, { name: 'Daily', usd: 3, period: 'day' }] });
  world.store.addSession('a', calls(2, { acu: 1, cacheRead: 83_900 }), columns);
  setClock(world, minutesAfter(NOON, 10));
  return world;
}

test('status is one line, with nothing on stderr, even over budget and with a damaged file', (t) => {
  const world = busyWorld(t);
  world.write(QUOTA_PATH, reading(80, 62, -50));
  world.write(join(world.store.path, 'transcripts', 'cut.json'), '{"steps": [');
  const line =
    'today $4.00 · api $4.00, 84.0K context · $16.00/h · Daily 133% used, OVER · quota 80% daily, 62% weekly left (read 1h ago) · 1 warning\n';
  assertHas(world.run('status'), { status: 0, stdout: line, stderr: '' });
  assert.equal(world.run('status', '--strict').status, 1);
  assertHas(createWorld(t).run('status'), { status: 0, stdout: 'no Devin data\n', stderr: '' });
});

test('a template picks fields, and nothing in a title or a folder acts on a prompt', (t) => {
  const world = busyWorld(t, { title: '#[fg=red]$(x)`y`%F\n\u001b', working_directory: '/work/#(id)' });
  const filled = (template) => world.run('status', '--template', template);
  assert.equal(
    filled('#[bold]{today} {quota} {today.calls} {quota.observedAt} {budgets.0.limit}').stdout,
    '#[bold]$4.00 2 3\n',
  );
  assert.equal(filled('{project} {session.title}').stdout, '_(id) _[fg=red]_(x)_y__F_u000a_u001b\n');
  const refused = filled('{today.cals}');
  assertHas(refused, { status: 2, stdout: '' });
  assert.match(refused.stderr, /no field \{today\.cals\}/);
});

test('readings are kept, and two of them give an estimate', (t) => {
  const world = busyWorld(t, { title: 'Fix the build' });
  world.write(QUOTA_PATH, reading(90, 70, -1));
  assert.equal(world.json('status').quota.windows[0].estimate, null);
  world.write(QUOTA_PATH, reading(80, 68, 5));
  const { stdout } = world.run('quota');
  assert.match(stdout, /^Daily quota: 80% left, read 5m ago\nIt resets at Mon 21 Dec 08:00, in 19h 49m\.\n/);
  assert.match(
    stdout,
    /Estimate: ~80% left now, runs out ~14:10 at this burn rate\.[\s\S]*a +api +Fix the build +~10\.0%/,
  );
  assert.doesNotMatch(readFileSync(join(world.home, KEPT), 'utf8'), /ada|0a1b/);

  setClock(world, RESETS.weekly);
  assert.match(world.run('status').stdout, /quota unknown since its reset \(read 6d 19h ago\)/);
});

test('quota set stands in for the file, and saves nothing that is wrong', (t) => {
  const world = busyWorld(t);
  assert.match(world.run('quota').stdout, /^No quota is known/);
  assert.equal(world.run('quota', 'set', '--weekly', '620').status, 2);
  assert.equal(existsSync(join(world.home, KEPT)), false);
  assert.match(world.run('quota', 'set', '--weekly', '62').stdout, /^Weekly quota: 62% left, typed <1m ago/);
  assertHas(world.json('quota').quota, { dailyRemainingPercent: null, weeklyRemainingPercent: 62 });
});

test('readings in the first format of their file open whole', (t) => {
  const world = busyWorld(t);
  const weekly = (remainingPercent) => ({ remainingPercent, resetsAt: '2026-12-27T08:00:00.000Z' });
  const readings = [
    { observedAt: '2026-12-20T11:00:00.000Z', source: 'devin', account: 4711, daily: null, weekly: weekly(70) },
    { observedAt: '2026-12-20T12:05:00.000Z', source: 'typed', account: null, daily: null, weekly: weekly(62.5) },
  ];
  world.write(KEPT, { schema: 'devin-ledger.quota-readings.v1', readings });
  const [window] = world.json('quota').quota.windows;
  assertHas(window, { ...weekly(62.5), source: 'typed', observedAt: readings[1].observedAt });
  assertHas(window.estimate.sessions[0], { key: 'a', percent: 7.5 });
});

test('a damaged file of readings is never overwritten, and costs only the estimates', (t) => {
  const world = busyWorld(t);
  const path = world.write(KEPT, '{"schema": "devin-ledger.quota-readings.v1", "readi');
  world.write(QUOTA_PATH, reading(80, 62, 0));
  const { quota, diagnostics } = world.json('status');
  assert.equal(quota.weeklyRemainingPercent, 62);
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    ['bad-quota-file', 'quota-not-kept'],
  );
  assert.match(world.run('quota', 'set', '--daily', '5').stderr, /quota\.json was left as it is/);
  assert.match(readFileSync(path, 'utf8'), /readi$/);
});

test("the library's status takes the quota as bytes, and refuses a report's days", async () => {
  const ledger = await createLedger();
  assert.equal(ledger.addQuota('user_status.bin', reading(80, 62, 0)), true);
  assert.equal(ledger.status({ now: NOON }).quota.dailyRemainingPercent, 80);
  assert.throws(() => ledger.status({ since: 'today' }), { code: 'invalid-option' });
  assert.throws(() => ledger.status({ lastCalls: -1 }), { code: 'invalid-option' });
});
