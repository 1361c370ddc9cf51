import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { codesOf, createSite, script } from '../runner/support.js';
import { QUOTA_PATH, quotaFile } from '../support/account-prices.js';
import { call, calls, minutesAfter, stepV17, transcript, userStep } from '../support/records.js';
import { assertHas } from '../support/world.js';

for (const version of ['older', 'current']) {
  test(`usage is this run's alone, also after a resume, with the ${version} Devin`, async (t) => {
    const site = createSite(t, { env: { STAND_IN_VERSION: version } });
    site.configure({ acuUsdRate: 2 });
    const server = await site.embed();
    const workingDir = site.project;
    const first = await server.ask({
      prompt: script({ calls: [{ acu: 0.1, cacheRead: 50 }, { acu: 0.2 }] }),
      workingDir,
    });
    assertHas(first.usage, {
      calls: 2,
      sessions: 1,
      inputTokens: 200,
      cacheReadTokens: 50,
      totalTokens: 270,
      acu: 0.3,
      costUsd: 0.6,
    });

    const prompt = script({ calls: [{ acu: 1, output: 7 }] });
    for (const resume of [{ sessionId: first.sessionId }, { sessionId: first.sessionId }, { resumeLatest: true }]) {
      const next = await server.ask({ prompt, workingDir, ...resume });
      assert.equal(next.sessionId, first.sessionId);
      assertHas(next.usage, { calls: 1, outputTokens: 7, acu: 1, costUsd: 2, credits: null });
    }
    const { rows, diagnostics } = site.json('projects');
    assert.deepEqual([rows.length, diagnostics.filter(({ severity }) => severity !== 'info')], [1, []]);
    assertHas(rows[0], { key: workingDir, calls: 5, acu: 3.3 });
  });
}

test('a turn is found in a session that the runner never saw, however Devin recorded it', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  site.write('stand-in-sessions/older', { id: 'older', steps: [userStep('Earlier'), ...calls(3).map(stepV17)] });
  const resume = (fields) => ({ prompt: script(fields), sessionId: 'older' });
  assert.equal((await server.ask(resume({ reworded: 'The text of a skill' }))).usage.calls, 1);
  assert.equal((await server.ask(resume({ nudged: true }))).usage.calls, 2);
  assert.equal((await server.refused(resume({ exit: 1 }), /exit code 1/)).usage.calls, 1);
  assert.equal((await server.refused(resume({ exit: 1, turn: false }), /exit code 1/)).usage, null);
});

test('devin_usage takes lists, and days that are counted back from today', async (t) => {
  const site = createSite(t);
  for (const name of ['api', 'web', 'docs']) {
    const made = [call({ time: new Date().toISOString() }), call({ time: '2020-01-01T00:00:00Z' })];
    site.store.addSession(name, made, { working_directory: `/work/${name}` });
  }
  const server = await site.serve();
  const { structuredContent } = await server.call('devin_usage', { projects: ['api', 'web'], since: '7d' });
  assert.equal(structuredContent.totals.calls, 2);
  assert.equal((await server.call('devin_usage', { projects: [] })).isError, true);
});

test('devin_usage searches prompts without quoting them, sorts, splits and reprices', async (t) => {
  const site = createSite(t);
  site.configure({ prices: { mine: { input: 1000, output: 0 } } });
  for (const [id, prompt, input] of [
    ['a', 'Fix the refund', 100],
    ['b', 'Refund it all', 900],
    ['c', 'Tidy', 5000],
  ]) {
    site.store.writeTranscript(transcript(id, [userStep(prompt), stepV17(call({ input, acu: 1 / input }))]));
  }
  const server = await site.serve();
  const asked = { by: 'session', search: 'refund', sort: 'tokens', order: 'asc', limit: 1, splitBy: 'model' };
  const report = (await server.call('devin_usage', { ...asked, asModel: 'mine' })).structuredContent;
  assertHas(report.rows[0], { key: 'a', estimatedUsd: 0.1 });
  assert.deepEqual([report.omittedRows, report.totals.estimatedUsd, report.rows[0].parts.length], [1, 1, 1]);
  assert.doesNotMatch(JSON.stringify(report), /refund/i);
  const explained = await server.call('devin_explain_session', { sessionId: 'c', asModel: 'mine' });
  assert.equal(explained.structuredContent.totals.estimatedUsd, 5);
});

test("a run that is in Devin's database too counts once", async (t) => {
  const site = createSite(t);
  const { sessionId } = await (await site.embed()).ask({ prompt: 'Go', workingDir: site.project });
  site.store.addSession(sessionId, [call({ time: new Date().toISOString() })], { working_directory: site.project });
  const { rows } = site.json('sessions');
  assert.deepEqual(
    rows.map((row) => [row.key, row.calls]),
    [[sessionId, 1]],
  );
});

test("a run that exports to the caller's own path is in the reports, even once that is overwritten", async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  for (const acu of [1, 2]) {
    await server.ask({ prompt: script({ calls: [{ acu }] }), workingDir: site.project, exportSession: 'mine.json' });
  }
  const { rows } = site.json('projects');
  assert.deepEqual(
    rows.map(({ key, calls, acu }) => [key, calls, acu]),
    [[site.project, 2, 3]],
  );
});

test('a run that cannot be recorded for the reports keeps its answer and usage, and says so', async (t) => {
  const site = createSite(t);
  site.write(site.exports, 'Not a folder');
  const answer = await (await site.embed()).ask({ prompt: 'Go', workingDir: site.project, exportSession: 'mine.json' });
  assert.deepEqual([answer.response, answer.usage.calls, codesOf(answer)], ['You said: Go', 1, ['not_recorded']]);
});

