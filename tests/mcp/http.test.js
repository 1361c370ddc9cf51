import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { generateKeyPair, UnsecuredJWT } from 'jose';
import { parse, stringify } from 'smol-toml';
import { createSite, eventually, isGone, script } from '../runner/support.js';
import { assertHas } from '../support/world.js';
import { embedHttp, serveHttp, startIssuer, TOKEN } from './http-support.js';

const WITH_TOKEN = { LLM_GATEWAY_AUTH_TOKEN: TOKEN };

/** A server with OAuth and a workspace, and a way to call it as anyone. */
async function createService(t, { workspaces, acp, env, start = embedHttp } = {}) {
  const site = createSite(t);
  const { issuer, sign } = await startIssuer(site);
  const path = site.repository('trusted/api', { 'src/main.js': '' });
  const tables = {
    workspaces: { repos: [{ alias: 'api', path }], ...workspaces?.(site) },
    http: { oauth: { enabled: true, issuer } },
    acp,
  };
  const configPath = site.setUp(`# A comment of the user's\n${stringify(tables)}\n`);
  const server = await start(site, env);
  const as = async (sub, claims) => server.connect(await sign({ sub, aud: server.url.href, ...claims }));
  return { site, server, issuer, sign, as, path, configPath };
}

test('the server does not start without authentication', (t) => {
  const site = createSite(t, { env: { LLM_GATEWAY_AUTH_DISABLED: '1', LLM_GATEWAY_AUTH_TOKEN: ' ' } });
  const refusals = [
    [{}, /does not start without authentication.*LLM_GATEWAY_AUTH_TOKEN/],
    ...['auto', 'http://issuer.invalid'].map((issuer) => [
      { http: { oauth: { enabled: true, issuer } } },
      /must be https URLs/,
    ]),
  ];
  for (const [settings, pattern] of refusals) {
    site.setUp(settings);
    const { status, stderr } = site.run('mcp', '--http', '--port', '0');
    assert.equal(status, 1);
    assert.match(stderr, pattern);
  }
  assert.equal(site.run('mcp', '--port', '0').status, 2);
});

test('a request needs the token, a known Host and Origin, and a body of at most 8 MiB', async (t) => {
  const site = createSite(t, {
    settings: { http: { allowed_hosts: ['proxy.invalid'], allowed_origins: ['app.invalid'] } },
  });
  const { url, send } = await embedHttp(site, WITH_TOKEN);
  assert.deepEqual([url.hostname, url.pathname], ['127.0.0.1', '/mcp']);
  const padded = (bytes) => ({
    jsonrpc: '2.0',
    id: 1,
    method: 'ping',
    params: { _meta: { padding: 'x'.repeat(bytes) } },
  });
  const statuses = [
    [{}, 200],
    [{ token: undefined }, 401],
    [{ token: `${TOKEN}x` }, 401],
    [{ token: undefined, path: `/mcp?access_token=${TOKEN}` }, 401],
    [{ token: undefined, method: 'GET' }, 401],
    [{ token: undefined, method: 'GET', path: '/healthz' }, 200],
    [{ method: 'GET', path: '/.well-known/oauth-protected-resource' }, 404],
    [{ path: '/oauth/token' }, 404],
    [{ headers: { host: 'other.invalid' } }, 403],
    [{ headers: { host: 'proxy.invalid' } }, 200],
    [{ headers: { origin: 'https://other.invalid' } }, 403],
    [{ headers: { origin: 'null' } }, 403],
    [{ headers: { origin: 'https://app.invalid' } }, 200],
    [{ body: padded(7 * 1024 * 1024) }, 200],
    [{ headers: { 'content-length': String(9 * 1024 * 1024) } }, 413],
    [{ body: padded(8 * 1024 * 1024), headers: { 'transfer-encoding': 'chunked' } }, 413],
  ];
  for (const [request, expected] of statuses) {
    const { status, headers } = await send({ token: TOKEN, ...request });
    assert.equal(status, expected, JSON.stringify(request).slice(0, 100));
    if (status === 401) assert.match(headers['www-authenticate'], /^Bearer /);
  }
});

