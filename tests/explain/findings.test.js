// Each cause is planted, in each store that can show it, and must be found with the right figures and nothing else.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertHas } from '../support/world.js';
import { explained, FORESTS, Script, STORES, SUMMARY, sumOf, text, tool, writeTranscript } from './script.js';

const kinds = ({ findings }) => findings.map(({ kind }) => kind);
const ofKind = ({ findings }, kind) => findings.filter((finding) => finding.kind === kind);
const chains = ({ calls }) => calls.map(({ chain }) => chain);
const started = () => new Script().prompt().work(2);

function only({ findings }) {
  assert.equal(findings.length, 1, JSON.stringify(findings, null, 2));
  return findings[0];
}

for (const [name, write] of Object.entries(STORES)) {
  describe(`from ${name}`, () => {
    test('a healthy session has no findings', async (t) => {
      const status = tool('exec', 20);
      const script = started()
        .reply([status])
        .reply([tool('read', 5000)])
        .reply([status])
        .reply();
      // A pause that the cache outlives costs nothing.
      script.wait(3600).prompt().work(30).reply();
      const explanation = await explained(t, script, write);
      assert.deepEqual(explanation.findings, []);
      assert.deepEqual(new Set(chains(explanation)), new Set(['main']));
    });

    test('a large result costs its size in each later call', async (t) => {
      const script = started()
        .reply([tool('grep', 100), tool('exec', 30_000)])
        .work(3)
        .prompt()
        .work(2);
      const explanation = await explained(t, script, write);
      const expected = { kind: 'large-tool-result', call: 2, toolCall: 1, tool: 'exec', tokens: 150_000, calls: 5 };
      assertHas(only(explanation), { ...expected, attributed: true, share: 150_000 / explanation.totals.totalTokens });
      assert.match(only(explanation).message, /exec .* about 30,000 tokens.* 5 later calls\.$/);
    });

    test('a long paste is not blamed on the tool before it', async (t) => {
      const explanation = await explained(t, started().prompt(text(40_000)).work(3), write);
      assert.deepEqual(explanation.findings, []);
      assert.equal(explanation.calls[1].toolCalls[0].resultTokens, 200);
    });

    test('a cache miss names the pause before it', async (t) => {
      const explanation = await explained(
        t,
        started()
          .wait(47 * 60 - 5)
          .dropCache()
          .prompt()
          .work(2),
        write,
      );
      const tokens = explanation.calls[1].contextTokens;
      assertHas(only(explanation), { kind: 'cache-miss', call: 2, cause: 'idle', idleSeconds: 47 * 60, tokens });
      assert.match(only(explanation).message, /^After 47 minutes idle/);
    });

    test('a cache miss names the model switch before it', async (t) => {
      const script = started().dropCache();
      script.model = 'other-model';
      const finding = only(await explained(t, script.work(2), write));
      assertHas(finding, { kind: 'cache-miss', call: 2, cause: 'model-switch' });
      assert.match(finding.message, /from test-model to other-model/);
    });

    test('a repeated call costs its repeated results in each later call, whatever the order of its arguments', async (t) => {
      const run = tool('exec', 1500, { arguments: { command: 'make', folder: 'a' } });
      const script = started().reply([run]).work(1).reply([run]);
      script.reply([{ ...run, arguments: { folder: 'a', command: 'make' } }]);
      script
        .reply([{ ...run, result: text(1500) }])
        .reply([{ ...run, arguments: { command: 'make all' } }])
        .reply();
      const expected = { kind: 'repeated-call', call: 4, toolCall: 0, tool: 'exec', tokens: 7 * 1500, calls: 4 };
      assertHas(only(await explained(t, script, write)), expected);
    });
  });
}

