import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { ledgerOf } from './support.js';

const BAD_SETTINGS = [
  ['rates', { rates: 3 }],
  ['rates[0]', { rates: [{ from: '2026-12-01', rate: 3 }] }],
  ['rates[0].from', { rates: [{ from: '2026-02-30', acuUsdRate: 3 }] }],
  ['rates[0].acuUsdRate', { rates: [{ from: '2026-12-01', acuUsdRate: '3' }] }],
  ['rates[1].from', { rates: [1, 2].map((acuUsdRate) => ({ from: '2026-12-01', acuUsdRate })) }],
  ['cycleStartDay', { cycleStartDay: 32 }],
  ['cycleStartDay', { cycleStartDay: 1.5 }],
  ['prices', { prices: [] }],
  ['prices.m', { prices: { m: 3 } }],
  ['prices.m.input', { prices: { m: { input: -1 } } }],
  ['prices.m.output', { prices: { m: { output: '1' } } }],
  ['prices.m.cache_read', { prices: { m: { cache_read: 1 } } }],
  ['budgets', { budgets: { acu: 1 } }],
  ['budgets[0]', { budgets: [{ acu: 1, usd: 1 }] }],
  ['budgets[0]', { budgets: [{ usd: 0 }] }],
  ['budgets[0]', { budgets: [{ usd: 1, since: 'soon' }] }],
  ['budgets[1].period', { budgets: [{ acu: 1 }, { acu: 1, period: 'year' }] }],
  ['budget', { budget: [] }],
];

const variant = (model_uid, cost_summary) => ({ model_uid, label: model_uid, cost_summary });
const MODEL_LIST = {
  families: [
    { variants: [variant('new.1', '$0.5 / 1M Input · $0.2 / 1M Cached input · $2.5 / 1M Output')] },
    { variants: [variant('old', '$1 / MTok In · $4 / MTok Out'), { model_uid: 'gratis', cost_tier: 'Free' }] },
    { variants: [variant('fusion', '$5 / 1M Input · $25 / 1M Output · $4 / 1M Sidekick input · Sidekick: Free')] },
  ],
};

test('a bad value in the library is an error that names its key, and changes nothing', async (t) => {
  const ledger = await ledgerOf(t, {}, { acuUsdRate: 2 });
  for (const [key, settings] of BAD_SETTINGS) {
    const namesKey = ({ code, message }) => code === 'invalid-option' && message.split(/:? /)[0] === `devin.${key}`;
    assert.throws(() => ledger.configure(settings), namesKey, key);
  }
  assert.equal(ledger.settings().acuUsdRate, 2);
});

test('the settings in force can be given to another ledger', async (t) => {
  const settings = {
    acuUsdRate: 2.25,
    rates: [{ from: '2026-12-01', acuUsdRate: 3 }],
    cycleStartDay: 15,
    prices: {
      m: { input: 0.075 },
      n: {
        tiers: [{ above: 1000, input: 2 }],
        changes: [{ from: '2026-12-01', input: 1, tiers: [{ above: 5, output: 3 }] }],
      },
    },
    budgets: [{ usd: 5, period: 'week', enforce: true }],
  };
  assert.deepEqual((await ledgerOf(t, {}, settings)).settings(), settings);
  const blank = (await ledgerOf(t, {})).settings();
  assert.deepEqual((await ledgerOf(t, {}, blank)).settings(), blank);
});

test('a bad value in the file names the file and the key, and costs only what rests on it', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [call({ acu: 1 }), call({ model: 'swe-2-high' })]);
  const totalsWith = (settings, key) => {
    world.configure({ acuUsdRate: 2, ...settings });
    const { status, stdout, stderr } = world.run('--json');
    assert.equal(status, 0);
    assert.ok(stderr.includes(`${world.configPath}: devin.${key} `), stderr);
    return JSON.parse(stdout).totals;
  };
  assertHas(totalsWith({ cycleStartDay: 0 }, 'cycleStartDay'), { costUsd: 2, estimatedUsd: 0.00045 });
  const badPrice = { prices: { 'swe-2-high': { input: 'cheap' } } };
  assertHas(totalsWith(badPrice, 'prices.swe-2-high.input'), { costUsd: 2, estimatedUsd: null });
  const badRate = { rates: [{ from: '2026-01-01', acuUsdRate: -3 }] };
  assertHas(totalsWith(badRate, 'rates[0].acuUsdRate'), { costUsd: null, estimatedUsd: 0.00045 });
  assert.equal(world.run('--rate', '2', '--strict').status, 0);
});

test('config set saves each setting, and refuses a bad one', (t) => {
  const world = createWorld(t);
  assert.equal(world.run('config', 'set', 'cycleStartDay', '15').status, 0);
  assert.equal(world.run('config', 'set', 'prices.gpt-5.5', '{"input": 1}').status, 0);
  assert.equal(world.run('config', 'set', 'prices.other', '{"input": 2}').status, 0);
  assert.equal(world.run('config', 'unset', 'prices.other').status, 0);
  assert.equal(world.run('config', 'set', 'budgets', '[{"acu": -1}]').status, 2);
  const saved = { cycleStartDay: 15, prices: { 'gpt-5.5': { input: 1 } } };
  assert.deepEqual(JSON.parse(readFileSync(world.configPath, 'utf8')), { devin: saved });
});

test('import-prices reads each wording of the model list, and keeps the other settings', (t) => {
  const world = createWorld(t);
  world.configure({ acuUsdRate: 2, prices: { mine: { input: 9 }, old: { input: 7, cacheWrite: 1.25 } } });
  const asPowerShellWritesIt = Buffer.from(`\ufeff${JSON.stringify(MODEL_LIST)}`, 'utf16le');
  const { status, stderr } = world.run('config', 'import-prices', world.write('models.json', asPowerShellWritesIt));
  assert.equal(status, 0, stderr);
  assert.match(stderr, /prices of 3 models.*no price for gratis/s);
  assertHas(JSON.parse(world.run('config', 'get').stdout), {
    acuUsdRate: 2,
    prices: {
      mine: { input: 9 },
      'new.1': { input: 0.5, output: 2.5, cacheRead: 0.2 },
      old: { input: 1, output: 4, cacheWrite: 1.25 },
      fusion: { input: 5, output: 25 },
    },
  });
  world.store.addSession('s', [call({ model: 'new.1', input: 1e6, output: 1e6 })]);
  assert.equal(world.json().totals.estimatedUsd, 3);
});

test('import-prices saves nothing from a file that is missing, foreign or without prices', (t) => {
  const world = createWorld(t);
  assert.equal(world.run('config', 'import-prices', 'missing.json').status, 2);
  for (const content of ['plain text', { families: [{ variants: [variant('m', '1 credit')] }] }]) {
    const { status, stderr } = world.run('config', 'import-prices', world.write('models.json', content));
    assert.equal(status, 1);
    assert.match(stderr, /models\.json .*devin models list --format json/);
  }
  assert.equal(existsSync(world.configPath), false);
});

test('a setting outside the devin object draws a warning', (t) => {
  const world = createWorld(t);
  world.write('.config/devin-ledger/config.json', { acuUsdRate: 2, theme: 'dark' });
  world.write('.config/codeburn/config.json', { budgets: [] });
  const { diagnostics } = world.json();
  assert.equal(diagnostics.length, 1);
  assert.match(diagnostics[0].path, /devin-ledger.config\.json$/);
  assert.match(diagnostics[0].message, /^acuUsdRate .*"devin"/);
});
