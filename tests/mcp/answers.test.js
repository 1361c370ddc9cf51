// What reaches a client: every tool's answer in both forms, messages of a size that it accepts, and a short tool list.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { codesOf, createSite, script } from '../runner/support.js';
import { calls } from '../support/records.js';
import { assertHas, CLI } from '../support/world.js';
import { serveHttp, startIssuer, TOKEN } from './http-support.js';

/** For each tool, in an order that works, its input and something that its answer must tell. */
const CALLS = ({ jobId, sessionId, running, repository }) => ({
  devin_request: [
    { prompt: 'Hello' },
    /You said: Hello/,
    new RegExp(sessionId),
    /"totalTokens":110/,
    /identical request/,
  ],
  devin_request_async: [{ prompt: 'Hello' }, new RegExp(jobId), /"deduplicated":true/],
  llm_job_status: [{ jobId }, /completed/],
  llm_job_watch: [{ jobId }, /completed/],
  llm_job_result: [{ jobId }, /You said: Hello/, new RegExp(sessionId), /"totalTokens":110/],
  llm_request_result: [{ correlationId: 'mine' }, /You said: Hello/, new RegExp(sessionId), /"totalTokens":110/],
  llm_job_cancel: [{ jobId: running }, /canceled/],
  session_create: [{ cli: 'devin', description: 'Notes' }, /Notes/],
  session_list: [{}, new RegExp(sessionId)],
  session_get: [{ sessionId }, /"workspaceAlias":"api"/],
  session_set_active: [{ cli: 'devin', sessionId }, new RegExp(sessionId)],
  session_delete: [{ sessionId }, /deletedSession/],
  session_clear_all: [{}, /"deletedCount":1/],
  workspace_list: [{}, /"alias":"api"/],
  workspace_get: [{ alias: 'api' }, /"kind":"git"/],
  workspace_create: [{ alias: 'new', root: 'open', slug: 'new', kind: 'folder' }, /"alias":"new"/],
  workspace_register_existing_repo: [{ alias: 'old', path: repository }, /"alias":"old"/],
  devin_usage: [{ by: 'session' }, /"key":"stored"/],
  devin_status: [{}, /devin-ledger\.status/],
  devin_advice: [{}, /"advice":\[\]/],
  devin_explain_session: [{ sessionId: 'stored' }, /findings/],
});

/** What each kind of client gives its model. */
const VIEWS = {
  text: ({ content }) => content.map(({ text }) => text).join('\n'),
  structured: ({ structuredContent }) => JSON.stringify(structuredContent),
};

test("every tool's answer is whole, in its text and in its structuredContent", async (t) => {
  const site = createSite(t, { env: { LLM_GATEWAY_WORKSPACE_ADMIN: '1' } });
  const { issuer, sign } = await startIssuer(site);
  const repository = site.repository('trusted/open/api');
  const allowed = { allow_create_directories: true, allow_register_existing_git_repos: true };
  const root = { alias: 'open', path: site.folder('trusted/open'), ...allowed };
  site.setUp({
    workspaces: { default: 'api', repos: [{ alias: 'api', path: repository }], allowed_roots: [root] },
    http: { allow_ledger_tools: true, oauth: { enabled: true, issuer } },
  });
  site.store.addSession('stored', calls(2));
  const http = await serveHttp(site);
  const server = await http.connect(await sign({ aud: http.url.href, scope: 'workspace:admin' }));
  const { jobId, sessionId } = await server.ask({ prompt: 'Hello', correlationId: 'mine' });
  const running = await server.start({ prompt: script({ until: 'never' }) });

  const cases = CALLS({ jobId, sessionId, running, repository });
  assert.deepEqual((await server.toolNames()).sort(), Object.keys(cases).sort());
  const failures = [
    ['devin_request', [{ prompt: script({ exit: 7 }) }, /exit code 7/, /"errorReason":"failed"/, /"totalTokens":110/]],
    ['devin_request', [{ prompt: ' ' }, /prompt is required/, /"errorCategory":"invalid_input"/]],
    ['devin_request_async', [{ prompt: ' ' }, /prompt is required/, /"errorCategory":"invalid_input"/]],
    ['llm_job_result', [{ jobId: 'none' }, /was not found/, /unknown-job/]],
  ];
  for (const [tool, [input, ...facts]] of [...Object.entries(cases), ...failures]) {
    const result = await server.call(tool, input);
    for (const [kind, view] of Object.entries(VIEWS)) {
      for (const fact of facts) assert.match(view(result), fact, `${tool} does not tell ${fact} as ${kind}`);
    }
  }
});

test('a run in an empty folder says so, from its start to its result', async (t) => {
  const site = createSite(t, { env: { SYNC_DEADLINE_MS: '1' } });
  const server = await site.embed();
  const deferred = await server.call('devin_request', { prompt: script({ until: 'go' }) });
  const { jobId } = JSON.parse(deferred.content[0].text);
  site.release('go');
  await server.result(jobId);
  const collected = await server.call('llm_job_result', { jobId });
  for (const seen of [VIEWS.text(deferred), VIEWS.text(collected), VIEWS.structured(collected)]) {
    assert.match(seen, /empty temporary folder.*Name a workingDir/);
  }
  assert.deepEqual((await server.result(await server.start({ prompt: 'Go', workingDir: site.project }))).warnings, []);
});

