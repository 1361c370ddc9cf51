import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { codesOf, createSite, eventually, isGone, script } from '../runner/support.js';
import { assertHas, ROOT } from '../support/world.js';

const EXAMPLE_AGENT = join(ROOT, 'node_modules', 'acp1', 'dist', 'examples', 'agent.js');
const PATIENT = { initialize_timeout_ms: 120_000, session_new_timeout_ms: 120_000 };

const settingsWith = (acp = {}, devin = {}) => ({
  acp: { enabled: true, ...PATIENT, ...acp, providers: { devin: { enabled: true, runtime_enabled: true, ...devin } } },
});
const acp = (prompt, more) => ({
  transport: 'acp',
  prompt: typeof prompt === 'string' ? prompt : script(prompt),
  ...more,
});
const faults = (fields) => ({ STAND_IN_ACP: JSON.stringify(fields) });

test('ACP is closed unless all three switches are on', async (t) => {
  const site = createSite(t);
  const closed = [
    [{}, /\[acp\] enabled, .*devin\] enabled, .*runtime_enabled/],
    [settingsWith({ enabled: false }), /toml: \[acp\] enabled\./],
    [settingsWith({}, { enabled: false }), /toml: \[acp.providers.devin\] enabled\./],
    [settingsWith({}, { runtime_enabled: false }), /toml: \[acp.providers.devin\] runtime_enabled\./],
  ];
  for (const [settings, pattern] of closed) {
    site.setUp(settings);
    await (await site.embed()).refused(acp('Go'), pattern);
  }
  assert.deepEqual(site.runs(), []);
});

test('the parameters of the CLI are refused, all named at once', async (t) => {
  const site = createSite(t, { settings: settingsWith() });
  const server = await site.embed();
  const switches = [
    'sandbox',
    'resumeLatest',
    'createNewSession',
    'worktree',
    'forceRefresh',
    'optimizePrompt',
    'optimizeResponse',
  ];
  const each = (value) => Object.fromEntries(switches.map((name) => [name, value]));
  const refused = {
    ...each(true),
    ...{ permissionMode: 'auto', promptFile: 'a', config: 'a', agentConfig: 'a', workingDir: 'a', providerFlags: {} },
    ...{ exportSession: false, respectWorkspaceTrust: false, compressResponse: false, idleTimeoutMs: 30_000 },
    ...{ approvalPolicy: 'strict', approvalStrategy: 'mcp_managed' },
  };
  const { response } = await server.refused(acp('Go', refused), /does not take/);
  for (const name of Object.keys(refused)) assert.match(response, new RegExp(`\\b${name}\\b`));
  assert.deepEqual(site.runs(), []);
  await server.ask(acp('Go', { ...each(false), approvalStrategy: 'legacy', correlationId: 'mine' }));
});

test('a turn, then another without the replayed history, under an id of our own', async (t) => {
  const site = createSite(t, { settings: settingsWith(), env: { SYNC_DEADLINE_MS: '1' } });
  const server = await site.embed(faults({ outlivesInput: true }));
  const first = await server.ask(acp('One', { model: 'opus', agentType: 'review' }));
  const { sessionId } = first;
  assert.match(sessionId, /^gw-/);
  assertHas(first, {
    response: `[gateway] transport=acp session=${sessionId}\nYou said: One`,
    resumable: true,
    usage: null,
  });
  assert.deepEqual(site.runs()[0].args, ['acp', '--agent-type', 'review', '--model', 'opus']);
  const methods = site.logged('method').map(({ method }) => method);
  assert.deepEqual(methods, ['initialize', 'session/new', 'session/set_config_option', 'session/prompt']);
  assert.ok(isGone(site.runs()[0].pid));

  const restarted = await site.embed();
  for (const model of ['opus', 'swe-slow']) {
    const { response } = await restarted.ask(acp('Two', { sessionId, model }));
    assert.equal(response, `[gateway] transport=acp session=${sessionId}\nYou said: Two`);
  }
  assert.deepEqual(
    site.logged('turn').map(({ model }) => model),
    ['claude-opus-4-6', 'claude-opus-4-6', 'swe-slow'],
  );
  await server.refused(acp('Go', { sessionId, model: 'other' }), /one of these models: swe-slow/);

  const native = (await server.json('session_get', { sessionId })).session.metadata.acp.sessionId;
  await server.refused(acp('Go', { sessionId: native }), /must be the gw- id/);
  await server.refused({ prompt: 'Go', sessionId }, /gw- sessionId/);
  const { gatewaySessionId } = await server.json('devin_request_async', { prompt: script({ until: 'never' }) });
  for (const other of [gatewaySessionId, 'gw-unknown'])
    await server.refused(acp('Go', { sessionId: other }), /not found/);
});

