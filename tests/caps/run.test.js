// Caps and enforced budgets on a run that has started. The stand-in would spend $100. Its calls after the limit are
// slow, so these tests show where it is stopped, and the benchmark how soon.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { codesOf, eventually, isGone, script } from '../runner/support.js';
import { assertHas, CLI } from '../support/world.js';
import { createCappedSite, DOLLAR, ENFORCED, now, RATE } from './support.js';

const ACP = { acp: { enabled: true, providers: { devin: { enabled: true, runtime_enabled: true } } } };

const spender = (longAfter, plan, more) => script({ spend: { calls: 100, each: DOLLAR, longAfter, ...plan }, ...more });
const callsOf = (site, id) => site.logged('spent').filter(({ spent }) => id === undefined || spent === id).length;

/** Devin has been used here before. */
function usedSite(t, settings = RATE) {
  const site = createCappedSite(t, { settings: ACP });
  site.store.addSession('earlier', now(1));
  site.configure(settings);
  return site;
}

/** Runs the command in the project, beside whatever else runs. */
function run(site, prompt, ...flags) {
  const args = [CLI, 'run', '--json', '--force-refresh', ...flags, '--', prompt];
  return new Promise((resolve) =>
    execFile(process.execPath, args, { cwd: site.project, env: site.env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stderr, ...JSON.parse(stdout || '{}') }),
    ),
  );
}

test('run stops at its cap, with its usage, its output and a session whose resume gets the cap anew', async (t) => {
  const site = usedSite(t);
  const first = await run(site, spender(5, { stubborn: true }, { early: 'So far.' }), '--max-usd', '$5');
  const [{ session, pid }] = site.logged('session');
  assertHas(first, { status: 3, response: 'So far.' });
  assertHas(first.job, {
    errorCategory: 'budget_exceeded',
    errorReason: 'over-cap',
    sessionId: session,
    resumable: true,
  });
  assertHas(first.job.usage, { calls: 5, costUsd: 5 });
  assert.match(first.stderr, /reached its cap of \$5\.00: \$5\.00 used.*--max-usd/);
  assert.ok(isGone(pid));

  const second = await run(site, spender(2), '--resume', session, '--max-acu', '1');
  assertHas(second.job.usage, { calls: 2, acu: 1 });
  const third = await run(site, spender(3), '--continue', '--max-tokens', '3000');
  assertHas(third.job, { errorReason: 'over-cap', sessionId: session });
  assert.equal(callsOf(site), 5 + 2 + 3);
});

test('a run within its cap is left alone, and one with another cap is not taken for it', async (t) => {
  const site = usedSite(t);
  const server = await site.serve();
  const request = { prompt: spender(99, { calls: 2 }), workingDir: site.project };
  assertHas((await server.ask({ ...request, maxUsd: 5 })).usage, { calls: 2 });
  assertHas(await server.ask({ ...request, maxUsd: 5 }), { deduplicated: true });
  assertHas(await server.ask({ ...request, maxUsd: 4 }), { deduplicated: false });
  for (const maxUsd of [0, -1, '5']) await server.refused({ ...request, maxUsd }, /maxUsd must be a number above 0/);
});

test('eight runs with one prompt in one folder are each held to their own cap, beside one with none', async (t) => {
  const site = usedSite(t);
  const free = run(site, spender(999, { calls: 20, until: 'go' }));
  await site.waiting('go');
  const servers = [await site.serve(), await site.serve()];
  const request = { prompt: spender(5, { until: 'go' }), workingDir: site.project, forceRefresh: true, maxUsd: 5 };
  const asked = Array.from({ length: 8 }, (_, index) => servers[index % 2].refused(request, /cap of \$5\.00/));
  await eventually(() => site.logged('waiting').length === 9);
  site.release('go');
  const results = await Promise.all(asked);
  assert.equal(new Set(results.map(({ sessionId }) => sessionId)).size, 8);
  for (const { sessionId, usage } of results) assert.deepEqual([callsOf(site, sessionId), usage.costUsd], [5, 5]);
  assertHas(await free, { status: 0 });
});

test("a costlier session that starts in the folder first is not taken for the run's", async (t) => {
  const site = usedSite(t);
  const capped = run(site, spender(2, {}, { until: 'go' }), '--max-usd', '2');
  await site.waiting('go');
  site.store.addSession('by-hand', [], { working_directory: site.project });
  site.store.addNode('by-hand', { role: 'user', content: 'Something else' });
  site.store.addCalls('by-hand', now(50));
  site.release('go');
  const { job } = await capped;
  assertHas(job, { sessionId: site.logged('session')[0].session });
  assertHas(job.usage, { calls: 2 });
});

