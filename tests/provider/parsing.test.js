import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { call, NOON, stepV14, stepV17, transcript, userStep } from '../support/records.js';
import { seconds } from '../support/store.js';
import { assertHas } from '../support/world.js';
import { createProviderWorld, paidStep, pluck } from './support.js';

test('a step of either dialect is a call with every field', async (t) => {
  const { store, parse } = createProviderWorld(t);
  store.addSession('a');
  const made = call({
    acu: 0.5,
    input: 3,
    output: 40,
    cacheRead: 900,
    cacheWrite: 50,
    tools: ['read', 'exec', 'read'],
  });
  for (const step of [stepV14(made), stepV17(made)]) {
    const path = store.writeTranscript(transcript('a', [userStep('Fix it.'), step]), 'any-name.json');
    assert.deepEqual(await parse(path), [
      {
        provider: 'devin',
        model: 'test-model',
        inputTokens: 3,
        outputTokens: 40,
        cacheCreationInputTokens: 50,
        cacheReadInputTokens: 900,
        cachedInputTokens: 900,
        reasoningTokens: 0,
        webSearchRequests: 0,
        costUSD: 1.125,
        tools: ['read', 'exec', 'read'],
        bashCommands: [],
        timestamp: NOON,
        speed: 'standard',
        deduplicationKey: 'devin:a:2',
        userMessage: 'Fix it.',
        sessionId: 'a',
        project: 'api',
        projectPath: '/work/api',
      },
    ]);
  }
});

test('a step that says nothing else has the last of every fallback', async (t) => {
  const [parsed] = await createProviderWorld(t).parseSteps([paidStep()]);
  assertHas(parsed, { model: 'devin', timestamp: '', userMessage: '', tools: [], inputTokens: 0, outputTokens: 0 });
  assertHas(parsed, { sessionId: 'a', project: 'of-the-source', projectPath: undefined });
});

test('ACUs are per step, and a step with only tokens costs 0', async (t) => {
  const steps = [2, 0.5, undefined, 0].map((acu) => stepV14(call({ acu, model: 'claude-sonnet-4-6' })));
  assert.deepEqual(pluck(await createProviderWorld(t).parseSteps(steps), 'costUSD'), [4.5, 1.125, 0, 0]);
});

test("a call is a step that is not the user's, and has positive ACUs or tokens", async (t) => {
  const only = (metadata) => ({ metadata });
  const counts = ['input_tokens', 'output_tokens', 'cache_creation_tokens', 'cache_read_tokens'];
  const kept = [
    ...counts.map((count) => only({ metrics: { [count]: 1 } })),
    ...[false, null, 1, 'true'].map((flag) => paidStep({ is_user_input: flag })),
  ];
  const skipped = [
    ...[paidStep({ is_user_input: true }), paidStep({}, { source: 'user' })],
    ...[only({ committed_acu_cost: 0, metrics: { input_tokens: 0 } }), only({ committed_acu_cost: -1 })],
    ...[only({ committed_credit_cost: 5 }), only(null), {}, null, 'text'],
  ];
  const { parseSteps } = createProviderWorld(t);
  assert.equal((await parseSteps([...skipped, ...kept])).length, kept.length);
  assert.deepEqual(await parseSteps(skipped), []);
});

test('any schema_version will do, but a file must be an object with steps[]', async (t) => {
  const { parse, parseSteps, write, home } = createProviderWorld(t);
  assert.equal((await parseSteps([paidStep()], { schema_version: 'Other-v9', agent: 7 })).length, 1);
  const steps = JSON.stringify([paidStep(), paidStep()]);
  const cut = `{"steps":${steps}`;
  for (const text of ['', 'text', 'null', steps, '{}', '{"steps":{}}', '{"steps":null}', cut, `${cut}}}`]) {
    assert.deepEqual(await parse(write('bad.json', text)), [], text);
  }
  assert.deepEqual([await parse(join(home, 'vanished.json')), await parse(home)], [[], []]);
});

test('the model is the first of six, and is the raw id', async (t) => {
  const { store, parseSteps } = createProviderWorld(t);
  const steps = [
    paidStep({ generation_model: 'MODEL_SWE_1_5' }, { extra: { generation_model: 'swe-2' }, model_name: 'Step' }),
    paidStep({ generation_model: '' }, { extra: { generation_model: 'swe-2' }, model_name: 'Step' }),
    paidStep({}, { model_name: 'Step' }),
    paidStep(),
  ];
  const models = async (fields) => pluck(await parseSteps(steps, fields), 'model');
  assert.equal((await models()).at(-1), 'devin');
  store.addSession('a', [], { model: 'of-the-row' });
  assert.equal((await models()).at(-1), 'of-the-row');
  assert.deepEqual(await models({ agent: { model_name: 'Agent' } }), ['MODEL_SWE_1_5', 'swe-2', 'Step', 'Agent']);
});