for (const [name, write] of Object.entries(FORESTS)) {
  describe(`off the main chain of ${name}`, () => {
    test('a reverted branch', async (t) => {
      const script = started();
      script.aside(() => script.prompt('Rewrite it.').work(3));
      const explanation = await explained(t, script.prompt().work(1), write);
      assert.deepEqual(chains(explanation), ['main', 'main', 'reverted', 'reverted', 'reverted', 'main']);
      const tokens = sumOf(explanation.calls.slice(2, 5));
      assertHas(only(explanation), {
        kind: 'off-chain',
        cause: 'reverted',
        call: 2,
        calls: 3,
        tokens,
        attributed: false,
      });
      assertHas(explanation.turns[1], { prompt: 'Rewrite it.', onMainChain: false, totalTokens: tokens });
    });

    test('a subagent, whose usage goes to the turn that started it', async (t) => {
      const script = started();
      const extensions = () => ({
        'subagent/chain_node_id': script.separately(3) * 2,
        'subagent/profile_name': 'scout',
      });
      const explanation = await explained(t, script.reply([tool('run_subagent', 50, { extensions })]).reply(), write);
      assert.deepEqual(chains(explanation), ['main', 'main', 'main', 'subagent', 'subagent', 'subagent', 'main']);
      assertHas(only(explanation), { cause: 'subagent', call: 3, tokens: sumOf(explanation.calls.slice(3, 6)) });
      assert.match(only(explanation).message, /scout/);
      assert.equal(explanation.turns.length, 1);
      assertHas(explanation.calls[3].preceding.at(-1), { role: 'user', text: 'Look around.' });
    });

    test('a tree that nothing leads to is not given a name', async (t) => {
      const script = started();
      script.separately(2);
      const explanation = await explained(t, script.work(1), write);
      assertHas(only(explanation), { kind: 'off-chain', cause: null, calls: 2 });
    });

    test('a compaction ends what a large result costs, and what led to it is not off the chain', async (t) => {
      const run = tool('exec', 1500);
      const script = started()
        .reply([tool('exec', 30_000), run])
        .work(2)
        .compact()
        .reply([run])
        .work(3);
      const explanation = await explained(t, script, write);
      assert.deepEqual(chains(explanation), [...Array(5).fill('compacted'), 'compactor', ...Array(4).fill('main')]);
      assert.deepEqual(kinds(explanation), ['large-tool-result', 'off-chain', 'compaction']);
      const [large, compactor, compaction] = explanation.findings;
      assertHas(large, { tokens: 60_000, calls: 2 });
      assertHas(compactor, { cause: 'compactor', call: 5, tokens: explanation.calls[5].totalTokens });
      assertHas(compaction, { call: 6, tokens: explanation.calls[6].inputTokens });
      assert.doesNotMatch(compaction.message, /missing/);
      assert.equal(explanation.turns.length, 1);
    });

    test('a revert just before a compaction is still a revert', async (t) => {
      const script = started();
      script.aside(() => script.prompt().work(1));
      const explanation = await explained(t, script.compact().work(1).compact().work(1), write);
      const expected = ['compacted', 'compacted', 'reverted', 'compactor', 'compacted', 'compactor', 'main'];
      assert.deepEqual(chains(explanation), expected);
    });

    test('a session that ends with a compaction', async (t) => {
      assert.deepEqual(chains(await explained(t, started().compact(), write)), ['compacted', 'compacted', 'compactor']);
    });

    test('copies under a new root are the same messages', async (t) => {
      const script = started()
        .reply([tool('exec', 10_000)])
        .work(1);
      const { context, cached, mainChain } = script;
      Object.assign(script.newRoot().copy(mainChain.slice(1)), { context, cached });
      const explanation = await explained(t, script.work(2), write);
      assertHas(only(explanation), { kind: 'large-tool-result', tokens: 30_000 });
      assert.equal(explanation.turns.length, 1);
    });

    test('keep-alive calls are one finding, and their turns are automatic', async (t) => {
      const script = started();
      const ping = () => script.say('user', 'ping', { is_user_input: null, telemetry: { source: 'cache_keepalive' } });
      for (const _ of [1, 2]) script.aside(() => ping().reply());
      const explanation = await explained(t, script.prompt().reply(), write);
      assertHas(only(explanation), { cause: 'keep-alive', calls: 2 });
      assert.deepEqual(
        explanation.turns.map(({ automatic }) => automatic),
        [false, true, true, false],
      );
    });
  });
}

test('a persistent subagent is known from subagent_heads', async (t) => {
  const script = started();
  const head = script.separately(2) * 2;
  const explanation = await explained(t, script.work(1), (store) => {
    FORESTS['the database'](store, script);
    store.database.exec('CREATE TABLE subagent_heads (session_id, agent_id, chain_node_id INTEGER, updated_at)');
    store.database.prepare("INSERT INTO subagent_heads VALUES (?, 'sidekick', ?, 0)").run(script.id, head);
  });
  assertHas(only(explanation), { cause: 'subagent', calls: 2 });
});

