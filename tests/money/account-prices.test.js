// How the prices that Devin caches reach each host. tests/core has the rules.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite } from '../runner/support.js';
import { ACCOUNT_PRICES_PATH, accountPrices } from '../support/account-prices.js';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { assertFits, ledgerOf, prose } from './support.js';

const million = (model = 'swe-2-high') => call({ model, input: 1e6, output: 0 });
const at = (Input, fetchedAt) => accountPrices({ 'swe-2-high': { Input } }, fetchedAt);

test('a report uses the prices that Devin fetched last, and gives their date', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [million(), million('swe-1-7'), million('mine')]);
  world.configure({ prices: { mine: { input: 10 } } });
  const path = world.write(ACCOUNT_PRICES_PATH, at(0.75));
  world.write('.cache/devin/cli/model_configs_v6.ffff.bin', at(2, '2026-11-01T12:00:00Z'));
  world.write('.cache/devin/cli/user_status.0a1b.bin', 'not read');
  const { totals, pricing, diagnostics } = world.json();
  assert.deepEqual([totals.estimatedUsd, pricing.accountPricesPath, diagnostics], [11.25, path, []]);
  const { stdout } = world.run();
  assertFits(stdout);
  assert.match(stdout, /^~ is an estimate, not a bill, at account prices of 2026-12-19 and others\.$/m);
  assert.match(prose(world.run('doctor').stdout), /fetched them on 2026-12-19, for swe-2-high.*model_configs_v5/);

  world.env.XDG_CACHE_HOME = join(world.home, 'elsewhere');
  assertHas(world.json().pricing, { accountPricesDate: null, accountPricedModels: [] });
  world.write('elsewhere/devin/cli/model_configs_v5.0a1b.bin', at(1));
  assert.equal(world.json().totals.estimatedUsd, 11.5);
});

test('a file that is cut off or cannot be read is named, and the list is used', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [million()]);
  const cut = world.write(ACCOUNT_PRICES_PATH, at(0.75).slice(0, -9));
  const folder = join(world.write('.cache/devin/cli/model_configs_v5.ffff.bin/inside', ''), '..');
  const { totals, diagnostics } = world.json();
  assert.equal(totals.estimatedUsd, 3);
  assert.deepEqual(
    diagnostics.map(({ code, path }) => [code, path]),
    [cut, folder].map((path) => ['bad-account-prices', path]),
  );
  assertHas(world.run('config', 'get'), { status: 0, stderr: '' });
});

test('the library takes the file as bytes, and keeps its prices when the settings are replaced', async (t) => {
  const ledger = await ledgerOf(t, { s: [million()] });
  assert.equal(ledger.addAccountPrices('prices.bin', '{}'), false);
  assert.equal(ledger.addAccountPrices('prices.bin', Buffer.from(at(0.75))), true);
  ledger.configure({ acuUsdRate: 2 });
  const { totals, diagnostics } = ledger.report();
  assert.deepEqual([totals.estimatedUsd, diagnostics], [0.75, []]);
});

test('the MCP server uses them', async (t) => {
  const site = createSite(t);
  site.store.addSession('s', [million()]);
  site.write(ACCOUNT_PRICES_PATH, at(0.75));
  const { client } = await site.serve();
  const { totals, pricing } = (await client.callTool({ name: 'devin_usage', arguments: {} })).structuredContent;
  assert.deepEqual([totals.estimatedUsd, pricing.accountPricedModels], [0.75, ['swe-2-high']]);
});