test("a JWT needs the issuer's signature, this audience, a subject and time left", async (t) => {
  const { server, issuer, sign } = await createService(t);
  const aud = server.url.href;
  const challenge = (await server.send({})).headers['www-authenticate'];
  const path = new URL(challenge.match(/resource_metadata="(.*?)"/)[1]).pathname;
  assertHas(JSON.parse((await server.send({ method: 'GET', path })).body), {
    resource: aud,
    authorization_servers: [issuer],
  });

  assert.equal((await server.send({ token: await sign({ aud }) })).status, 200);
  const invalid = [
    sign({ aud }, (await generateKeyPair('ES256')).privateKey),
    sign({ aud }, new Uint8Array(32), 'HS256'),
    new UnsecuredJWT({ aud, iss: issuer, sub: 'ada' }).setExpirationTime('1h').encode(),
    ...[
      { aud: 'other' },
      { aud: undefined },
      { iss: 'other' },
      { exp: 1 },
      { exp: undefined },
      { sub: undefined },
      { nbf: 2 ** 32 },
    ].map((claims) => sign({ aud, ...claims })),
    'not-a-token',
  ];
  for (const [index, token] of (await Promise.all(invalid)).entries()) {
    assert.equal((await server.send({ token })).status, 401, `token ${index}`);
  }
});

test('a remote caller stays inside a workspace, and neither gives nor sees a path of the host', async (t) => {
  const { site, as, path } = await createService(t);
  symlinkSync(site.project, join(path, 'out'));
  const ada = await as('ada');
  const refusals = [
    [{ workspace: undefined }, /needs a registered workspace/],
    [{ workspace: undefined, workingDir: site.project }, /needs a registered workspace/],
    ...[path, '..', 'out'].map((workingDir) => [{ workingDir }, /inside the workspace/]),
    ...['promptFile', 'config', 'agentConfig', 'exportSession'].map((name) => [
      { [name]: 'src/main.js' },
      new RegExp(`Only local.*${name}`),
    ]),
    [{ providerFlags: { '--verbosity': '1' } }, /Only local.*providerFlags/],
    [{ sessionId: 'a-native-id' }, /not found/],
    [{ resumeLatest: true }, /no session in this directory/],
  ];
  for (const [request, pattern] of refusals) await ada.refused({ prompt: 'Go', workspace: 'api', ...request }, pattern);
  assert.deepEqual(site.runs(), []);

  const first = await ada.ask({ prompt: 'Go', workspace: 'api', workingDir: 'src' });
  assert.equal(site.runs()[0].cwd, join(path, 'src'));
  const { sessionId } = first;
  const inTree = await ada.ask({
    prompt: script({ export: false, say: 'Done.' }),
    sessionId,
    worktree: { name: 'mine' },
  });
  assert.equal(inTree.response, '[gateway] worktree=.worktrees/mine\nDone.');
  const failing = `echo "Error in $PWD" >&2; exit 1`;
  const failure = await ada.refused({ prompt: script({ shell: failing }), sessionId }, /Error in <api>/);
  const seen = [
    first,
    inTree,
    failure,
    await ada.result(failure.jobId),
    await ada.json('session_list'),
    await ada.json('workspace_list'),
    await ada.json('workspace_get', { alias: 'api' }),
  ];
  assert.doesNotMatch(JSON.stringify(seen), new RegExp(site.home));
  assert.deepEqual(
    (await ada.toolNames()).filter((name) => /usage|explain/.test(name)),
    [],
  );
  await assert.rejects(ada.call('devin_usage'), /not found/);
});

test('callers see only their own jobs and sessions, and dedup never crosses them', async (t) => {
  const { site, server, as } = await createService(t, {
    workspaces: () => ({ default: 'api' }),
    env: WITH_TOKEN,
    start: serveHttp,
  });
  const ada = await as('ada');
  const request = { prompt: 'Go', correlationId: 'same' };
  const { jobId, sessionId } = await ada.ask({ ...request, correlationId: 'hers' });
  const running = await ada.start({ prompt: script({ until: 'never' }) });
  const others = [await as('local'), await as('gateway-bearer'), await server.connect(TOKEN), await site.embed()];
  for (const other of others) {
    assert.equal((await other.json('session_list')).total, 0);
    const probes = [
      ...['llm_job_status', 'llm_job_watch', 'llm_job_result'].map((tool) => [tool, { jobId }]),
      ['llm_job_cancel', { jobId: running }],
      ['llm_request_result', { correlationId: 'hers' }],
      ...['session_get', 'session_delete'].map((tool) => [tool, { sessionId }]),
      ['session_set_active', { cli: 'devin', sessionId }],
    ];
    for (const [tool, input] of probes) assert.match((await other.json(tool, input)).error, /not found/);
    assert.equal((await other.ask(request)).deduplicated, false);
  }
  await others[0].refused({ prompt: 'Go', sessionId }, /not found/);
  assertHas(await others[0].json('session_clear_all'), { deletedCount: 1 });
  assertHas(await (await as('ada')).ask(request), { jobId, deduplicated: true });
  assert.equal((await ada.ask({ prompt: 'More', resumeLatest: true })).sessionId, sessionId);

  const { pid } = await site.waiting('never');
  assert.equal(await ada.status(running), 'running');
  assert.deepEqual(await server.stop(), [0, null]);
  assert.ok(isGone(pid));
});

