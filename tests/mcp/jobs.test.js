import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test as testOnFiles } from 'node:test';
import { testOnEachStore as test } from '../runner/stores.js';
import { codesOf, createSite, eventually, isGone, script } from '../runner/support.js';
import { assertHas } from '../support/world.js';

const held = (until, more = {}) => ({ prompt: script({ until, say: 'Done.', ...more }) });
const filesUnder = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

test('past the deadline a call answers with a job to poll, watch and collect', async (t) => {
  const site = createSite(t, { env: { SYNC_DEADLINE_MS: '50' } });
  const server = await site.embed();
  const result = await server.call('devin_request', { ...held('go', { early: 'So far. ' }), correlationId: 'mine' });
  const { jobId, sessionId, ...deferred } = JSON.parse(result.content[0].text);
  assertHas(result, { isError: undefined, structuredContent: undefined });
  assertHas(deferred, {
    status: 'deferred',
    cli: 'devin',
    correlationId: 'mine',
    gatewaySessionId: sessionId,
    resumable: false,
  });
  assertHas(deferred, { pollWith: 'llm_job_status', collectWith: 'llm_job_result', cancelWith: 'llm_job_cancel' });
  assert.match(sessionId, /^gw-/);

  await eventually(async () => (await server.json('llm_job_result', { jobId })).result.stdout === 'So far. ');
  const { job } = await server.json('llm_job_status', { jobId, progressLimit: 2 });
  assertHas(job, {
    id: jobId,
    status: 'running',
    exited: false,
    finishedAt: null,
    exitCode: null,
    stdoutBytes: 8,
    usage: null,
  });
  assertHas(job.progress, { capability: 'activity_only', lastSeq: 3, nextAfterSeq: 2, hasMore: true, droppedCount: 0 });
  const quiet = await server.json('llm_job_watch', { jobId, afterProgressSeq: 3, waitMs: 20 });
  assert.deepEqual(quiet.job.progress.events, []);

  // Not `onprogress`, which the client skips when it reads the notification and the answer together.
  const notified = [];
  server.client.setNotificationHandler('notifications/progress', ({ params }) => notified.push(params));
  const watching = server.client.callTool({
    name: 'llm_job_watch',
    arguments: { jobId, afterProgressSeq: 3 },
    _meta: { progressToken: 'mine' },
  });
  site.release('go');
  assert.equal(JSON.parse((await watching).content[0].text).job.progress.events[0].seq, 4);

  const collected = await server.result(jobId);
  assertHas(collected, { status: 'completed', exitCode: 0, error: null, stdout: 'So far. Done.', resumable: true });
  assertHas(collected, { stdoutTruncated: false, stdoutTotalChars: 13, stdoutNextOffsetChars: null, stderr: '' });
  assertHas(notified[0], { progressToken: 'mine', progress: 4 });
  const { structuredContent } = await server.call('llm_job_result', { jobId });
  assertHas(structuredContent, { sessionId: collected.sessionId, usage: collected.usage });
  assert.equal((await server.json('session_get', { sessionId })).session.id, collected.sessionId);

  const { request } = await server.json('llm_request_result', { correlationId: 'mine' });
  assertHas(request, { response: 'So far. Done.', status: 'completed', prompt: undefined });
  const withPrompt = await server.json('llm_request_result', { correlationId: 'mine', includePrompt: true });
  assert.equal(withPrompt.request.prompt, site.runs()[0].prompt);
});

test('with a deadline of 0 a call runs to its end', async (t) => {
  const site = createSite(t, { env: { SYNC_DEADLINE_MS: '0' } });
  const asking = (await site.embed()).ask(held('go'));
  await site.waiting('go');
  site.release('go');
  assert.equal((await asking).response, 'Done.');
});

test('devin_request_async answers at once, and unknown jobs are not found', async (t) => {
  const server = await createSite(t).embed();
  const answer = await server.json('devin_request_async', held('never'));
  assertHas(answer, { success: true, approval: null, resumable: false, gatewaySessionId: answer.sessionId });
  assert.equal(answer.job.exited, false);
  for (const tool of ['llm_job_status', 'llm_job_watch', 'llm_job_result', 'llm_job_cancel']) {
    for (const jobId of [crypto.randomUUID(), '../sessions'])
      assertHas(await server.json(tool, { jobId }), { success: false, jobId });
  }
  assertHas(await server.json('llm_request_result', { correlationId: 'other' }), { success: false });
});