test('without a usable export the answer stands, and the usage is unknown', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const stale = site.write('stale.json', transcript('earlier', calls(2).map(stepV17)));
  const cases = [
    [{ prompt: script({ export: false }) }, ['export_missing']],
    [{ prompt: script({ export: false }), exportSession: stale }, ['export_missing']],
    [{ prompt: script({ export: 'Not JSON' }) }, ['export_unusable']],
    [{ prompt: 'Go', exportSession: false }, []],
  ];
  for (const [request, codes] of cases) {
    const answer = await server.ask(request);
    assertHas(answer, { usage: null, resumable: false, sessionId: answer.gatewaySessionId });
    assert.deepEqual(codesOf(answer), codes);
  }
  assert.equal((await server.ask({ prompt: 'Go', exportSession: false, createNewSession: true })).sessionId, null);

  const cutOff = JSON.stringify(transcript('cut-off', calls(3).map(stepV17))).slice(0, -30);
  const partial = await server.ask({ prompt: script({ export: cutOff }) });
  assert.deepEqual([partial.sessionId, partial.usage.calls, codesOf(partial)], ['cut-off', 2, ['export_unusable']]);
});

test('a spent budget that is enforced refuses a new run before it starts', async (t) => {
  const site = createSite(t, { settings: { limits: { max_running_jobs: 1 } } });
  site.configure({
    budgets: [
      { acu: 1, period: 'month' },
      { acu: 5, period: 'month', enforce: true },
    ],
  });
  const server = await site.serve();
  const first = { prompt: script({ calls: [{ acu: 2 }] }) };
  await server.ask(first);
  await server.start({ prompt: script({ until: 'go', calls: [{ acu: 3 }] }) });
  const queued = await server.start({ prompt: 'Behind it' });
  site.release('go');
  assertHas(await server.result(queued), { status: 'failed', errorCategory: 'budget_exceeded' });
  assertHas(await server.refused({ prompt: 'More' }, /budget/i), {
    errorCategory: 'budget_exceeded',
    retryable: false,
  });
  assert.equal((await server.ask(first)).deduplicated, true);
  assert.equal(site.run('run', '--', 'More').status, 3);
  assert.equal(site.runs().length, 2);
});

test('the ledger tools are read-only, agree with the reports, and are bounded', async (t) => {
  const site = createSite(t);
  for (let index = 1; index <= 5; index++) {
    const made = calls(index * 10, { acu: 1, time: `2026-12-0${index}T10:00:00Z`, text: 'A secret.' });
    site.store.addSession(`session-${index}`, made, { title: 'T'.repeat(50_000) });
  }
  const server = await site.serve();
  const { tools } = await server.client.listTools();
  for (const name of ['devin_usage', 'devin_explain_session']) {
    assert.equal(tools.find((tool) => tool.name === name).annotations.readOnlyHint, true);
  }
  const keys = ({ rows }) => rows.map(({ key }) => key);
  const days = await server.json('devin_usage', { limit: 2 });
  assert.deepEqual(
    [keys(days), days.omittedRows, days.totals],
    [['2026-12-04', '2026-12-05'], 3, site.json('daily').totals],
  );
  const sessions = await server.json('devin_usage', { by: 'session', until: '2026-12-03', limit: 1 });
  assert.deepEqual(keys(sessions), ['session-3']);

  const explained = await server.json('devin_explain_session', { sessionId: 'session-5', limit: 3 });
  assert.equal(explained.totals.acu, 50);
  assert.ok(explained.omitted.calls >= 40);
  for (const answer of [sessions, explained]) assert.ok(JSON.stringify(answer).length < 20_000);
  assert.doesNotMatch(JSON.stringify(explained), /A secret/);
  assertHas(await server.json('devin_explain_session', { sessionId: 'nobody' }), { errorReason: 'unknown-session' });
  assertHas(await server.json('devin_usage', { since: 'soon' }), { errorReason: 'invalid-date' });
});

test('each answer has the calls, the config and the quota that came since the last', async (t) => {
  const site = createSite(t);
  const [server, now] = [await site.serve(), new Date().toISOString()];
  site.store.addSession('a', calls(1, { acu: 1, time: now }));
  const first = await server.json('devin_status');
  assert.deepEqual([first.session.acu, first.session.costUsd, first.quota], [1, null, null]);

  site.store.addCalls('a', calls(1, { acu: 2, time: now }));
  site.configure({ acuUsdRate: 2 });
  site.write(QUOTA_PATH, quotaFile({ weekly: [62, minutesAfter(now, 600)] }, now));
  assert.equal((await server.json('devin_usage')).totals.costUsd, 6);
  const { session, quota } = await server.json('devin_status');
  assert.deepEqual([session.costUsd, quota.weeklyRemainingPercent], [6, 62]);
});

test('jobs are supervised while a reading of the ledger is stuck', async (t) => {
  const site = createSite(t);
  // Opening a named pipe blocks its thread until there is a writer.
  const pipe = join(site.home, 'slow');
  execFileSync('mkfifo', [pipe]);
  const server = await site.serve({ CHISEL_SESSION_DB: pipe });
  const reading = server.json('devin_usage');
  const writer = await open(pipe, 'w');
  const jobId = await server.start({ prompt: script({ until: 'never' }) });
  assert.equal((await server.json('llm_job_cancel', { jobId })).status, 'canceled');
  await writer.writeFile(JSON.stringify(transcript('slow', calls(2).map(stepV17))));
  await writer.close();
  assert.equal((await reading).totals.calls, 2);
});
