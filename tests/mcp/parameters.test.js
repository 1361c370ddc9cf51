import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { codesOf, createSite, script } from '../runner/support.js';
import { assertHas } from '../support/world.js';

const PARAMETERS = `agentConfig agentType approvalPolicy approvalStrategy compressResponse config correlationId
  createNewSession exportSession forceRefresh idleTimeoutMs maxAcu maxTokens maxUsd model optimizePrompt optimizeResponse permissionMode prompt
  promptFile providerFlags respectWorkspaceTrust resumeLatest sandbox sessionId transport workingDir workspace
  worktree`.split(/\s+/);

test('devin_request is destructive, and has 29 optional parameters with two defaults', async (t) => {
  const { tools } = await (await createSite(t).embed()).client.listTools();
  const { annotations, inputSchema } = tools.find(({ name }) => name === 'devin_request');
  assertHas(annotations, { destructiveHint: true, openWorldHint: true, readOnlyHint: false, idempotentHint: false });
  assert.deepEqual(Object.keys(inputSchema.properties).sort(), PARAMETERS);
  assert.equal(inputSchema.required, undefined);
  const defaults = Object.entries(inputSchema.properties).flatMap(([name, p]) =>
    'default' in p ? [[name, p.default]] : [],
  );
  assert.deepEqual(Object.fromEntries(defaults), { transport: 'cli', approvalStrategy: 'legacy' });
  assertHas(inputSchema.properties.idleTimeoutMs, { type: 'integer', minimum: 30_000, maximum: 3_600_000 });

  const { properties } = tools.find(({ name }) => name === 'devin_request_async').inputSchema;
  assert.deepEqual(
    PARAMETERS.filter((name) => !(name in properties)),
    ['agentType', 'optimizeResponse', 'transport'],
  );
});

for (const [version, extra] of [
  ['older', []],
  ['current', ['--process-model', 'in-process']],
]) {
  test(`a plain request works with the ${version} Devin, in an empty directory that is then deleted`, async (t) => {
    const site = createSite(t, { env: { STAND_IN_VERSION: version } });
    const result = await (await site.serve()).call('devin_request', { prompt: '  Hello  ' });
    const answer = result.structuredContent;
    assert.deepEqual(result.content[0], { type: 'text', text: 'You said: Hello' });
    assertHas(answer, { model: 'default', cli: 'devin', exitCode: 0, retryCount: 0, resumable: true });
    assert.deepEqual(
      answer.warnings.map(({ code }) => code),
      ['empty_directory'],
    );
    assertHas(answer.usage, { calls: 1, inputTokens: 100, outputTokens: 10 });
    assertHas(result, { sessionId: answer.sessionId, gatewaySessionId: answer.gatewaySessionId, resumable: true });
    assert.match(answer.sessionId, /^brave-/);
    assert.match(answer.correlationId, /^[0-9a-f-]{36}$/);

    const [{ args, cwd, files, stdin }] = site.runs();
    const trust = ['--respect-workspace-trust', 'false'];
    assert.deepEqual(args, ['-p', '--export', answer.exportPath, ...trust, ...extra, '--', 'Hello']);
    assert.deepEqual([files, stdin, existsSync(cwd), cwd.startsWith(site.home)], [[], '', false, false]);
    assert.equal(dirname(answer.exportPath), site.exports);
    for (const name of readdirSync(site.exports)) assert.equal(statSync(join(site.exports, name)).mode & 0o777, 0o600);
    assert.equal(statSync(site.exports).mode & 0o777, 0o700);
  });
}

test('a help that timed out is asked for again', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const devin = join(site.home, 'bin', 'devin');
  const program = readFileSync(devin, 'utf8');
  site.write(devin, program.replace('\n', '\n[ "$1" = --help ] && exec sleep 600\n'));
  t.mock.method(AbortSignal, 'timeout', () => AbortSignal.abort(), { times: 1 });
  await server.ask({ prompt: 'One' });
  site.write(devin, program);
  await server.ask({ prompt: 'Two' });
  assert.deepEqual(
    site.runs().map(({ args }) => args.includes('--process-model')),
    [false, true],
  );
});

test('each parameter becomes its flag', async (t) => {
  const site = createSite(t, { env: { STAND_IN_VERSION: 'older' } });
  const server = await site.embed();
  const argsOf = async (request) => {
    await server.ask({ prompt: 'Go', workingDir: site.project, exportSession: false, forceRefresh: true, ...request });
    return site.runs().at(-1).args.slice(1, -2);
  };
  const { sessionId } = await server.ask({ prompt: 'Start', workingDir: site.project });
  const everything = {
    model: ' opus ',
    permissionMode: 'smart',
    config: 'devin.json',
    sandbox: true,
    exportSession: 'out.json',
    respectWorkspaceTrust: true,
    agentConfig: 'agent.yaml',
    sessionId,
    resumeLatest: true,
  };
  const flags = `--model opus --permission-mode smart --config devin.json --sandbox --export out.json
    --respect-workspace-trust true --agent-config agent.yaml --resume ${sessionId}`;
  assert.deepEqual(await argsOf(everything), flags.split(/\s+/));
  assert.deepEqual(await argsOf({ resumeLatest: true, exportSession: true }), ['--export', '--continue']);
  assert.deepEqual(await argsOf({ respectWorkspaceTrust: false }), ['--respect-workspace-trust', 'false']);
  const withoutEffect = { sandbox: false, worktree: false, agentType: 'review', approvalPolicy: 'strict' };
  assert.deepEqual(await argsOf({ ...withoutEffect, model: 'latest', approvalStrategy: 'legacy' }), []);
  assert.deepEqual(await argsOf({ sessionId, resumeLatest: true, createNewSession: true }), []);
  assert.equal(site.runs().at(-1).cwd, site.project);
  assert.equal((await server.ask({ prompt: 'Go', correlationId: 'mine' })).correlationId, 'mine');
});