test('a long answer is cut with notice, and can be paged through whole', async (t) => {
  const server = await createSite(t).embed();
  const answer = await server.ask({ prompt: script({ say: 'a🙂', times: 100_000 }) });
  const { jobId } = answer;
  assert.deepEqual([answer.outputTruncated, codesOf(answer)], [true, ['output_truncated']]);
  assert.match(answer.response.slice(-300), new RegExp(`a\\n\\[gateway\\] warning: .* 199999 of 300000 .*${jobId}`));
  let whole = '';
  for (let stdoutOffsetChars = 0; stdoutOffsetChars !== null; ) {
    const { result } = await server.json('llm_job_result', {
      jobId,
      stdoutOffsetChars,
      rawOutput: true,
      maxChars: 50_000,
    });
    assert.ok(result.stdout.isWellFormed());
    whole += result.stdout;
    stdoutOffsetChars = result.stdoutNextOffsetChars;
  }
  assert.equal(whole, 'a🙂'.repeat(100_000));
  assert.match((await server.json('llm_job_result', { jobId, stdoutOffsetChars: 5 })).error, /rawOutput/);
});

test('a flood of output ends the run at the limit', async (t) => {
  const site = createSite(t, { settings: { limits: { max_job_output_bytes: 300_000 } } });
  const server = await site.embed();
  for (const flood of ['stdout', 'stderr']) {
    const failure = await server.refused({ prompt: script({ flood }) }, /more than 300000 bytes/);
    assertHas(failure, { errorCategory: 'output_overflow', exitCode: 126 });
    assertHas(await server.result(failure.jobId), {
      status: 'failed',
      outputTruncated: true,
      [`${flood}Bytes`]: 300_000,
    });
    assert.ok(isGone(site.runs().at(-1).pid));
  }
});

test('cancel ends the whole process group, though it ignores SIGTERM', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const jobId = await server.start(held('never', { grandchild: true, stubborn: true }));
  const { pid } = await site.waiting('never');
  assertHas(await server.json('llm_job_cancel', { jobId }), { success: true, jobId });
  assert.equal((await server.result(jobId)).status, 'canceled');
  await eventually(() => isGone(pid) && isGone(site.logged('grandchild')[0].grandchild));
  assert.match((await server.json('llm_job_cancel', { jobId })).reason, /already ended/);
});

test('a grandchild that holds the pipes neither holds up the answer nor outlives the run', async (t) => {
  const site = createSite(t);
  assert.equal(
    (await (await site.embed()).ask({ prompt: script({ grandchild: true, say: 'Done.' }) })).response,
    'Done.',
  );
  assert.ok(isGone(site.logged('grandchild')[0].grandchild));
});

test('a client that withdraws its call stops the run', async (t) => {
  const site = createSite(t);
  const withdrawal = new AbortController();
  const asking = (await site.embed()).call('devin_request', held('never'), { signal: withdrawal.signal });
  const { pid } = await site.waiting('never');
  withdrawal.abort();
  await assert.rejects(asking);
  await eventually(() => isGone(pid));
});

for (const [how, stop] of [
  ['its input ends', (server) => server.endInput()],
  ['it gets SIGTERM', (server) => process.kill(server.pid, 'SIGTERM')],
]) {
  test(`when ${how} the server ends its jobs, and results survive`, async (t) => {
    const site = createSite(t);
    const server = await site.serve();
    const finished = await server.ask({ prompt: 'Hello' });
    const jobId = await server.start(held('never', { grandchild: true, stubborn: true }));
    const { pid } = await site.waiting('never');
    await stop(server);
    await eventually(() => [server.pid, pid, site.logged('grandchild')[0].grandchild].every(isGone));

    const next = await site.embed();
    assertHas(await next.result(finished.jobId), { stdout: 'You said: Hello', usage: finished.usage });
    assertHas(await next.result(jobId), {
      status: 'canceled',
      error: 'The job was canceled, because its server shut down.',
    });
  });
}

test('a killed server leaves whole, private records, and an orphaned job that is not reused', async (t) => {
  const site = createSite(t);
  const server = await site.serve();
  const request = { ...held('go'), workingDir: site.project };
  const jobId = await server.start(request);
  const orphan = await site.waiting('go');
  process.kill(server.pid, 'SIGKILL');
  const next = await site.embed();
  assertHas(await next.result(jobId), { status: 'orphaned', exited: true, exitCode: null });
  for (const path of [site.state, ...filesUnder(site.state)]) {
    assert.equal(statSync(path).mode & 0o077, 0, path);
    if (path.endsWith('.json')) assert.equal(JSON.parse(readFileSync(path, 'utf8')).version, 1);
  }
  site.release('go');
  // No server waits for this Devin, and it must not write in the home folder while that is deleted.
  await eventually(() => isGone(orphan.pid));
  assert.notEqual((await next.ask(request)).jobId, jobId);
});

