// What findings cost, on sessions whose prices make the dollars plain: 10 for a million fresh tokens, and 1 from the cache.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { assertHas } from '../support/world.js';
import { Script, sumOf, text, tool } from './script.js';

const PRICES = {
  'test-model': { input: 10, output: 50, cacheRead: 1 },
  other: { input: 10, output: 50, cacheRead: 1 },
};

/** Its calls record no ACUs, so each costs what its tokens do. */
class QuotaScript extends Script {
  reply(tools, fields) {
    return super.reply(tools, { acu: 0, ...fields });
  }
}

async function explain(t, script, settings = { prices: PRICES }) {
  const ledger = await createLedger();
  t.after(() => ledger.dispose());
  ledger.configure(settings);
  ledger.addSessionRows([{ id: script.id, main_chain_id: script.tip * 2 }]);
  ledger.addMessageRows(script.rows);
  return ledger.explain(script.id, { messageRows: script.rows, textLimit: 0 });
}

const kinds = ({ findings }) => findings.map(({ kind, cause }) => cause ?? kind);
const assertNear = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

function missAndResult(script) {
  script.prompt(text(48_000)).work(1).wait(900).dropCache();
  return script.reply([tool('exec', 10_000)]).work(20);
}

test('a cache miss outranks a result with more tokens and fewer dollars', async (t) => {
  const explanation = await explain(t, missAndResult(new QuotaScript()));
  const [miss, result] = explanation.findings;
  assertHas(miss, { kind: 'cache-miss', tokens: 60_000, usd: 0.6, acu: null });
  // It is sent afresh once, and read from the cache 19 times.
  assertHas(result, { kind: 'large-tool-result', tokens: 200_000, usd: 0.29 });
  assertNear(miss.costShare, 0.6 / explanation.totals.estimatedUsd);
  assertNear(sumOf(explanation.turns, 'costShare'), 1);
});

test('with no money, findings go by tokens, and their dollars are unknown', async (t) => {
  const explanation = await explain(t, missAndResult(new QuotaScript()), {});
  assert.deepEqual(kinds(explanation), ['large-tool-result', 'idle']);
  for (const finding of explanation.findings) assertHas(finding, { usd: null, acu: null, costShare: null });
  assertHas(explanation.turns[0], { costShare: null, share: 1 });
});

test("a call's ACUs are divided by its model's prices, or by the default ratios, with a rate or without", async (t) => {
  const script = new Script().reply([tool('exec', 10_000)], { acu: 1 });
  script.reply([], { input: 10_100, cacheRead: 12_000, output: 1000, acu: 3 });

  const dearOutput = { 'test-model': { input: 10, output: 200, cacheRead: 1 } };
  for (const [settings, part] of [
    [{ prices: dearOutput }, 100_000 / (101_000 + 12_000 + 200_000)],
    [{}, 10_000 / (10_100 + 1200 + 5000)],
  ]) {
    const [unrated] = (await explain(t, script, settings)).findings;
    const [rated] = (await explain(t, script, { ...settings, acuUsdRate: 2 })).findings;
    assertNear(unrated.acu, 3 * part);
    assertNear(rated.usd, 6 * part);
    assert.equal(unrated.usd, null);
    for (const { costShare } of [rated, unrated]) assertNear(costShare, (3 * part) / 4);
  }
});

test('misses of one cause are one finding, which points at the costliest', async (t) => {
  const script = new QuotaScript().prompt().work(1);
  for (const minutes of [10, 90, 20, 30, 40, 50])
    script
      .wait(minutes * 60 - 5)
      .dropCache()
      .work(2);
  const explanation = await explain(t, Object.assign(script, { model: 'other' }).dropCache().work(1));
  assert.deepEqual(kinds(explanation), ['idle', 'model-switch']);
  const [{ occurrences, ...idle }] = explanation.findings;
  assertHas(idle, { calls: 6, call: 11, idleSeconds: 50 * 60, tokens: sumOf(occurrences, 'tokens') });
  assert.deepEqual(
    occurrences.map(({ call }) => call),
    [11, 9, 7, 5, 3, 1],
  );
  assertNear(idle.usd, idle.tokens / 100_000);
  assertNear(sumOf(occurrences, 'usd'), idle.usd);
  assert.match(idle.message, /^After 6 pauses of up to 90 minutes, about [\d,]+ tokens/);
});

test("a tool's large results, reverted branches and compactions are one finding each", async (t) => {
  const script = new QuotaScript().prompt();
  for (const tokens of [9000, 20_000]) {
    script.reply([tool('exec', tokens), tool('read', 8500)]).work(1);
    script.aside(() => script.prompt().work(1));
    script.compact().work(1);
  }
  const { findings } = await explain(t, script);
  assert.deepEqual(
    findings.map(({ kind, cause, tool, occurrences }) => [tool ?? cause ?? kind, occurrences.length]).sort(),
    [
      ['compaction', 2],
      ['compactor', 2],
      ['exec', 2],
      ['read', 2],
      ['reverted', 2],
    ],
  );
  const exec = findings.find(({ tool }) => tool === 'exec');
  assertHas(exec, { call: 5, toolCall: 0, tokens: 2 * 29_000 });
  assert.match(exec.message, /^2 large results of exec .* 29,000 tokens in all/);
});

test('a result repeated eight times is counted in each call that sends it, and in one finding only', async (t) => {
  const [script, run] = [new QuotaScript().prompt(), tool('exec', 9000)];
  for (let time = 0; time < 9; time++) script.reply([run]);
  const [repeated, first, ...others] = (await explain(t, script.reply())).findings;
  // The repeats are sent 8 + 7 + ... + 1 times, of which 8 are afresh.
  assertHas(repeated, { kind: 'repeated-call', call: 1, tokens: 36 * 9000, usd: 0.972, calls: 8 });
  assert.match(repeated.message, /8 more times .* 72,000 tokens .* 8 later calls/);
  assertHas(first, { kind: 'large-tool-result', call: 0, tokens: 9 * 9000 });
  assert.deepEqual(others, []);
});

test("a result that missed the cache is the miss's to pay for", async (t) => {
  const script = new QuotaScript().reply([tool('exec', 10_000)]).work(1);
  const [miss, result] = (await explain(t, script.wait(900).dropCache().work(2))).findings;
  assertHas(miss, { kind: 'cache-miss', tokens: 22_100 });
  assertHas(result, { tokens: 20_000, usd: 0.11, calls: 3 });
});

test('a session that simply grew has a finding, unless it stayed near the limit or a result explains it', async (t) => {
  const grown = (calls) => {
    const script = new QuotaScript();
    for (let call = 0; call < calls; call++) script.reply([tool('read', 4900)]);
    return script;
  };
  const { findings, calls } = await explain(t, grown(72));
  const long = calls.filter(({ contextTokens }) => contextTokens > 100_000);
  const tokens = sumOf(long, 'contextTokens') - long.length * 100_000;
  assert.equal(findings.length, 1);
  assertHas(findings[0], { kind: 'long-context', call: long[0].index, calls: long.length, tokens, usd: tokens / 1e6 });
  assert.match(findings[0].message, /grew to 367,000 tokens/);
  assert.deepEqual(kinds(await explain(t, grown(21))), []);
  assert.deepEqual(
    kinds(
      await explain(
        t,
        grown(2)
          .reply([tool('exec', 200_000)])
          .work(9),
      ),
    ),
    ['large-tool-result'],
  );
});
