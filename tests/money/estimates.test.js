import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { assertFits, column, ledgerOf, prose } from './support.js';

const MILLIONS = { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 };

test('each kind of token has its own list price', async (t) => {
  const tokens = { input: 1e6, output: 1e5, cacheRead: 1e4, cacheWrite: 1e3 };
  const ledger = await ledgerOf(t, { s: [call({ model: 'claude-sonnet-5-5-medium', ...tokens })] });
  const { totals, pricing } = ledger.report();
  assertHas(totals, { estimatedUsd: 3.0035, costUsd: null, unpricedCalls: 0 });
  assertHas(pricing, { listPricesDate: '2026-11-21', estimatedCalls: 1, assumedCacheWriteModels: [] });
});

test('a call with ACUs is never estimated, with or without a rate', async (t) => {
  const ledger = await ledgerOf(t, { s: [call({ model: 'swe-2-high', acu: 2 }), call({ model: 'swe-2-high' })] });
  assertHas(ledger.report().totals, { costUsd: null, estimatedUsd: 0.00045, unpricedCalls: 1 });
  assertHas(ledger.report({ acuUsdRate: 3 }).totals, { costUsd: 6, estimatedUsd: 0.00045, unpricedCalls: 0 });
});

test('an id is never matched by its start, or in another case', async (t) => {
  const models = ['swe-2-2', 'swe-2-high-turbo', 'SWE-2-HIGH'];
  const { totals, pricing } = (await ledgerOf(t, { s: models.map((model) => call({ model })) })).report();
  assertHas(totals, { estimatedUsd: null, unpricedCalls: 3 });
  assert.deepEqual(
    pricing.unpricedModels.map(({ model }) => model),
    models.toSorted(),
  );
});

test('a missing cache-write price is the input price, and any other leaves the call unpriced', async (t) => {
  const made = [call({ model: 'swe-2-high', ...MILLIONS }), call({ model: 'swe-1-6-slow' })];
  const { totals, pricing } = (await ledgerOf(t, { s: made })).report();
  assertHas(totals, { estimatedUsd: 21.3, unpricedCalls: 1 });
  assert.deepEqual(pricing.assumedCacheWriteModels, ['swe-2-high']);
  assert.deepEqual(pricing.unpricedModels, [{ model: 'swe-1-6-slow', calls: 1, missing: ['output'] }]);
});

test('a call with only credits is unpriced, and not free', async (t) => {
  const ledger = await ledgerOf(t, { s: [call({ model: 'swe-2-high', input: 0, output: 0, credits: 5 })] });
  assertHas(ledger.report().totals, { credits: 5, estimatedUsd: null, unpricedCalls: 1 });
});

test("the user's prices replace all of a model's list prices, and may be 0", async (t) => {
  const prices = { 'swe-2-high': { input: 1, output: 1 }, 'swe-2-max': { input: 0, output: 0 } };
  const made = [
    call({ model: 'swe-2-high' }),
    call({ model: 'swe-2-high', cacheRead: 5 }),
    call({ model: 'swe-2-max' }),
  ];
  const { rows, pricing } = (await ledgerOf(t, { s: made }, { prices })).report({ by: 'model' });
  assert.deepEqual(column(rows, 'estimatedUsd'), { 'swe-2-high': 0.00011, 'swe-2-max': 0 });
  assertHas(pricing, { ownPricedModels: ['swe-2-high', 'swe-2-max'], listPricedModels: [] });
  assert.deepEqual(pricing.unpricedModels[0].missing, ['cacheRead']);
});

test('every table marks the estimate, dates it, names what is unpriced, and fits 80 columns', (t) => {
  const world = createWorld(t);
  const big = { input: 9e8, output: 9e8, cacheRead: 9e9, cacheWrite: 9e8, tools: ['exec'] };
  const made = [
    call({ model: 'swe-2-high', ...big }),
    call({ acu: 12345, credits: 7, ...big }),
    call({ model: 'novel' }),
  ];
  world.store.addSession('a-session-with-a-rather-long-id', made, { title: 'A title that goes on for a good while' });
  for (const command of ['daily', 'cycles', 'sessions', 'projects', 'models', 'people', 'tools', 'calls']) {
    const { stdout } = world.run(command, '--rate', '2.25');
    assertFits(stdout);
    assert.match(stdout, /Estimate\n.*~\$21,600\.00\n/s, command);
    assert.match(stdout, /estimate, not a bill.* list prices of 2026-11-21\.\nNot priced: novel \(1 call\)/);
  }
  const details = prose(world.run('doctor').stdout);
  assert.match(details, /estimate, not a bill.* second-hand list prices of 2026-11-21/);
  assert.match(details, /input price.* swe-2-high\. Not priced: novel \(1 call\).*import-prices.*devin\.prices/);
});

test('with no rate, a small estimate does not outrank ACUs', async (t) => {
  const sessions = { dear: [call({ acu: 500 })], cheap: [call({ model: 'm', output: 77 })] };
  const ledger = await ledgerOf(t, sessions, { prices: { m: { input: 1, output: 1, cacheRead: 1 } } });
  const order = (options) => ledger.report({ by: 'session', ...options }).rows.map(({ key }) => key);
  assert.deepEqual(order(), ['dear', 'cheap']);
  assert.deepEqual(order({ acuUsdRate: 1e-9 }), ['cheap', 'dear']);
});