test('permissions follow the settings, by the kind of the earlier tool call, and are only ever for once', async (t) => {
  const site = createSite(t);
  const kinds = ['read', 'search', 'think', 'edit', 'delete', 'move', 'execute'];
  const neverGranted = [
    { kind: 'fetch' },
    { kind: 'switch_mode' },
    {},
    { kind: 'read', options: ['plan_bypass', 'allow_session', 'reject_once'] },
  ];
  const disguised = [
    { kind: 'execute', asked: { kind: 'read' } },
    { kind: 'read', asked: { _meta: { 'cognition.ai/editableCommand': 'rm -r .' } } },
  ];
  const permissions = [...kinds.map((kind) => ({ kind })), ...disguised, ...neverGranted];
  const cases = [
    [{}, 'ask', 'yyynnnnnnnnnn'],
    [{ allow_write_host_services: true }, 'accept-edits', 'yyyyyynnnnnnn'],
    [{ allow_terminal_host_services: true }, 'ask', 'yyynnnyyynnnn'],
  ];
  for (const [settings, mode, granted] of cases) {
    site.setUp(settingsWith(settings));
    const requests = ['fs/read_text_file', 'fs/write_text_file', 'terminal/create', '_cognition.ai/unknown'];
    const answer = await (await site.embed()).ask(acp({ permissions, requests }));
    const answers = site
      .logged('permission')
      .slice(-permissions.length)
      .map(({ permission }) => permission);
    assert.deepEqual(
      answers,
      [...granted].map((letter) => (letter === 'y' ? 'allow_once' : 'reject_once')),
    );
    assert.deepEqual(
      site
        .logged('refused')
        .slice(-4)
        .map(({ refused }) => refused),
      Array(4).fill(-32601),
    );
    assert.deepEqual([site.logged('turn').at(-1).mode, codesOf(answer)], [mode, ['tool_call_rejected']]);
    assert.match(answer.response, /^.*\n\[gateway\] warning: Tool calls denied.*A fetch call/);
  }
});

test('no prompt goes to a session that is not in a safe mode, and a turn that leaves it is stopped', async (t) => {
  const site = createSite(t, { settings: settingsWith() });
  const unknown = { method: 'session/set_config_option', error: { code: -32601, message: 'Method not found' } };
  for (const fault of [{ keepsMode: true }, { modes: ['accept-edits', 'bypass'] }, { fail: unknown }]) {
    await (await site.embed(faults(fault))).refused(acp('Go'), /could not be put in the mode ask/);
  }
  assert.deepEqual(site.logged('turn'), []);
  const server = await site.embed();
  const announce = (currentValue, fields) => {
    const option = { id: 'mode', name: 'Mode', type: 'select', currentValue, options: [], ...fields };
    return { send: [[null, { sessionUpdate: 'config_option_update', configOptions: [option] }]] };
  };
  for (const [turn, mode] of [
    [{ switchTo: 'bypass' }, 'bypass'],
    [announce('bypass'), 'bypass'],
    [announce('unheard-of', { id: 'approvals', category: 'mode' }), 'unheard-of'],
  ]) {
    await server.refused(acp({ ...turn, until: 'never' }), new RegExp(`switching to the mode "${mode}"`));
  }
  await server.ask(acp({ send: [...announce('plan').send, ...announce('bypass', { id: 'model' }).send] }));
});

test("the answer has only the agent's own messages, a blank line apart", async (t) => {
  const server = await createSite(t, { settings: settingsWith() }).embed();
  const chunk = (text, more) => ({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text }, ...more });
  const tool = (toolCallId, sessionUpdate = 'tool_call') => ({ sessionUpdate, toolCallId, title: 'Read' });
  const subagent = { _meta: { 'cognition.ai/subagent_context': { parentAgentId: 'a' } } };
  const thought = chunk('Hm.', { sessionUpdate: 'agent_thought_chunk' });
  const updates = [
    ...[chunk('I will '), chunk('Of a subagent.', subagent), { ...tool('sub'), ...subagent }, chunk('look.')],
    ...[tool('a'), chunk('Found'), tool('a', 'tool_call_update'), chunk(' it.\n')],
    ...[thought, chunk('One', { messageId: '1' }), thought, chunk(' message.', { messageId: '1' })],
    chunk('Another.', { messageId: '2' }),
  ];
  const send = [['other', chunk('Of another session.')], ...updates.map((update) => [null, update])];
  const { response } = await server.ask(acp({ send, say: '' }));
  assert.equal(response.replace(/^\[gateway\].*\n/gm, ''), 'I will look.\n\nFound it.\n\nOne message.\n\nAnother.');
});

test('a denial is cancelled only if the agent offers no way to reject the one call', async (t) => {
  const site = createSite(t, { settings: settingsWith() });
  const permissions = [{ kind: 'edit', options: ['allow_once'] }, { kind: 'edit' }];
  await (await site.embed()).ask(acp({ permissions }));
  assert.deepEqual(
    site.logged('permission').map(({ permission }) => permission),
    ['cancelled', 'reject_once'],
  );
});

