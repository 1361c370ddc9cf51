import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { column, ledgerOf, on, prose } from './support.js';

const RATES = [
  { from: '2026-12-15', acuUsdRate: 4 },
  { from: '2026-12-01', acuUsdRate: 3 },
];
const oneAcuOn = (...days) => days.map((day) => call({ acu: 1, time: on(day) }));

test('each call has the rate of its day, and acuUsdRate before the first', async (t) => {
  const ledger = await ledgerOf(
    t,
    { s: oneAcuOn('11-30', '12-01', '12-14', '12-15') },
    { acuUsdRate: 2, rates: RATES },
  );
  const { rows, totals } = ledger.report({ timezone: 'UTC' });
  assert.deepEqual(
    rows.map((row) => row.costUsd),
    [2, 3, 3, 4],
  );
  assert.equal(totals.costUsd, 12);
  assert.equal(ledger.report({ acuUsdRate: 10 }).totals.costUsd, 40);
});

test("the day is that of the report's zone", async (t) => {
  const made = [call({ acu: 1, time: '2026-11-30T23:30:00Z' })];
  const ledger = await ledgerOf(t, { s: made }, { acuUsdRate: 2, rates: RATES });
  assert.equal(ledger.report({ timezone: 'UTC' }).totals.costUsd, 2);
  assert.equal(ledger.report({ timezone: 'Europe/Berlin' }).totals.costUsd, 3);
});

test('a call before every rate, or with no day, is unpriced', async (t) => {
  const made = [...oneAcuOn('11-30', '12-01'), call({ acu: 1, time: undefined })];
  const { totals, pricing } = (await ledgerOf(t, { s: made }, { rates: RATES })).report({ timezone: 'UTC' });
  assertHas(totals, { acu: 3, costUsd: 3, unpricedCalls: 2 });
  assert.equal(pricing.unratedCalls, 2);
});

test("a cycle starts on its day, or on a short month's last", async (t) => {
  const ledger = await ledgerOf(t, { s: oneAcuOn('01-14', '01-31', '02-27', '02-28', '03-30', '03-31') });
  const cycles = (cycleStartDay) => {
    ledger.configure({ cycleStartDay });
    return ledger.report({ by: 'cycle', timezone: 'UTC' }).rows.map(({ label, calls }) => `${label} ${calls}`);
  };
  assert.deepEqual(cycles(31), [
    '2025-12-31..2026-01-30 1',
    '2026-01-31..2026-02-27 2',
    '2026-02-28..2026-03-30 2',
    '2026-03-31..2026-04-29 1',
  ]);
  assert.deepEqual(cycles(15).slice(0, 2), ['2025-12-15..2026-01-14 1', '2026-01-15..2026-02-14 1']);
  assert.equal(cycles(undefined)[0], '2026-01-01..2026-01-31 2');
});

test('the command line takes rates and the cycle from the config, and names the rates', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', oneAcuOn('11-30', '12-09', '12-10'));
  world.configure({ rates: RATES, cycleStartDay: 10 });
  world.write('.config/codeburn/config.json', { devin: { acuUsdRate: 2 } });
  assert.deepEqual(column(world.json('cycles').rows, 'costUsd'), { '2026-11-10': 5, '2026-12-10': 3 });
  assert.match(prose(world.run().stdout), /at \$2, then \$3 from 2026-12-01, then \$4 from 2026-12-15\./);
});