test('a prompt that a skill replaces is followed too', async (t) => {
  const site = usedSite(t);
  const { job } = await run(site, `/review ${spender(2, { reworded: 'Review the code.' })}`, '--max-usd', '2');
  assertHas(job, { errorReason: 'over-cap', sessionId: site.logged('session')[0].session });
  assert.equal(callsOf(site), 2);
});

for (const stores of [true, false]) {
  test(`over ACP, eight turns at once stop at their caps, ${stores ? 'stored or reported' : 'only reported'}`, async (t) => {
    const site = usedSite(t);
    const server = await site.serve();
    const request = { prompt: spender(5, { stores }, { early: 'So far.' }), transport: 'acp', maxUsd: 5 };
    const results = await Promise.all(Array.from({ length: 8 }, () => server.refused(request, /cap of \$5\.00/)));
    for (const result of results) {
      assertHas(result, { errorReason: 'over-cap', output: 'So far.', resumable: true });
      assertHas(result.usage, { calls: 5, costUsd: 5 });
    }
    const { sessionId } = results[0];
    const again = await server.refused({ ...request, prompt: spender(2, { stores }), sessionId, maxUsd: 2 }, /cap/);
    assertHas(again.usage, { calls: 2, costUsd: 2 });
    assert.equal(callsOf(site), 8 * 5 + 2);
  });
}

test('a budget for each session stops one long run', async (t) => {
  const site = usedSite(t, { ...RATE, budgets: [{ usd: 5, perSession: true, ...ENFORCED }] });
  const { status, job } = await run(site, spender(5));
  assert.deepEqual([status, job.errorReason, callsOf(site)], [3, 'over-budget', 5]);
  assert.match(job.error, new RegExp(`budget allow --usd 1 --session ${job.sessionId}`));
});

test('of eight runs that share a budget, only as many go on as it has a call left for', async (t) => {
  const site = usedSite(t, { ...RATE, budgets: [{ usd: 5, ...ENFORCED }] });
  const servers = [await site.serve(), await site.serve()];
  const prompt = spender(0, { until: 'never' });
  const requests = [
    { prompt, workingDir: site.project, forceRefresh: true },
    { prompt, transport: 'acp' },
  ];
  const refused = [];
  const asked = Array.from({ length: 8 }, (_, index) =>
    servers[index % 2].refused(requests[index >> 2], /budget is spent/).then((result) => refused.push(result)),
  );
  const running = () => site.logged('waiting').filter(({ pid }) => !isGone(pid)).length;
  for (let left = 4; left > 0; left--) {
    await eventually(() => refused.length === 8 - left && running() === left);
    site.store.addCalls('earlier', now(1));
  }
  await Promise.all(asked);
  assert.match(refused[0].response, /\$1\.00 used, \$\d\.00 held for runs in progress/);
  assert.match(refused[7].response, /\$5\.00 used\./);
});

test('calls that were reported and never stored count under a shared budget', async (t) => {
  const site = usedSite(t, { ...RATE, budgets: [{ usd: 5, ...ENFORCED }] });
  const server = await site.serve();
  await server.ask({ prompt: spender(9, { calls: 3, stores: false }), transport: 'acp' });
  await server.refused({ prompt: spender(1, { stores: false }), transport: 'acp' }, /\$1\.00 used, \$4\.00 held/);
  assert.equal(callsOf(site), 4);
});

test('a cap that could not be kept is refused before Devin starts', async (t) => {
  const site = usedSite(t, {});
  const refused = async (pattern, ...flags) => assert.match((await run(site, 'Go', ...flags)).stderr, pattern);
  await refused(/cap of \$5\.00 cannot be counted.*acuUsdRate/, '--max-usd', '5');
  await refused(/--cloud.*no cap could be kept/, '--max-acu', '5', '--flag=--cloud');
  await refused(/daemon.*no cap could be kept/, '--max-acu', '5', '--flag=--process-model=daemon');
  site.store.close();
  writeFileSync(site.store.databasePath, 'This is no database.'.repeat(500));
  await refused(/cap cannot be checked.*sessions\.db/, '--max-acu', '5');
  assert.deepEqual(site.runs(), []);
});

test('with no store it says so at the start, and follows one that the run makes', async (t) => {
  const site = createCappedSite(t);
  const unfollowed = await run(site, script({ calls: [{ acu: 9 }] }), '--max-acu', '1');
  assert.deepEqual([unfollowed.status, unfollowed.job.status], [3, 'completed']);
  assert.deepEqual(codesOf(unfollowed.job), ['not_followed', 'over_cap']);

  const first = createCappedSite(t);
  const { job, stderr } = await run(first, spender(1), '--max-usd', '5');
  assert.match(stderr, /^warning: Devin has no sessions\.db[\s\S]*cannot be counted.*acuUsdRate/);
  assertHas(job.usage, { calls: 1 });
});