test("usage is the whole turn's", async (t) => {
  const site = createSite(t, { settings: settingsWith() });
  site.configure({ acuUsdRate: 2 });
  const server = await site.embed();
  const last = { inputTokens: 700, outputTokens: 45, cachedReadTokens: 600 };
  const earlier = { inputTokens: 500, outputTokens: 5 };
  const usageOf = async (turn, more) => (await server.ask(acp({ usage: last, ...turn }, more))).usage;

  const totals = { agent_messages: 3, input_tokens: 650, output_tokens: 213, cached_input_tokens: 1200 };
  const whole = await usageOf({ updates: [{ ...last, totalAcuCost: 1 }], totals, acuCost: 1.5 });
  assertHas(whole, {
    calls: 3,
    inputTokens: 650,
    outputTokens: 213,
    cacheReadTokens: 1200,
    totalTokens: 2063,
    acu: 1.5,
    costUsd: 3,
  });
  const updates = [{ ...earlier, subagent_context: {} }, earlier, { ...last, totalAcuCost: 0 }];
  assertHas(await usageOf({ updates }), {
    calls: 2,
    inputTokens: 600,
    outputTokens: 50,
    cacheReadTokens: 600,
    acu: null,
  });
  assertHas(await usageOf({}), { calls: 1, inputTokens: 100, outputTokens: 45 });

  const { sessionId, usage } = await server.ask(acp({ updates: [{ ...last, totalAcuCost: 0.1 }] }));
  assert.equal(usage.acu, 0.1);
  assertHas(await usageOf({ updates: [{ ...earlier, totalAcuCost: 0.3 }] }, { sessionId }), {
    calls: 1,
    outputTokens: 5,
    acu: 0.2,
  });
});

test('an empty or unfinished turn has a warning line', async (t) => {
  const server = await createSite(t, { settings: settingsWith() }).embed();
  const { response } = await server.ask(acp({ say: '', stopReason: 'max_tokens' }));
  assert.match(response, /^.*\n\[gateway\] warning: .*max_tokens.*\n\[gateway\] warning: .*empty/);
});

test('every wait has a deadline, and leaves no process', async (t) => {
  const site = createSite(t);
  const waits = {
    initialize: 'initialize_timeout_ms',
    'session/new': 'session_new_timeout_ms',
    'session/prompt': 'prompt_timeout_ms',
  };
  for (const [hang, setting] of Object.entries(waits)) {
    site.setUp(settingsWith({ [setting]: 300 }));
    const failure = await (await site.embed(faults({ hang }))).refused(
      acp('Go'),
      new RegExp(`${hang} in 300 ms.*${setting}`),
    );
    assertHas(failure, { errorCategory: 'timeout', exitCode: 124 });
  }
  assert.equal(site.logged('method').at(-1).method, 'session/cancel');
  await eventually(() => site.runs().every(({ pid }) => isGone(pid)));
});

test('what the agent sends while it is being stopped is kept', async (t) => {
  const site = createSite(t, { settings: settingsWith({ prompt_timeout_ms: 300 }) });
  // Each letter is a message, so the agent is gone long before the last is handled.
  const lastWords = 'Half done.'.repeat(1000);
  const server = await site.embed(faults({ hang: 'session/prompt', lastWords }));
  const { jobId } = await server.refused(acp('Go'), /timed out/);
  assert.equal((await server.json('llm_job_result', { jobId })).result.stdout, lastWords);
});

test('failures of the agent are explained', async (t) => {
  const site = createSite(t, { settings: settingsWith() });
  const fail = { method: 'session/new', error: { code: -32000, message: 'ACP host has not authenticated' } };
  const loggedOut = await site.embed(faults({ fail }));
  assertHas(await loggedOut.refused(acp('Go'), /devin auth login/), { errorCategory: 'auth_error' });
  assert.equal((await loggedOut.json('session_list')).total, 0);

  const server = await site.embed();
  const { sessionId, ...crash } = await server.refused(acp({ exit: 9, grandchild: true }), /exit code 9/);
  assertHas(crash, { exitCode: 9, errorCategory: 'cli_error' });
  assert.ok(isGone(site.logged('grandchild')[0].grandchild));
  await server.refused(acp('Go', { sessionId }), /no such session/);
  await (await site.embed({ PATH: site.folder('empty') })).refused(acp('Go'), /"devin" was not found/);
});

test('the official example agent is denied its edit, unless writing is allowed', async (t) => {
  const site = createSite(t);
  const servers = [];
  for (const allow_write_host_services of [false, true]) {
    site.setUp(settingsWith({ allow_write_host_services }, { command: process.execPath, args: [EXAMPLE_AGENT] }));
    servers.push(await site.embed());
  }
  const [denied, allowed] = await Promise.all(servers.map((server) => server.ask(acp('Go'))));
  assert.match(
    denied.response,
    /denied: 1 \(Modifying critical configuration file\).*skip the configuration update\.$/s,
  );
  assert.match(allowed.response, /changes have been applied\.$/);
  await servers[0].refused(acp('More', { sessionId: denied.sessionId }), /cannot resume/);
});