test('output full of escapes comes in pages that the client accepts, and plain output in full ones', async (t) => {
  const site = createSite(t);
  const server = await site.serve();
  const say = '\u0001"\u0085';
  const { jobId } = await server.ask({ prompt: script({ say, times: 400_000 }), correlationId: 'mine' });
  const pages = [];
  for (let stdoutOffsetChars = 0; stdoutOffsetChars !== null; ) {
    const input = { jobId, stdoutOffsetChars, rawOutput: true, maxChars: 2_000_000 };
    const { result } = await server.json('llm_job_result', input);
    pages.push(result.stdout);
    stdoutOffsetChars = result.stdoutNextOffsetChars;
  }
  assert.ok(pages.length > 1 && pages.join('') === say.repeat(400_000));
  const { request } = await server.json('llm_request_result', { correlationId: 'mine', maxChars: 2_000_000 });
  assertHas(request, { responseTruncated: true, responseChars: 1_200_000 });

  const plain = await server.ask({ prompt: script({ say: 'x', times: 2_000_001 }) });
  const { result } = await server.json('llm_job_result', { jobId: plain.jobId, maxChars: 2_000_000 });
  assert.equal(result.stdout.length, 2_000_000);

  site.setUp({ persistence: { backend: 'none' } });
  const inline = await (await site.embed()).ask({ prompt: script({ say: '\u0001', times: 1_000_000 }) });
  assert.ok(codesOf(inline).includes('output_truncated'));
});

test('a request or an answer that is too large fails alone, and jobs go on', async (t) => {
  const site = createSite(t);
  const server = await site.serve();
  const jobId = await server.start({ prompt: script({ until: 'go' }) });
  await assert.rejects(server.call('devin_request', { prompt: 'x'.repeat(11 << 20) }), /more than 10485760 bytes/);
  await assert.rejects(server.call('llm_job_status', { jobId: 'x'.repeat(3 << 20) }), /that clients accept/);
  site.release('go');
  assert.equal((await server.result(jobId)).status, 'completed');
});

test('the error for a request that is too large has its id, wherever that stands', async (t) => {
  const site = createSite(t);
  const child = spawn(process.execPath, [CLI, 'mcp', '--tools', 'ledger'], { env: site.env });
  site.onEnd(() => Promise.all([once(child, 'close'), child.stdin.end()]));
  const params = { id: 1, text: 'x'.repeat(10 << 20), last: { a: 0, id: 2 } };
  const messages = [
    { jsonrpc: '2.0', id: 'first', method: 'ping', params },
    { jsonrpc: '2.0', method: 'notifications/unknown', params },
    { params, id: 0, method: 'ping', jsonrpc: '2.0' },
    { jsonrpc: '2.0', id: 'small', method: 'ping' },
  ];
  for (const message of messages) child.stdin.write(`${JSON.stringify(message)}\r\n`);
  const answers = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const { id, error } = JSON.parse(line);
    answers.push([id, error?.code]);
    if (id === 'small') break;
  }
  child.stdout.resume();
  assert.deepEqual(answers, [
    ['first', -32600],
    [0, -32600],
    ['small', undefined],
  ]);
});

test('the tool list is short, and a request with no parameters gets them explained', async (t) => {
  const server = await createSite(t).embed();
  const { tools } = await server.client.listTools();
  assert.ok(tools.every(({ description }) => description));
  // A client keeps the annotations to itself.
  const forModel = JSON.stringify(tools.map(({ annotations, ...rest }) => rest));
  assert.ok(forModel.length < 10_500, `The model is sent ${forModel.length} characters.`);

  const { parameters } = await server.refused({}, /prompt is required/);
  const { properties } = tools.find(({ name }) => name === 'devin_request').inputSchema;
  assert.deepEqual(Object.keys(parameters), Object.keys(properties));
  assert.match(parameters.permissionMode, /accept-edits also edits/);
  assert.equal((await server.refused({ model: 'opus' }, /prompt is required/)).parameters, undefined);
});

test('--tools ledger serves only the tools that read, and keeps no jobs', async (t) => {
  const site = createSite(t);
  site.store.addSession('stored', calls(2));
  const http = await serveHttp(site, { LLM_GATEWAY_AUTH_TOKEN: TOKEN }, '--tools', 'ledger');
  for (const server of [await site.serve({}, '--tools', 'ledger'), await http.connect(TOKEN)]) {
    const { tools } = await server.client.listTools();
    assert.ok(tools.every(({ name, annotations }) => name.startsWith('devin_') && annotations.readOnlyHint));
    assert.equal((await server.json('devin_usage')).totals.calls, 2);
    await assert.rejects(server.call('devin_request', { prompt: 'Go' }), /not found/);
  }
  assert.ok(!existsSync(join(site.state, 'runner')));
});