test('a server that stops renewing its lease has orphans, until it wakes and finishes them', async (t) => {
  const site = createSite(t, { settings: { persistence: { instanceHeartbeatMs: 50, instanceLeaseTtlMs: 500 } } });
  const sleeper = await site.serve();
  const jobId = await sleeper.start(held('go'));
  await site.waiting('go');
  // Only now, since a busy machine can hold the first up for longer than its lease.
  const other = await site.embed();
  process.kill(sleeper.pid, 'SIGSTOP');
  await eventually(async () => (await other.status(jobId)) === 'orphaned').finally(() =>
    process.kill(sleeper.pid, 'SIGCONT'),
  );
  site.release('go');
  await eventually(async () => (await other.status(jobId)) === 'completed');
});

test("two servers see, join and cancel each other's jobs", async (t) => {
  const site = createSite(t);
  const [one, two] = await Promise.all([site.serve(), site.embed()]);
  const ids = await Promise.all([one, two, one, two].map((server) => server.start(held('go'))));
  assert.equal(new Set(ids).size, 1);
  site.release('go');
  for (const server of [one, two]) assert.equal((await server.result(ids[0])).stdout, 'Done.');
  assert.equal(site.runs().length, 1);

  const jobId = await one.start(held('never'));
  const { pid } = await site.waiting('never');
  assert.equal(await two.status(jobId), 'running');
  await two.json('llm_job_cancel', { jobId });
  assert.equal((await one.result(jobId)).status, 'canceled');
  assert.ok(isGone(pid));
});

test('a withdrawn call leaves a job that another server has joined', async (t) => {
  const site = createSite(t);
  const [one, two] = await Promise.all([site.embed(), site.embed()]);
  const withdrawal = new AbortController();
  const asking = one.call('devin_request', held('go'), { signal: withdrawal.signal });
  await site.waiting('go');
  const jobId = await two.start(held('go'));
  withdrawal.abort();
  await assert.rejects(asking);
  // A whole run gives the first server time to act on the withdrawal.
  await one.ask({ prompt: 'Meanwhile' });
  site.release('go');
  assertHas(await two.result(jobId), { status: 'completed', stdout: 'Done.' });
});

test('running jobs and the queue are bounded', async (t) => {
  const site = createSite(t, { settings: { limits: { max_running_jobs: 1, max_queued_jobs: 2 } } });
  const server = await site.embed();
  const ids = [];
  for (const name of ['a', 'b', 'c']) ids.push(await server.start(held(name)));
  await site.waiting('a');
  assert.deepEqual(await Promise.all(ids.map(server.status)), ['running', 'queued', 'queued']);
  assertHas(await server.refused({ prompt: 'More' }, /limit/), { errorCategory: 'saturated', retryable: true });
  await server.json('llm_job_cancel', { jobId: ids[1] });
  ['a', 'c'].forEach(site.release);
  assert.equal((await server.result(ids[2])).status, 'completed');
  assert.deepEqual(
    site.logged('waiting').map(({ waiting }) => waiting),
    ['a', 'c'],
  );
  assert.equal((await server.json('session_list')).total, 2);
});

test('a job that waits too long for a place fails as retryable', async (t) => {
  const site = createSite(t, { settings: { limits: { max_running_jobs_per_provider: 1, queue_timeout_ms: 50 } } });
  const server = await site.embed();
  await server.start(held('never'));
  assertHas(await server.refused({ prompt: 'More' }, /50 ms/), { errorCategory: 'saturated', retryable: true });
});

testOnFiles('old jobs are deleted, and a damaged record costs only itself', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const [old, damaged, sound] = await Promise.all(['Old', 'Damaged', 'Sound'].map((prompt) => server.ask({ prompt })));
  const folderOf = ({ jobId }) => join(site.state, 'runner', 'jobs', jobId);
  site.write(join(folderOf(damaged), 'job.json'), '{"vers');
  utimesSync(folderOf(old), 0, 0);
  const next = await site.embed();
  assert.deepEqual(readdirSync(join(folderOf(old), '..')).sort(), [damaged.jobId, sound.jobId].sort());
  assert.equal((await next.json('llm_job_status', { jobId: damaged.jobId })).success, false);
  await eventually(() => /job\.json is damaged/.test(next.stderr()));
  assert.equal(await next.status(sound.jobId), 'completed');
  assert.equal((await next.ask({ prompt: 'Damaged' })).deduplicated, false);
});

