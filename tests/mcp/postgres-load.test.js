// Three machines' servers on one database, under load, while one is killed and the database crashes.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onMachine, storedRecord, testOnPostgres } from '../runner/stores.js';
import { createSite, eventually } from '../runner/support.js';

const PROMPTS = 400;
const CALLERS = 12;
/** Their Devins are on the server that is killed, and outlive it. */
const HELD = ['held-0', 'held-1', 'held-2', 'held-3'];

/** A shell script, since 400 starts of Node would be most of the test. It notes its prompt, and answers with it. */
const STAND_IN = `#!/bin/sh
[ "$1" = --help ] && exit
for prompt; do :; done
echo "$prompt" >> "$HOME/runs"
case $prompt in held*) while [ -e "$HOME/hold" ]; do sleep 1; done;; esac
printf %s "$prompt"
`;

testOnPostgres('600 requests, 200 of them duplicates: no job is lost, and none runs twice', async (t, postgres) => {
  const site = createSite(t, { settings: { limits: { max_queued_jobs: PROMPTS } } });
  site.write('bin/devin', STAND_IN);
  const hold = site.write('hold', '');
  const runsPath = join(site.home, 'runs');
  const runs = () => (existsSync(runsPath) ? readFileSync(runsPath, 'utf8').trim().split('\n') : []);
  const machines = ['a', 'b', 'c'].map((name) => onMachine(site, name));
  const servers = await Promise.all(machines.map((env) => site.serve(env)));
  const victim = servers[0];
  const accepted = [];
  let [refusals, hasCrashed] = [0, false];

  /** As a caller would: if a server is gone or says to try again, it asks the next. */
  async function untilAnswered(first, tool, input) {
    for (let at = first; ; at++) {
      const server = servers[at % servers.length];
      const answer = await server.json(tool, input).catch((error) => {
        if (server !== victim) throw error;
      });
      if (answer?.success) return answer;
      if (answer) assert.equal(answer.errorReason, 'store-unavailable', answer.error);
      if (answer) refusals++;
      await sleep(50);
    }
  }
  const requestOf = (prompt) => ({ prompt, workingDir: site.project, exportSession: false });
  async function send(prompt, at) {
    // On a busy machine the callers could otherwise be done before the database crashes.
    if (accepted.length >= 500) await eventually(() => hasCrashed);
    accepted.push({ prompt, id: (await untilAnswered(at, 'devin_request_async', requestOf(prompt))).job.id });
  }

  for (const prompt of HELD) await send(prompt, 0);
  for (const { id } of accepted) await eventually(async () => (await storedRecord(site, id)).process);
  // Half of the duplicates race their original to another server. The others come after all the originals.
  const quick = Array.from({ length: PROMPTS - HELD.length }, (_, index) => `quick-${index}`);
  const work = [
    ...quick.map((prompt, index) => (index % 4 === 0 ? [prompt, prompt] : [prompt])),
    ...[...HELD, ...quick.filter((_, index) => index % 4 === 1).slice(2)].map((prompt) => [prompt]),
  ].entries();
  const sending = Promise.all(
    Array.from({ length: CALLERS }, async () => {
      for (const [at, prompts] of work) await Promise.all(prompts.map((prompt, copy) => send(prompt, at + copy)));
    }),
  );
  const disrupting = (async () => {
    await eventually(() => accepted.length >= 150 && HELD.every((prompt) => runs().includes(prompt)));
    process.kill(victim.pid, 'SIGKILL');
    await victim.endInput();
    // Its machine starts another, as a service manager would.
    servers[0] = await site.serve(machines[0]);
    await eventually(() => accepted.length >= 350);
    await postgres.stop();
    hasCrashed = true;
    await eventually(() => refusals > 0).finally(() => postgres.start());
  })();
  await Promise.all([sending, disrupting]);
  assert.equal(accepted.length, 600);

  // Every job that a caller was told of ends, and any server can tell how.
  const results = new Map();
  const unread = new Set(accepted.map(({ id }) => id)).values();
  await Promise.all(
    Array.from({ length: CALLERS }, async (_, at) => {
      for (const jobId of unread) {
        const ended = async () => {
          const { result } = await untilAnswered(at, 'llm_job_result', { jobId });
          return result.exited && result;
        };
        results.set(jobId, await eventually(ended));
      }
    }),
  );
  const ofVictim = `select id from devin_ledger.jobs where (record->'server'->>'pid')::int = $1`;
  const killed = new Set((await site.database.query(ofVictim, [victim.pid])).map(({ id }) => id));
  for (const { prompt, id } of accepted) {
    const { status, stdout, errorReason } = results.get(id);
    if (status === 'completed') assert.equal(stdout, prompt);
    // A duplicate can join a row whose server never heard that it was written. It is told to ask again.
    else
      assert.ok(status === 'orphaned' ? killed.has(id) : errorReason === 'store-unavailable', `${prompt}: ${status}`);
  }

  // A job that never started says so, and runs when it is asked for again.
  for (const { prompt } of accepted.filter(({ id }) => results.get(id).retryable)) {
    const { job } = await untilAnswered(0, 'devin_request_async', requestOf(prompt));
    assert.equal((await servers[0].result(job.id)).stdout, prompt);
  }

  const count = (items, isIt) => items.filter(isIt).length;
  const ran = runs();
  assert.deepEqual(
    ran.filter((prompt, at) => ran.indexOf(prompt) !== at),
    [],
  );
  // Only a kill between storing "running" and starting Devin leaves a prompt that never ran, and its caller is told.
  for (const { prompt, id } of accepted)
    assert.ok(ran.includes(prompt) || results.get(id).status === 'orphaned', prompt);

  // The orphans that were still running were joined by their duplicates, and can be stopped from another machine.
  const cancel = async (prompt) => {
    const [first, second] = accepted.filter((request) => request.prompt === prompt);
    assert.equal(second.id, first.id);
    assert.equal((await servers[1].json('llm_job_cancel', { jobId: first.id })).status, 'canceled');
  };
  await Promise.all(HELD.map(cancel));
  rmSync(hold);
  const ended = (status) => count([...results.values()], (result) => result.status === status);
  t.diagnostic(`${results.size} jobs: ${ended('completed')} completed, ${ended('orphaned')} orphaned`);
  t.diagnostic(`${ran.length} runs of ${new Set(ran).size} prompts, ${refusals} refusals while the database was down`);
});