test("a step's own time is passed through as it is written, if it is a string", async (t) => {
  const { store, parseSteps } = createProviderWorld(t);
  store.addSession('a');
  const [offset, nanoseconds] = ['2027-01-15T10:00:00+02:00', '2027-01-15T08:00:01.123456789Z'];
  const steps = [
    paidStep({ created_at: offset }, { timestamp: nanoseconds }),
    paidStep({}, { timestamp: nanoseconds }),
    paidStep({ created_at: '1800000000' }),
    paidStep({ created_at: 1_800_000_000 }),
  ];
  assert.deepEqual(pluck(await parseSteps(steps), 'timestamp'), [offset, nanoseconds, '1800000000', NOON]);
});

test('else it is last_activity_at, then created_at: seconds below ten billion, else milliseconds', async (t) => {
  const { store, parseSteps } = createProviderWorld(t);
  for (const [id, [lastActivity, created, expected]] of Object.entries([
    [seconds(NOON) + 1, 5, '2026-12-20T12:00:01.000Z'],
    [Date.parse(NOON) + 7, 5, '2026-12-20T12:00:00.007Z'],
    [9_999_999_999, 5, '2286-11-20T17:46:39.000Z'],
    [10_000_000_000, 5, '1970-04-26T17:46:40.000Z'],
    [null, seconds(NOON), NOON],
    [null, null, ''],
  ])) {
    store.addSession(id, [], { last_activity_at: lastActivity, created_at: created });
    assert.deepEqual(pluck(await parseSteps([paidStep()], { session_id: id }), 'timestamp'), [expected]);
  }
});

test('the session_id, and not the file name, joins a transcript to its row', async (t) => {
  const { store, parseSteps } = createProviderWorld(t);
  store.addSession('a', [], { working_directory: '/work/by-name' });
  store.addSession("it's", [], { working_directory: '', title: 'By id' });
  assertHas((await parseSteps([paidStep()], { session_id: "it's" }))[0], { project: 'By id', projectPath: undefined });
  assertHas((await parseSteps([paidStep()]))[0], { project: 'by-name', projectPath: '/work/by-name' });
});

test('a key is devin:<session>:<step_id>, with the position from 1 for want of an id', async (t) => {
  const steps = [{}, ...[0, 's1', undefined, 17].map((id) => paidStep({}, { step_id: id }))];
  const parsed = await createProviderWorld(t).parseSteps(steps, { session_id: 'x' });
  assert.deepEqual(pluck(parsed, 'deduplicationKey'), ['devin:x:0', 'devin:x:s1', 'devin:x:4', 'devin:x:17']);
});

test('keys are checked against seenKeys and added to it, and request ids play no part', async (t) => {
  const { store, parse } = createProviderWorld(t);
  const step = (id, acu) => paidStep({ request_id: 'same', committed_acu_cost: acu }, { step_id: id });
  const steps = [step(1, 1), step(2, 2), step(2, 100), step(3, 4), step(4, 0)];
  const seenKeys = new Set(['devin:a:1']);
  const costs = async (id, name) =>
    pluck(await parse(store.writeTranscript(transcript(id, steps), name), seenKeys), 'costUSD');
  assert.deepEqual(await costs('a'), [4.5, 9]);
  assert.deepEqual([...seenKeys], ['devin:a:1', 'devin:a:2', 'devin:a:3']);
  assert.deepEqual(await costs('a', 'copy.json'), []);
  assert.deepEqual(await costs('b'), [2.25, 4.5, 9]);
});

test("the user's message is the latest before the call, whole", async (t) => {
  const long = 'Long, with "quotes" and é.\n'.repeat(500);
  const parts = [{ type: 'text', text: 'See' }, { type: 'image' }, { type: 'text', text: 'this.' }];
  const steps = [
    paidStep(),
    ...[userStep('Earlier.'), { message: long, metadata: { is_user_input: true } }],
    ...[paidStep({}, { message: 'A reply.' }), { source: 'system', message: 'Rules.' }, paidStep()],
    ...[userStep(parts), paidStep(), userStep('Too late.')],
  ];
  assert.deepEqual(pluck(await createProviderWorld(t).parseSteps(steps), 'userMessage'), [
    '',
    long,
    long,
    'See\nthis.',
  ]);
});

test('odd text, and a byte-order mark, cost no call', async (t) => {
  const { parse, write } = createProviderWorld(t);
  const steps = [userStep('Half \ud83d'), paidStep({}, { message: { odd: ['\udc00'] }, tool_calls: null })];
  const [parsed] = await parse(write('a.json', `\ufeff${JSON.stringify({ steps })}`));
  assert.match(parsed.userMessage, /^Half \ufffd+$/);
});