testOnFiles('backend none keeps no jobs, so each call runs to its end', async (t) => {
  const site = createSite(t, { settings: { persistence: { backend: 'none' } }, env: { SYNC_DEADLINE_MS: '1' } });
  const server = await site.embed();
  for (let round = 0; round < 2; round++)
    assertHas(await server.ask({ prompt: 'Go' }), { jobId: undefined, deduplicated: false });
  assert.deepEqual(
    (await server.toolNames()).filter((name) => /^llm_|async/.test(name)),
    [],
  );
  assert.deepEqual(
    filesUnder(site.state).filter((path) => path.includes('jobs')),
    [],
  );
});

test('LLM_GATEWAY_JOBS_DB=none turns jobs off whatever the backend, and any other value is said to be ignored', async (t) => {
  const site = createSite(t);
  const without = await site.embed({ LLM_GATEWAY_JOBS_DB: 'none' });
  assertHas(await without.ask({ prompt: 'Go' }), { jobId: undefined });
  assert.ok(!(await without.toolNames()).includes('llm_job_status'));
  const server = await site.embed({ LLM_GATEWAY_JOBS_DB: '/var/jobs.db' });
  assertHas(await server.ask({ prompt: 'Go' }), { deduplicated: false });
  await eventually(() => /LLM_GATEWAY_JOBS_DB is ignored/.test(server.stderr()));
});

test('LLM_GATEWAY_JOB_RETENTION_DAYS overrides the setting, and spares a job that is running', async (t) => {
  const site = createSite(t, { settings: { persistence: { retentionDays: 5 } } });
  const server = await site.embed();
  const { jobId } = await server.ask({ prompt: 'Go' });
  const running = await server.start(held('never'));
  await site.waiting('never');
  await site.embed({ LLM_GATEWAY_JOB_RETENTION_DAYS: '0.00000001' });
  assertHas(await server.json('llm_job_status', { jobId }), { errorReason: 'unknown-job' });
  assert.equal(await (await site.embed()).status(running), 'running');
  site.env.LLM_GATEWAY_JOB_RETENTION_DAYS = '2 weeks';
  assert.match(site.run('mcp').stderr, /LLM_GATEWAY_JOB_RETENTION_DAYS is "2 weeks"/);
});

testOnFiles('backend memory keeps jobs for as long as its server lives', async (t) => {
  const site = createSite(t, { settings: { persistence: { backend: 'memory' } } });
  const server = await site.serve({ TMPDIR: site.folder('tmp') });
  const { jobId } = await server.ask({ prompt: 'Go' });
  assert.equal(await server.status(jobId), 'completed');
  await server.endInput();
  assert.deepEqual(readdirSync(site.folder('tmp')), []);
  assert.equal((await (await site.embed()).json('llm_job_status', { jobId })).success, false);
});

testOnFiles('a state folder that cannot be made leaves the server without jobs, and says so', async (t) => {
  const site = createSite(t);
  const server = await site.embed({ XDG_STATE_HOME: site.write('a-file', ''), SYNC_DEADLINE_MS: '1' });
  assert.equal((await server.ask({ prompt: 'Go' })).response, 'You said: Go');
  await eventually(() => /XDG_STATE_HOME/.test(server.stderr()));
});

testOnFiles('the server does not start with a bad setting, and names it', (t) => {
  const site = createSite(t);
  const settings = [
    ['[persistence]\nbackend = "postgres"', /config\.toml.*"postgres" needs a dsn/],
    ['[persistence]\ninstanceLeaseTtlMs = 29999', /config\.toml.*29999.*at least twice instanceHeartbeatMs \(15000\)/],
    ['[limits]\nmax_running_jobs = 0', /config\.toml: limits\.max_running_jobs/],
    ['[acp.providers.devin]\ncommand = "devin; rm x"', /command: Give one program/],
    ['[limits', /config\.toml.*line 1/],
  ];
  for (const [text, pattern] of settings) {
    site.setUp(text);
    const { status, stderr } = site.run('mcp');
    assert.notEqual(status, 0);
    assert.match(stderr, pattern);
  }
  site.env.LLM_GATEWAY_CONFIG = site.write('other.toml', '[persistence]\nbackend = "sqlite"\n[other_provider]\na = 1');
  assertHas(site.run('mcp'), { status: 0, stdout: '', stderr: '' });
});
