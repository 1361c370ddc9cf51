import assert from 'node:assert/strict';
import { testOnEachStore as test } from '../runner/stores.js';
import { codesOf, createSite, eventually, script } from '../runner/support.js';
import { assertHas } from '../support/world.js';

test('an identical request gets the same job, and is told so', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const first = await server.ask({ prompt: 'Go' });
  const second = await server.ask({ prompt: ' Go ', correlationId: 'second', sandbox: false });
  assertHas(second, { jobId: first.jobId, sessionId: first.sessionId, deduplicated: true, correlationId: 'second' });
  assert.deepEqual([first.deduplicated, codesOf(second), site.runs().length], [false, ['deduplicated'], 1]);
  assert.equal((await server.json('llm_request_result', { correlationId: 'second' })).request.jobId, first.jobId);

  const promptFile = site.write('brief.md', 'One');
  const different = [{ forceRefresh: true }, { model: 'opus' }, { workingDir: site.project }, { promptFile }];
  for (const request of different) assert.equal((await server.ask({ prompt: 'Go', ...request })).deduplicated, false);
  assert.equal((await server.ask({ prompt: 'Go', promptFile })).deduplicated, true);
  site.write('brief.md', 'Two');
  assert.equal((await server.ask({ prompt: 'Go', promptFile })).deduplicated, false);
});

test('a failed run is not reused, nor one outside the window', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  for (let round = 0; round < 2; round++) await server.refused({ prompt: script({ exit: 1 }) }, /exit code 1/);
  await server.ask({ prompt: 'Go' });
  await (await site.embed({ LLM_GATEWAY_DEDUP_WINDOW_MS: '1' })).ask({ prompt: 'Go' });
  assert.equal(site.runs().length, 4);
});

test('a request that resumes joins only a job that is still running', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const { sessionId } = await server.ask({ prompt: 'Start', workingDir: site.project });
  for (const [until, resume] of Object.entries({
    a: { sessionId },
    b: { resumeLatest: true },
    c: { providerFlags: { '-r': sessionId } },
  })) {
    const request = { prompt: script({ until }), workingDir: site.project, ...resume };
    const jobId = await server.start(request);
    const twin = await server.json('devin_request_async', request);
    assert.deepEqual([twin.job.id, twin.deduplicated], [jobId, true]);
    site.release(until);
    await server.result(jobId);
    assertHas(await server.ask(request), { deduplicated: false, sessionId });
  }
  assert.equal(site.runs().length, 7);
});

test('runs on one session take turns, across servers too, and hold up no other', async (t) => {
  const site = createSite(t, { settings: { limits: { queue_timeout_ms: 1 } } });
  const [one, two] = await Promise.all([site.embed(), site.embed()]);
  const workingDir = site.project;
  const { sessionId } = await one.ask({ prompt: 'Start', workingDir });
  await one.start({ prompt: script({ until: 'go' }), sessionId, workingDir });
  await site.waiting('go');
  const waiting = [
    await one.start({ prompt: 'Second', sessionId, workingDir }),
    await two.start({ prompt: 'Elsewhere', sessionId, workingDir }),
  ];
  await one.ask({ prompt: 'Unrelated' });
  assert.deepEqual(await Promise.all(waiting.map(one.status)), ['queued', 'queued']);
  site.release('go');
  for (const jobId of waiting) assertHas(await one.result(jobId), { status: 'completed', sessionId });
  assert.equal(site.json('sessions').rows.find(({ key }) => key === sessionId).calls, 4);
});

test('resumeLatest waits for the run that is making the newest session', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const first = await server.start({ prompt: script({ until: 'go' }), workingDir: site.project });
  const second = await server.start({ prompt: 'More', resumeLatest: true, workingDir: site.project });
  await site.waiting('go');
  assert.equal(await server.status(second), 'queued');
  site.release('go');
  assert.equal((await server.result(second)).sessionId, (await server.result(first)).sessionId);
});

test('a session is resumed in its own directory', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  for (const workingDir of [site.project, undefined]) {
    const { sessionId } = await server.ask({ prompt: 'Start', workingDir });
    await server.ask({ prompt: 'More', sessionId });
    assert.equal(site.runs().at(-1).cwd, site.runs().at(-2).cwd);
  }
});

test('the session tools create, list, mark and delete', async (t) => {
  const server = await createSite(t).embed();
  const { session } = await server.json('session_create', { cli: 'devin', description: 'Mine' });
  assertHas(session, { cli: 'devin', description: 'Mine', isActive: true });
  assert.match(session.id, /^[0-9a-f-]{36}$/);
  const { sessionId } = await server.ask({ prompt: 'Go' });
  assert.notEqual(sessionId, session.id);

  const list = await server.json('session_list', { cli: 'devin' });
  assertHas(list, { total: 2, activeSessions: { devin: session.id } });
  assert.deepEqual(
    list.sessions.map(({ id, isActive }) => [id, isActive]),
    [
      [sessionId, false],
      [session.id, true],
    ],
  );
  assert.deepEqual(await server.json('session_set_active', { cli: 'devin', sessionId }), {
    success: true,
    cli: 'devin',
    activeSessionId: sessionId,
  });
  assert.equal((await server.json('session_get', { sessionId })).session.isActive, true);
  assertHas(await server.json('session_set_active', { cli: 'devin', sessionId: null }), { activeSessionId: null });

  const deletedSession = { id: session.id, cli: 'devin', description: 'Mine' };
  assert.deepEqual(await server.json('session_delete', { sessionId: session.id }), { success: true, deletedSession });
  for (const tool of ['session_get', 'session_delete'])
    assertHas(await server.json(tool, { sessionId: session.id }), { success: false });
  assertHas(await server.json('session_clear_all'), { success: true, deletedCount: 1, cli: 'all' });

  await server.ask({ prompt: 'Again', sessionId });
  assert.equal((await server.json('session_get', { sessionId })).success, true);
});

test('sessions expire', async (t) => {
  const server = await createSite(t, { env: { SESSION_TTL: '1' } }).embed();
  await server.json('session_create', { cli: 'devin' });
  await eventually(async () => (await server.json('session_list')).total === 0);
});