test('a run outlives a broken connection, unless closing it is how the protocol cancels', async (t) => {
  const { site, server } = await createService(t, { workspaces: () => ({ default: 'api' }), env: WITH_TOKEN });
  const other = await server.connect(TOKEN);
  const leave = async (mode) => {
    const caller = await server.connect(TOKEN, { versionNegotiation: { mode } });
    const request = { prompt: script({ until: mode }), correlationId: mode };
    const asking = assert.rejects(caller.call('devin_request', request));
    await site.waiting(mode);
    await caller.client.close();
    await asking;
    return (await other.json('llm_request_result', { correlationId: mode })).request.jobId;
  };
  const [broken, withdrawn] = [await leave('legacy'), await leave('auto')];
  assert.equal((await other.result(withdrawn)).status, 'canceled');
  site.release('legacy');
  assert.equal((await other.result(broken)).status, 'completed');
});

test("a cancel notification stops that client's run, and no other that has the same request id", async (t) => {
  const { site, server, as } = await createService(t, { workspaces: () => ({ default: 'api' }), env: WITH_TOKEN });
  const callers = { cancels: await server.connect(TOKEN), twin: await server.connect(TOKEN), other: await as('ada') };
  const withdrawal = new AbortController();
  const asking = Object.entries(callers).map(([name, caller]) => {
    const request = { prompt: script({ until: name }), correlationId: name };
    return caller.call('devin_request', request, name === 'cancels' ? { signal: withdrawal.signal } : {});
  });
  const [{ pid }] = await Promise.all(Object.keys(callers).map(site.waiting));
  withdrawal.abort();
  await assert.rejects(asking[0]);
  await eventually(() => isGone(pid));
  const { jobId } = (await callers.twin.json('llm_request_result', { correlationId: 'cancels' })).request;
  assert.equal((await callers.twin.result(jobId)).status, 'canceled');
  ['twin', 'other'].forEach(site.release);
  for (const { isError } of await Promise.all(asking.slice(1))) assert.ok(!isError);

  // A client that ignores the session id.
  const params = { name: 'devin_request', arguments: { prompt: script({ until: 'bare' }) } };
  const bare = server.send({ token: TOKEN, body: { jsonrpc: '2.0', id: 7, method: 'tools/call', params } });
  const run = await site.waiting('bare');
  const body = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } };
  await server.send({ token: TOKEN, body });
  assert.doesNotMatch((await bare).body, /"result"/);
  await eventually(() => isGone(run.pid));
});

test('a page of an allowed origin passes its preflight with no token, and may read every answer', async (t) => {
  const allowed_origins = ['app.invalid', 'https://Exact.invalid:8443/'];
  const { send } = await embedHttp(createSite(t, { settings: { http: { allowed_origins } } }), WITH_TOKEN);
  const asked = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'authorization' };
  for (const origin of ['https://app.invalid', 'https://exact.invalid:8443']) {
    const preflight = await send({ method: 'OPTIONS', headers: { origin, ...asked } });
    assertHas(preflight.headers, { 'access-control-allow-headers': 'authorization', vary: 'Origin' });
    const answers = [preflight, await send({ token: TOKEN, headers: { origin } }), await send({ headers: { origin } })];
    assert.deepEqual(
      answers.map(({ status, headers }) => [status, headers['access-control-allow-origin']]),
      [204, 200, 401].map((status) => [status, origin]),
    );
    assert.match(answers[2].headers['access-control-expose-headers'], /WWW-Authenticate/);
  }
  for (const origin of ['https://other.invalid', 'https://exact.invalid', 'null']) {
    const { status, headers } = await send({ method: 'OPTIONS', headers: { origin, ...asked } });
    assert.deepEqual([status, headers['access-control-allow-origin']], [403, undefined]);
  }
});

test('an allowed root needs no alias', async (t) => {
  const workspaces = (site) => ({
    allowed_roots: [
      { path: site.folder('trusted/work'), allow_create_directories: true },
      { path: site.folder('trusted/named') },
      { path: site.folder('trusted/my work') },
      { alias: 'named', path: site.folder('trusted/other') },
    ],
  });
  const { site, as } = await createService(t, { workspaces, env: { LLM_GATEWAY_WORKSPACE_ADMIN: '1' } });
  const admin = await as('ada', { scope: 'workspace:admin' });
  const { allowed_roots, problems } = await admin.json('workspace_list');
  assert.deepEqual([allowed_roots.map(({ alias }) => alias), problems], [['work', 'root-2', 'root-3', 'named'], []]);
  await admin.json('workspace_create', { alias: 'new', root: 'work', slug: 'new', kind: 'folder' });
  assert.ok(existsSync(join(site.home, 'trusted/work/new')));
});

