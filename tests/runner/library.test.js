import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRunner, LedgerError } from 'devin-ledger/runner';
import { assertHas } from '../support/world.js';
import { testOnEachStore } from './stores.js';
import { createSite, eventually, isGone, script } from './support.js';

async function open(t) {
  const site = createSite(t);
  // The runner finds its folders by this process's own environment.
  site.enter();
  const runner = await createRunner({ command: join(site.home, 'bin', 'devin') });
  site.onEnd(() => runner.close());
  return { site, runner };
}

testOnEachStore('output and jobs are read with promises, and without them only from files', async (t) => {
  const { site, runner } = await open(t);
  const prompt = script({ say: 'A\0🙂', stderr: 'Aside' });
  const { job } = await runner.run({ prompt, correlationId: 'mine' });
  const output = await runner.readOutput(job.id);
  assert.deepEqual(output, { job, response: 'A\0🙂', stdout: 'A\0🙂', stderr: 'Aside', prompt });
  assert.deepEqual(await runner.lookUpJob('mine'), job);
  await assert.rejects(runner.lookUpJob('other'), { code: 'unknown-job' });
  if (site.database) {
    assert.throws(() => runner.output(job.id), { code: 'async-store', message: /await readOutput/ });
    assert.throws(() => runner.findJob('mine'), { code: 'async-store', message: /await lookUpJob/ });
  } else {
    assert.deepEqual([runner.output(job.id), runner.findJob('mine')], [output, job]);
  }
});

test('a script runs, resumes, starts, watches and cancels', async (t) => {
  const { site, runner } = await open(t);
  const { job, response } = await runner.run({ prompt: 'Hello', workingDir: site.project });
  assert.deepEqual([response, job.status, job.usage.calls], ['You said: Hello', 'completed', 1]);
  assert.equal(runner.findJob(job.correlationId).id, job.id);

  const slow = await runner.run(
    { prompt: script({ until: 'never', early: 'So far' }), sessionId: job.sessionId },
    { waitMs: 1 },
  );
  assert.equal(slow.response, null);
  await eventually(() => runner.output(slow.job.id).stdout === 'So far');
  assert.equal((await runner.cancel(slow.job.id)).status, 'canceled');

  const started = await runner.start({ prompt: script({ exit: 3 }) });
  assertHas((await runner.watch(started.job.id)).job, { status: 'failed', exitCode: 3 });
  assert.equal((await runner.sessions.get(job.sessionId)).metadata.workingDirectory, site.project);
});

test('an answer is whole though the process is held up just as Devin exits', async (t) => {
  const { site, runner } = await open(t);
  const { job } = await runner.start({ prompt: script({ until: 'go', say: 'Done.' }) });
  const { pid } = await site.waiting('go');
  // Node learns of all exits at once. With another child's, it learns of Devin's before it has looked at its output.
  const other = spawn('echo');
  other.stdout.once('data', () => {
    site.release('go');
    while (!isGone(pid));
    // As a slow disk would, for longer than output is waited for.
    setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100));
  });
  while (!isGone(other.pid));
  await runner.watch(job.id);
  assert.equal(runner.output(job.id).stdout, 'Done.');
});

testOnEachStore('refusals are errors with a code', async (t) => {
  const { runner } = await open(t);
  await assert.rejects(runner.run({}), (error) => error instanceof LedgerError && error.code === 'invalid-request');
  await assert.rejects(runner.run({ prompt: 'Go' }, { timeout: 1 }), { code: 'invalid-option' });
  await assert.rejects(runner.cancel('none'), { code: 'unknown-job' });
  await assert.rejects(createRunner({ comand: 'devin' }), { code: 'invalid-option' });
  await runner.close();
  await assert.rejects(runner.run({ prompt: 'Go' }), { code: 'closed' });
});

for (const [idleTimeoutMs, limit] of [
  [30_000, 30_000],
  [undefined, 3_600_000],
]) {
  test(`a run is ended after ${limit} ms in all, with its process group, though it has written`, async (t) => {
    const { site, runner } = await open(t);
    const timers = t.mock.method(globalThis, 'setTimeout');
    const { job } = await runner.start({
      prompt: script({ until: 'never', early: 'Busy', grandchild: true }),
      idleTimeoutMs,
    });
    const { pid } = await site.waiting('never');
    await eventually(() => runner.output(job.id).stdout === 'Busy');
    // One timer for the whole run, which is fired here in place of waiting for it.
    const limits = timers.mock.calls.filter((call) => call.arguments[1] === limit);
    assert.equal(limits.length, 1);
    limits[0].arguments[0]();
    assertHas((await runner.watch(job.id)).job, { status: 'failed', errorCategory: 'idle_timeout', exitCode: 125 });
    assert.ok(isGone(pid) && isGone(site.logged('grandchild')[0].grandchild));
  });
}
