import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { assertFits, ledgerOf, on, prose } from './support.js';

/** The start of a Wednesday, with 15 of December's 31 days gone. */
const AT = { now: '2026-12-16T00:00:00Z', timezone: 'UTC' };
const DECEMBER = ['--since', '2026-12-01', '--until', '2026-12-31'];
const spent = (day, acu) => call({ time: on(day), acu });

test('each period is the one around now', async (t) => {
  const made = [spent('11-25', 1), spent('12-01', 2), spent('12-14', 4), spent('12-16', 8)];
  const ledger = await ledgerOf(t, { s: made }, { cycleStartDay: 20 });
  const status = (period) => ledger.budget({ acu: 20, period, ...AT }).budgets[0];
  assertHas(status('day'), { since: '2026-12-16', until: '2026-12-16', used: 8, left: 12 });
  assertHas(status('week'), { since: '2026-12-14', until: '2026-12-20', used: 12 });
  assertHas(status(undefined), { since: '2026-12-01', until: '2026-12-31', used: 14 });
  assertHas(status('cycle'), { since: '2026-11-20', until: '2026-12-19', used: 15 });
  const westward = ledger.budget({ acu: 20, period: 'day', ...AT, timezone: 'America/Chicago' });
  assertHas(westward.budgets[0], { since: '2026-12-15', used: 0, left: 20 });
});

test('the projection keeps the pace, and only days still running have one', async (t) => {
  const ledger = await ledgerOf(t, { s: [spent('12-03', 15)] });
  assertHas(ledger.budget({ acu: 20, ...AT }).budgets[0], { projected: 31, over: false });
  assert.equal(ledger.budget({ acu: 20, since: '2026-12-01', until: '2026-12-15', ...AT }).budgets[0].projected, null);
  assertHas(ledger.budget({ acu: 20, since: '2026-12-01', ...AT }).budgets[0], { until: null, projected: null });
});

test('sums are exact, so a budget that is just used up is not over', async (t) => {
  const ledger = await ledgerOf(t, { s: [spent('12-03', 0.1), spent('12-04', 0.2)] });
  assertHas(ledger.budget({ acu: 0.3, ...AT }).budgets[0], { left: 0, over: false });
  assertHas(ledger.budget({ tokens: 219, ...AT }).budgets[0], { used: 220, left: -1, over: true });
});

test('a budget without exactly one limit, or with a misspelt option, is refused', async (t) => {
  const ledger = await ledgerOf(t, {}, { budgets: [{ acu: 1 }] });
  const both = { acu: 1, period: 'day', since: '2026-12-01' };
  for (const options of [{ acu: 1, usd: 1 }, { acu: -1 }, { period: 'day' }, { acu: 1, perod: 'day' }, both]) {
    assert.throws(() => ledger.budget(options), { code: 'invalid-option' }, JSON.stringify(options));
  }
});

test('the command exits 3 when over, and can take one project or each session', (t) => {
  const world = createWorld(t);
  world.store.addSession('big', [spent('12-03', 6)], { title: 'Rewrite it all' });
  world.store.addSession('small', [spent('12-03', 3)], { working_directory: '/work/web' });
  world.store.addSession('unseen', [spent('12-03', 50)], { hidden: 1 });
  const run = (...flags) => world.run('budget', ...DECEMBER, ...flags);
  assert.equal(run('--acu', '9').status, 0);
  assert.equal(run('--acu', '9', '--include-hidden').status, 3);
  assert.equal(run('--acu', '5', '--project', 'web').status, 0);
  assert.equal(run('--acu', '7', '--per-session').status, 0);
  assertHas(JSON.parse(run('--usd', '17', '--rate', '2', '--json').stdout), { over: true });

  const { status, stdout } = run('--acu', '5', '--per-session');
  assert.equal(status, 3);
  assert.match(stdout, /big +Rewrite it all +OVER +6\.00 ACUs +-1\.00 ACUs\nsmall +within/);
  assertFits(stdout);
});

test('a dollar budget says what is estimated, and what it cannot price', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [spent('12-03', 1), call({ model: 'swe-2-high', input: 1e6, output: 0 }), call()]);
  const { status, stdout, stderr } = world.run('budget', '--usd', '10', '--rate', '2', ...DECEMBER);
  assert.equal(status, 0);
  assert.match(stdout, /incomplete +~\$5\.00 +~\$5\.00/);
  assert.match(prose(stdout), /add a cost of \$2\.00 and an estimate of ~\$3\.00.*2026-11-21.*Not priced: test-model/);
  assert.match(stderr, /warning: 1 of 3 calls cannot be priced/);
  assert.equal(world.run('budget', '--usd', '10', '--rate', '2', '--strict', ...DECEMBER).status, 1);
});

test('a budget that can count no call is unknown, and not unused', async (t) => {
  const { budgets, diagnostics } = (await ledgerOf(t, { s: [call({ time: on('12-03') })] })).budget({ acu: 5, ...AT });
  assertHas(budgets[0], { used: null, left: null, projected: null, unmeasuredCalls: 1 });
  assertHas(diagnostics[0], { severity: 'warning', code: 'incomplete-budget' });
});

test('with no limit given, every standing budget is checked', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [spent('12-03', 6)]);
  assert.equal(world.run('budget').status, 2);
  world.configure({
    budgets: [
      { tokens: 500, since: '2026-12-01' },
      { name: 'API', acu: 5, project: 'api', until: '2026-12-31' },
    ],
  });
  const { status, stdout } = world.run('budget');
  assert.equal(status, 3);
  assert.match(
    stdout,
    /^500 tokens, from 2026-12-01\n.*within.*API: 5\.00 ACUs for project api, until 2026-12-31\n.*OVER/s,
  );
  assert.equal(world.run('budget', '--acu', '7', ...DECEMBER).status, 0);

  world.configure({ budgets: [{ acu: 'five' }] });
  assert.ok(world.run('budget').stderr.includes(`${world.configPath}: devin.budgets[0].acu`));
});

test('the projection is labelled as one', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [spent('12-03', 6)]);
  const { stdout } = world.run('budget', '--acu', '100', '--since', '2020-01-01', '--until', '2999-12-31');
  assert.match(prose(stdout), /Projected.*projection is not a fact.*at the pace so far/);
});

test('a budget for a project that no call has does not pass quietly', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [spent('12-03', 15)]);
  const result = world.run('budget', '--acu', '1', '--project', 'mispelt', '--strict', ...DECEMBER);
  assert.equal(result.status, 1);
  assert.match(result.stderr, /warning: No call has the project "mispelt"/);
});