test('a prompt is never read by a shell or as a flag, and a large or joined one goes in a private file', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const hostile = '--sandbox $(touch made) `touch made`; echo "*" > made';
  await server.ask({ prompt: hostile, workingDir: site.project });
  assert.deepEqual(site.runs()[0].args.slice(-2), ['--', hostile]);
  assert.deepEqual(readdirSync(site.project), []);

  site.write(join(site.project, 'brief.md'), 'The brief.\n');
  const large = '語'.repeat(100_000);
  for (const [request, prompt] of [
    [{ prompt: large }, large],
    [{ prompt: 'Do it.', promptFile: 'brief.md' }, 'The brief.\n\nDo it.'],
  ]) {
    await server.ask({ ...request, workingDir: site.project });
    const { args, ...run } = site.runs().at(-1);
    assertHas(run, { prompt, promptMode: 0o600 });
    assert.ok(!args.includes('--') && !existsSync(args[args.indexOf('--prompt-file') + 1]));
  }
});

test("in a temporary directory, relative paths are the server's", async (t) => {
  const site = createSite(t);
  site.write('brief.md', 'The brief.');
  const { exportPath } = await (await site.embed()).ask({
    prompt: 'Go',
    promptFile: 'brief.md',
    exportSession: 'out.json',
  });
  assert.ok(exportPath === join(site.home, 'out.json') && existsSync(exportPath));
});

test('a temporary directory is not made inside a repository', async (t) => {
  const site = createSite(t);
  const TMPDIR = site.repository('repository');
  await (await site.embed({ TMPDIR })).ask({ prompt: 'Go' });
  assert.ok(!site.runs()[0].cwd.startsWith(TMPDIR));
});

test('providerFlags are passed verbatim, in order, before the prompt', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const providerFlags = { '--verbosity': '2', '--cloud': true, '--off': false, '--rules': ['b', 'a c'], '-n': 3 };
  const request = { prompt: 'Go', workingDir: site.project, exportSession: false };
  const failure = await server.refused(
    { ...request, providerFlags },
    /rejected a flag.*unexpected argument '--rules'/s,
  );
  assertHas(failure, { exitCode: 2, errorCategory: 'cli_error', errorReason: 'rejected-flag' });
  assert.deepEqual(site.runs()[0].args, [
    '-p',
    '--verbosity',
    '2',
    '--cloud',
    '--rules',
    'b',
    '--rules',
    'a c',
    '-n',
    '3',
    '--',
    'Go',
  ]);

  const own = { '--model': 'opus', '--process-model': 'daemon', '--export': 'out.json' };
  const { usage } = await server.ask({ ...request, providerFlags: own });
  assert.deepEqual(site.runs()[1].args.slice(1, -2), Object.entries(own).flat());
  assert.equal(usage.calls, 1);
});