test("a remote caller's ACP session is in a workspace, and is nobody else's", async (t) => {
  const patient = { initialize_timeout_ms: 120_000, session_new_timeout_ms: 120_000 };
  const acp = { enabled: true, ...patient, providers: { devin: { enabled: true, runtime_enabled: true } } };
  const { site, as, path } = await createService(t, { acp });
  const [ada, bob] = [await as('ada'), await as('bob')];
  const request = { prompt: 'Go', transport: 'acp' };
  await ada.refused(request, /needs a registered workspace/);
  const { sessionId } = await ada.ask({ ...request, workspace: 'api' });
  await bob.refused({ ...request, workspace: 'api', sessionId }, /not found/);
  await ada.ask({ ...request, sessionId });
  assert.deepEqual(
    site.runs().map(({ cwd }) => cwd),
    [path, path],
  );
});

test('the config can give remote callers the ledger, in either era of the protocol', async (t) => {
  const site = createSite(t, { settings: { http: { allow_ledger_tools: true } } });
  const server = await serveHttp(site, WITH_TOKEN);
  for (const mode of ['legacy', 'auto']) {
    const caller = await server.connect(TOKEN, { versionNegotiation: { mode } });
    assert.equal(caller.client.getProtocolEra(), mode === 'auto' ? 'modern' : 'legacy');
    assert.equal((await caller.json('devin_usage')).totals.calls, 0);
  }
});

test('adding a workspace needs the switch, the scope and an allowed root', async (t) => {
  const open = { allow_register_existing_git_repos: true, allow_create_directories: true, allow_init_git_repos: true };
  const workspaces = (site) => ({
    default: 'api',
    allowed_roots: [
      { alias: 'open', path: site.folder('trusted/open'), ...open },
      { alias: 'shut', path: site.folder('trusted/shut') },
      { alias: 'gone', path: join(site.home, 'nowhere') },
    ],
  });
  const { site, as, sign, configPath } = await createService(t, {
    workspaces,
    env: { LLM_GATEWAY_WORKSPACE_ADMIN: '1' },
  });
  const scope = 'openid workspace:admin';
  const admin = await as('ada', { scope });
  const unswitched = await serveHttp(site);
  const create = { alias: 'new', root: 'open', slug: 'team/new' };
  for (const caller of [await as('bob'), await unswitched.connect(await sign({ aud: unswitched.url.href, scope }))]) {
    assert.match((await caller.json('workspace_create', create)).error, /WORKSPACE_ADMIN=1.*workspace:admin/);
  }

  const existing = site.repository('trusted/open/existing');
  symlinkSync(site.repository('trusted/shut/outside'), join(site.home, 'trusted/open/link'));
  const refusals = [
    [{ alias: 'api' }, /is taken/],
    [{ alias: '../a' }, /An alias is/],
    [{ root: 'shut' }, /does not allow/],
    [{ root: 'gone' }, /no allowed root/],
    ...['../a', '/a', 'a/b/c', '.ssh'].map((slug) => [{ slug }, /plain names/]),
    [{ slug: 'link/a' }, /link/],
    [{ slug: 'existing' }, /not empty/],
  ];
  for (const [input, pattern] of refusals)
    assert.match((await admin.json('workspace_create', { ...create, ...input })).error, pattern);
  for (const path of ['link', '../shut/outside', join(site.home, 'trusted/api'), 'existing/..']) {
    assert.match((await admin.json('workspace_register_existing_repo', { alias: 'a', path })).error, /under a root/);
  }
  assert.deepEqual(readdirSync(join(site.home, 'trusted/shut/outside')).sort(), ['.git', 'README.md']);

  assertHas((await admin.json('workspace_create', create)).workspace, { alias: 'new', kind: 'git', path: undefined });
  assert.ok(existsSync(join(site.home, 'trusted/open/team/new/.git')));
  await admin.json('workspace_register_existing_repo', { alias: 'old', path: existing, setDefault: true });
  const list = await admin.json('workspace_list');
  const aliases = (entries) => entries.map(({ alias }) => alias);
  assertHas(list, { success: true, enabled: true, default: 'old' });
  assert.deepEqual([list.workspaces, list.allowed_roots, list.problems].map(aliases), [
    ['api', 'new', 'old'],
    ['open', 'shut'],
    ['gone'],
  ]);
  const text = readFileSync(configPath, 'utf8');
  assert.deepEqual([text.split('\n')[0], parse(text).workspaces.default], ["# A comment of the user's", 'old']);
  await admin.ask({ prompt: 'Go' });
  assert.equal(site.runs()[0].cwd, existing);
});