test("a summary's own word on what it stands for is believed", async (t) => {
  const script = started();
  const last = script.tip * 2;
  script.aside(() => script.prompt().work(1));
  script.newRoot().say('system', 'In short: tests fail.').nodes.at(-1).metadata = { summarized_from: last };
  assert.deepEqual(chains(await explained(t, script.work(1))), ['compacted', 'compacted', 'reverted', 'main']);
});

test('with only a transcript, a compaction says that earlier calls are missing', async (t) => {
  const finding = only(await explained(t, started().work(5).compact().work(2), writeTranscript));
  assertHas(finding, { kind: 'compaction', call: 0 });
  assert.match(finding.message, /earlier calls are missing/);
});

test('steps that are carried over a compaction are from before it', async (t) => {
  const script = started().prompt(text(50_000)).work(2);
  const carried = script.mainChain.slice(-4);
  const explanation = await explained(t, script.compact().copy(carried).work(2), writeTranscript);
  assertHas(only(explanation), { kind: 'compaction', call: 2 });
  assert.equal(explanation.calls[2].preceding[0].text, SUMMARY);
});

test('a context that collapses is taken for a compaction, though nothing marks it', async (t) => {
  const script = started()
    .reply([tool('exec', 50_000)])
    .work(2);
  Object.assign(script, { context: 14_000, cached: 0 });
  const explanation = await explained(t, script.work(3), writeTranscript);
  assert.deepEqual(kinds(explanation), ['large-tool-result', 'compaction']);
  assert.equal(explanation.findings[0].tokens, 100_000);
});

test("a sidekick's steps in a transcript have a context of their own", async (t) => {
  const script = started().prompt(text(50_000)).work(1);
  const { context, cached } = script;
  Object.assign(script, { context: 9000, cached: 0, model: 'small-model' }).work(2);
  const document = Object.assign(script, { context, cached, model: 'test-model' }).work(1).transcript();
  for (const { extra } of document.steps) Object.assign(extra ?? {}, { sidekick_model: 'small-model' });
  const explanation = await explained(t, script, (store) => store.writeTranscript(document));
  assertHas(only(explanation), { cause: 'subagent', call: 3, calls: 2 });
});

test('context that is written to the cache again is a miss too', async (t) => {
  const script = started().wait(600);
  const explanation = await explained(t, script.reply([], { input: 3, cacheRead: 0, cacheWrite: script.context - 3 }));
  assertHas(only(explanation), { kind: 'cache-miss', tokens: explanation.calls[1].contextTokens });
});

test('misses in a row that have no cause are one finding', async (t) => {
  const script = started();
  for (const _ of [1, 2, 3]) script.dropCache().work(1);
  const explanation = await explained(t, script.work(1));
  const tokens = sumOf(explanation.calls.slice(1, 4), 'contextTokens');
  assertHas(only(explanation), { kind: 'cache-miss', cause: null, call: 2, calls: 3, tokens });
});

test('a session that records no cache counts is not said to miss the cache at every call', async (t) => {
  const script = new Script().prompt();
  for (const _ of [1, 2, 3]) script.work(1).dropCache();
  assert.deepEqual(kinds(await explained(t, script)), []);
});

test('a model that counts the same context higher does not make a result large', async (t) => {
  const script = started().prompt(text(80_000)).work(1).dropCache();
  Object.assign(script, { model: 'other-model', context: Math.round(script.context * 1.3) });
  assert.deepEqual(ofKind(await explained(t, script.work(3)), 'large-tool-result'), []);
});

test('the result of a reply that has no usage is not blamed on the tool before it', async (t) => {
  const script = started().reply([tool('exec', 30_000)], { input: 0, cacheRead: 0, output: 0, acu: undefined });
  const explanation = await explained(t, script.work(2), writeTranscript);
  assert.deepEqual(ofKind(explanation, 'large-tool-result'), []);
});

test('exports from before and after a compaction make one conversation', async (t) => {
  const script = started()
    .reply([tool('exec', 30_000)])
    .work(2);
  const explanation = await explained(t, script, (store) => {
    store.writeTranscript(script.transcript(), 'first-run.json');
    store.writeTranscript(script.compact().prompt().work(2).transcript(), 'second-run.json');
  });
  assert.deepEqual(chains(explanation), [...Array(5).fill('compacted'), 'main', 'main']);
  assert.deepEqual(kinds(explanation), ['large-tool-result', 'compaction']);
  assert.deepEqual(
    explanation.turns.map(({ calls }) => calls),
    [5, 2],
  );
});