test('a bad request is refused before anything starts', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const refusals = [
    [{ prompt: undefined }, /prompt is required/],
    [{ prompt: ' \n', promptFile: site.write('brief.md', 'Text') }, /prompt is required/],
    [{ prompt: 'a\0b' }, /prompt holds a NUL/],
    [{ prompt: 5 }, /prompt must be a string/],
    [{ sandbox: 'true' }, /sandbox must be true or false/],
    [{ sandobx: true }, /no parameter "sandobx"/],
    [{ permissionMode: 'bypass' }, /one of: auto, accept-edits, smart, dangerous/],
    [{ agentType: 'codemap' }, /one of: summarizer, review/],
    [{ transport: 'http' }, /one of: cli, acp/],
    [{ approvalStrategy: 'mcp_managed' }, /mcp_managed is not available/],
    ...[29_999, 3_600_001, 30_000.5].map((idleTimeoutMs) => [{ idleTimeoutMs }, /from 30000 to 3600000/]),
    ...['model', 'config', 'promptFile', 'agentConfig', 'exportSession', 'sessionId'].map((name) => [
      { [name]: '--sandbox' },
      new RegExp(`${name} may not start with "-"`),
    ]),
    [{ sessionId: '' }, /sessionId is blank/],
    [{ sessionId: 'gw-123' }, /gw- sessionId/],
    [{ resumeLatest: true }, /needs workingDir or a workspace/],
    [{ workingDir: join(site.home, 'nowhere') }, /nowhere is not a directory/],
    [{ promptFile: 'missing.md' }, /missing\.md could not be read/],
    [{ promptFile: site.project }, /must be a regular file/],
    ...['--', '-', 'model', '--a=b', '--a b', '---a'].map((key) => [
      { providerFlags: { [key]: true } },
      /is not a flag/,
    ]),
    ...['-x', ['a', '--sandbox'], -1].map((value) => [{ providerFlags: { '--a': value } }, /starts with "-"/]),
    [{ providerFlags: { '--a': { b: 1 } } }, /must be true, a string or a list/],
    ...['-p', '--print', '-cp', '--export'].map((key) => [{ providerFlags: { [key]: true } }, /already passes/]),
    [{ model: 'opus', providerFlags: { '--model': 'swe' } }, /--model, which this request already passes/],
    [{ sessionId: 'a', providerFlags: { '-r': 'b' } }, /already passes/],
    [{ resumeLatest: true, workingDir: site.project, providerFlags: { '-c': true } }, /already passes/],
  ];
  for (const [request, pattern] of refusals) {
    const refusal = await server.refused({ prompt: 'Go', correlationId: 'mine', ...request }, pattern);
    assertHas(refusal, { errorCategory: 'invalid_input', retryable: false, correlationId: 'mine', cli: 'devin' });
  }
  for (const request of [{ prompt: 'x'.repeat(100_001) }, { prompt: 'Go', model: 'x'.repeat(131_072) }]) {
    assertHas(await server.refused(request, /limit|takes/), { errorCategory: 'input_too_large', retryable: false });
  }
  assertHas(await server.json('devin_request_async', { prompt: 'Go', transport: 'acp' }), { success: false });
  assert.deepEqual(site.runs(), []);
  assert.equal((await server.json('session_list')).total, 0);
});

test("Devin inherits the environment, less the server's token and what breaks its login", async (t) => {
  const env = { ACP_BACKEND: 'desktop', LLM_GATEWAY_AUTH_TOKEN: 'secret', MINE: 'kept', HTTPS_PROXY: 'proxy' };
  const site = createSite(t, { env });
  await (await site.embed()).ask({ prompt: 'One' });
  await (await site.embed({ LLM_GATEWAY_ISOLATE_SPAWN_ENV: '1' })).ask({ prompt: 'Two' });
  const kept = site.runs().map((run) => Object.keys(env).filter((name) => name in run.env));
  assert.deepEqual(kept, [['MINE', 'HTTPS_PROXY'], ['MINE']]);
});

test('each failure has its own message and remedy', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const failures = [
    [{ workingDir: site.folder('other') }, /respectWorkspaceTrust: false/, 'untrusted-workspace', 1],
    [{ agentConfig: 'a.yaml' }, /3000\.4\.16.*Leave agentConfig out/, 'rejected-flag', 2],
    [{ model: 'no-such-model' }, /devin models list/, 'unknown-model', 1],
    [{ sessionId: 'no-such-session' }, /no such session/, 'unknown-session', 1],
    [{ prompt: script({ exit: 1, stderr: 'Sandbox initialization failed' }) }, /bubblewrap/, 'sandbox-failed', 1],
    [
      { prompt: script({ exit: 7, stderr: 'Odd', say: 'Not logged in', export: false }) },
      /code 7\.\s+Odd$/,
      'failed',
      7,
    ],
    [{ prompt: script({ crash: 'SIGKILL' }) }, /killed by SIGKILL/, 'failed', 137],
  ];
  for (const [request, pattern, errorReason, exitCode] of failures) {
    assertHas(await server.refused({ prompt: 'Go', ...request }, pattern), {
      errorCategory: 'cli_error',
      errorReason,
      exitCode,
    });
  }
  const { sessions } = await server.json('session_list');
  assert.deepEqual(
    sessions.filter(({ id }) => !id.startsWith('brave-')),
    [],
  );

  site.write('logged-out', '');
  assertHas(await server.refused({ prompt: 'Go' }, /devin auth login/), { errorCategory: 'auth_error' });
  const bare = await site.embed({ PATH: site.folder('empty') });
  assertHas(await bare.refused({ prompt: 'Go' }, /not found.*PATH/), { errorCategory: 'spawn_error', exitCode: 127 });
});

test('refused tool calls and an empty answer are warnings, though Devin exits with 0', async (t) => {
  const server = await createSite(t).embed();
  const refusal = 'warning: rejected a tool call that requires confirmation\n';
  const stderr = `noise\nwarning: the mode is ignored\n${refusal.repeat(2)}`;
  const result = await server.call('devin_request', { prompt: script({ say: 'Done.', stderr }) });
  assert.deepEqual(codesOf(result.structuredContent), ['tool_call_rejected', 'tool_call_rejected', 'devin_warning']);
  assert.equal(result.content[0].text, 'Done.');
  assert.match(result.content[1].text, /refused tool calls.*permissionMode/);

  const many = await server.ask({ prompt: script({ stderr: refusal.repeat(500) }) });
  assert.match(many.warnings.at(-1).message, /480 more/);
  const empty = await server.ask({ prompt: script({ say: '' }) });
  assert.deepEqual([empty.emptyOutput, codesOf(empty)], [true, ['empty_output']]);
});
