// What becomes of a Devin whose server is killed.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { changeRecord, onMachine, storedRecord, testOnEachStore, testOnPostgres } from '../runner/stores.js';
import { createSite, eventually, isGone, script } from '../runner/support.js';
import { assertHas } from '../support/world.js';

/** Leaves an orphan on the session "one". It waits for the file "go". Another machine's clock is two hours slow. */
async function orphan(t, { machine, more, settings } = {}) {
  const site = createSite(t, { settings });
  site.write('stand-in-sessions/one', { id: 'one', cwd: site.project, steps: [], savedAt: 1 });
  const resume = (prompt) => ({ prompt, sessionId: 'one', workingDir: site.project });
  const request = resume(script({ until: 'go', ...more }));
  const env = machine && onMachine(site, machine, -7_200_000);
  const killed = await site.serve(env);
  const jobId = await killed.start(request);
  const queued = await killed.start(resume('Queued'));
  const { pid } = await site.waiting('go');
  await eventually(async () => (await storedRecord(site, jobId)).process);
  process.kill(killed.pid, 'SIGKILL');
  await killed.endInput();
  site.onEnd(() => {
    site.release('go');
    return eventually(() => isGone(pid));
  });
  return { site, env, resume, request, jobId, queued, pid };
}

const waitsFor = (server, jobId, orphanId) =>
  eventually(async () => {
    const { job } = await server.json('llm_job_status', { jobId });
    assert.equal(job.status, 'queued');
    return job.progress.events.some(({ message }) => message.includes(`orphaned job ${orphanId}`));
  });

testOnEachStore('an orphan holds its session until it is canceled, with all that it started', async (t) => {
  const { site, resume, request, jobId, queued, pid } = await orphan(t, { more: { grandchild: true } });
  const server = await site.embed();
  assert.match((await server.result(jobId)).error, /Devin is still running\. Cancel job/);
  assertHas(await server.result(queued), { status: 'orphaned', retryable: true });
  assertHas(await server.refused(request, /still running/), { jobId, deduplicated: true, errorReason: 'orphaned' });

  const next = await server.start(resume('Queued'));
  await waitsFor(server, next, jobId);
  await server.ask({ prompt: 'Unrelated' });
  assert.equal(site.runs().length, 2);

  assertHas(await server.json('llm_job_cancel', { jobId }), { success: true, status: 'canceled' });
  assert.ok(isGone(pid) && isGone(site.logged('grandchild')[0].grandchild));
  assertHas(await server.result(next), { status: 'completed', sessionId: 'one' });
  assert.match((await server.json('llm_job_cancel', { jobId })).reason, /already ended: canceled/);
});

testOnEachStore('resumeLatest waits for an orphan in its directory, and runs when that ends by itself', async (t) => {
  const { site, jobId } = await orphan(t);
  const server = await site.embed();
  const next = await server.start({ prompt: 'More', resumeLatest: true, workingDir: site.project });
  await waitsFor(server, next, jobId);
  site.release('go');
  assertHas(await server.result(next), { status: 'completed', sessionId: 'one' });
  assert.match((await server.json('llm_job_cancel', { jobId })).reason, /already ended: orphaned/);
});

testOnEachStore('the work of an orphan that has ended is done again only after a caller was warned', async (t) => {
  const { site, request, jobId, pid } = await orphan(t);
  site.release('go');
  await eventually(() => isGone(pid));
  const server = await site.embed();
  assert.equal(await server.start(request), jobId);
  assertHas(await server.refused(request, /Check its work before asking again/), { jobId, deduplicated: true });
  assert.equal(site.runs().length, 1);
  assertHas(await server.ask(request), { deduplicated: false });
});

testOnEachStore("a process that has taken an orphan's id is neither stopped nor waited for", async (t) => {
  const { site, resume, jobId, pid } = await orphan(t);
  process.kill(pid, 'SIGKILL');
  const stranger = spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
  t.after(() => stranger.kill());
  await changeRecord(site, jobId, (record) => ({ ...record, process: { ...record.process, pid: stranger.pid } }));
  const server = await site.embed();
  assert.match((await server.json('llm_job_cancel', { jobId })).reason, /already ended: orphaned/);
  await server.ask(resume('Next'));
  assert.ok(!isGone(stranger.pid));
});

testOnPostgres("another machine's orphan is stopped by a server there, now or when one starts", async (t) => {
  const settings = { persistence: { instanceHeartbeatMs: 500, instanceLeaseTtlMs: 600_000 } };
  const { site, env, resume, jobId, pid } = await orphan(t, { machine: 'far', settings });
  const server = await site.embed();
  assert.equal(await server.status(jobId), 'running');
  await site.database.query(`update devin_ledger.servers set lease = '0' where server->>'host' = 'far'`);
  assert.match((await server.result(jobId)).error, /may still be running on that machine/);
  const next = await server.start(resume('Next'));
  await waitsFor(server, next, jobId);

  assertHas(await server.json('llm_job_cancel', { jobId }), { success: false, errorReason: 'job-unreachable' });
  assert.equal((await server.result(next)).status, 'completed');
  assert.ok(!isGone(pid));
  await site.serve(env);
  await eventually(async () => (await server.status(jobId)) === 'canceled');
  assert.ok(isGone(pid));
});

testOnEachStore('a server that wakes does not start a job that was asked for again while it slept', async (t) => {
  const persistence = { instanceHeartbeatMs: 100, instanceLeaseTtlMs: 1000 };
  const site = createSite(t, { settings: { persistence, limits: { max_running_jobs: 1 } } });
  const sleeper = await site.serve();
  await sleeper.start({ prompt: script({ until: 'go' }) });
  const jobId = await sleeper.start({ prompt: 'Once' });
  await site.waiting('go');
  // A busy machine can hold a server up for a second. In PostgreSQL each has its own lease, and this one's must hold.
  if (site.database) site.setUp({});
  const other = await site.embed();
  process.kill(sleeper.pid, 'SIGSTOP');
  try {
    await eventually(async () => (await other.status(jobId)) === 'orphaned');
    site.release('go');
    assertHas(await other.ask({ prompt: 'Once' }), { deduplicated: false });
  } finally {
    process.kill(sleeper.pid, 'SIGCONT');
  }
  assert.equal((await sleeper.result(jobId)).status, 'canceled');
  assert.equal(site.runs().filter(({ prompt }) => prompt === 'Once').length, 1);
});
