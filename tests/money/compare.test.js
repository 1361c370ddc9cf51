import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { assertFits, exportOf, ledgerOf, on, prose } from './support.js';

const AT = { now: on('12-16'), timezone: 'UTC' };
const spent = (day, acu, fields) => call({ time: on(day), acu, ...fields });

test('the ranges are whole periods, or as given', async (t) => {
  const ledger = await ledgerOf(t, {}, { cycleStartDay: 20 });
  const cases = [
    [{}, '12-01 12-31 11-01 11-30'],
    [{ period: 'day' }, '12-16 12-16 12-15 12-15'],
    [{ period: 'week' }, '12-14 12-20 12-07 12-13'],
    [{ period: 'cycle' }, '11-20 12-19 10-20 11-19'],
    [{ toDate: true }, '12-01 12-31 11-01 11-16'],
    [{ since: '2026-11-01', until: '2026-11-30' }, '11-01 11-30 10-01 10-31'],
    [{ since: '2026-12-10' }, '12-10 12-16 12-03 12-09'],
    [{ period: 'week', previousSince: '2026-01-05', previousUntil: '2026-01-11' }, '12-14 12-20 01-05 01-11'],
  ];
  for (const [options, expected] of cases) {
    const { current, previous } = ledger.compare({ ...options, ...AT });
    assert.equal(
      [current.since, current.until, previous.since, previous.until].join(' ').replaceAll('2026-', ''),
      expected,
    );
  }
  for (const options of [{ until: '2026-12-01' }, { previousSince: '2026-12-01' }, { periods: 'day' }]) {
    assert.throws(() => ledger.compare(options), { code: 'invalid-option' });
  }
});

test('every breakdown adds up to the whole change, with the biggest movers first', async (t) => {
  const sessions = Array.from({ length: 14 }, (_, index) => [
    `s${index}`,
    [spent(index % 2 ? '11-10' : '12-10', index + 1, { model: `m${index % 3}` }), spent('12-11', 0, { model: 'mine' })],
  ]);
  const settings = { acuUsdRate: 2, prices: { mine: { input: 2500, output: 25_000 } } };
  const comparison = (await ledgerOf(t, Object.fromEntries(sessions), settings)).compare(AT);
  assertHas(comparison.change, { calls: 14, acu: -7, costUsd: -14, estimatedUsd: 7, credits: null });
  assert.deepEqual(comparison.measured, { previous: 112, current: 105, change: -7 });
  for (const rows of ['projects', 'models', 'people', 'sessions'].map((by) => comparison[by])) {
    for (const [key, whole] of Object.entries(comparison.change)) {
      assert.equal(
        rows.reduce((sum, row) => sum + row.change[key], 0),
        whole ?? 0,
        key,
      );
    }
  }
  const keys = comparison.sessions.map(({ key }) => key);
  assert.deepEqual([...keys.slice(0, 2), keys.length, keys.at(-1)], ['s13', 's12', 11, '(others)']);
});

test('it ranks by dollars if it can, then by ACUs, then by tokens', async (t) => {
  const ledger = await ledgerOf(t, { s: [spent('11-10', 1), spent('12-10', 0, { model: 'novel' })] });
  assert.equal(ledger.compare({ ...AT, acuUsdRate: 2 }).measure, 'usd');
  assert.equal(ledger.compare(AT).measure, 'acu');
  assert.equal(ledger.compare({ ...AT, model: 'novel' }).measure, 'tokens');
});

test('a dearer rate is told from more use', async (t) => {
  const settings = { acuUsdRate: 2, rates: [{ from: '2026-12-01', acuUsdRate: 3 }] };
  const comparison = (await ledgerOf(t, { s: [spent('11-10', 3), spent('12-10', 5)] }, settings)).compare(AT);
  assert.deepEqual([comparison.change.costUsd, comparison.rateEffectUsd], [9, 5]);
});

test('the command shows who and what moved it', (t) => {
  const world = createWorld(t);
  const bobs = world.storeAt('bob/cli');
  bobs.addSession('old', [spent('10-10', 4)], { working_directory: '/src/web' });
  world.store.addSession(
    'new',
    [spent('11-10', 10), spent('11-10', 0, { model: 'swe-2-high', input: 1e6, output: 0 })],
    { title: 'Rewrite it all' },
  );
  const paths = [exportOf(world, bobs, 'Bob', 'bob.json'), world.store.path];
  const { stdout } = world.run('compare', ...paths, '--since', '2026-11-01', '--until', '2026-11-30', '--rate', '2');
  assertFits(stdout);
  assert.match(stdout, /Cost +\$8\.00 +\$20\.00 +\+\$12\.00 +\+150%/);
  assert.match(stdout, /web +\$8\.00 +\$0\.00 +-\$8\.00.*Bob +\$8\.00.*new +Rewrite it all +\$0\.00 +~\$23\.00/s);
  assert.match(prose(stdout), /add cost and estimate together.*list prices of 2026-11-21/);
});
