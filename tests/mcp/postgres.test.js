// What only PostgreSQL has: its set-up, several machines, and a database that goes away. The tests of jobs, sessions,
// orphans and pages run on it too.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { onMachine, storedRecord, testOnPostgres } from '../runner/stores.js';
import { codesOf, createSite, eventually, isGone, script } from '../runner/support.js';
import { PASSWORD } from '../support/postgres.js';
import { assertHas, ROOT } from '../support/world.js';
import { embedHttp, TOKEN } from './http-support.js';

const held = (until, more = {}) => ({ prompt: script({ until, say: 'Done.', ...more }) });
const assertNoPassword = (text) => assert.doesNotMatch(text, /sesame/);
const unsent = (site) => readdirSync(join(site.state, 'runner', 'outbox'), { recursive: true }).slice(1);

/** Runs `meanwhile` with the database down. */
async function without(postgres, meanwhile) {
  await postgres.stop();
  return meanwhile().finally(() => postgres.start());
}

/** A network between servers and the database. `cutAfter` lets one statement through, and loses its answer. */
async function startNetwork(site, postgres) {
  const sockets = new Set();
  let [isCut, lastStatement] = [false, undefined];
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const proxy = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(postgres.socket);
    let isLast = false;
    near.on('data', (bytes) => {
      isLast ||= Boolean(lastStatement?.test(bytes.toString()));
      far.write(bytes);
    });
    // "Z" is ReadyForQuery, which follows the commit.
    far.on('data', (bytes) => (isLast ? bytes.includes('Z\0\0\0\x05') && cut() : near.write(bytes)));
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket.on('error', () => {}).on('close', () => other.destroy()));
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  site.onEnd(() => cut() ?? proxy.close());
  return {
    dsn: site.database.dsnAt(`127.0.0.1:${proxy.address().port}`),
    cut,
    cutAfter(statement) {
      lastStatement = statement;
    },
    mend() {
      [isCut, lastStatement] = [false, undefined];
    },
  };
}

test('the driver is in a file of its own, which nothing loads until it is asked for', () => {
  const read = (name) => readFileSync(join(ROOT, 'pkg', name), 'utf8');
  const files = readdirSync(join(ROOT, 'pkg')).filter((name) => name.endsWith('.js'));
  const drivers = files.filter((name) => read(name).includes('SCRAM-SHA-256'));
  assert.equal(drivers.length, 1);
  const mentions = files.flatMap((name) => read(name).match(new RegExp(`\\S+ ?"\\./${drivers[0]}"`, 'g')) ?? []);
  assert.deepEqual([...new Set(mentions)], [`import("./${drivers[0]}"`]);
});

testOnPostgres("servers that start at once make one schema, and leave the gateway's tables alone", async (t) => {
  const site = createSite(t);
  const { query } = site.database;
  await query(`create table jobs as select 'theirs' as id; create table sessions as select 'theirs' as id`);
  const servers = await Promise.all([site.embed(), site.embed(), site.embed()]);
  await servers[0].ask({ prompt: 'Go' });
  await servers[1].json('session_clear_all');
  assert.deepEqual(await query('select version from devin_ledger.migrations'), [{ version: 1 }]);
  const others = await query(`select tablename from pg_tables where schemaname = 'public' order by 1`);
  assert.deepEqual(others, [{ tablename: 'jobs' }, { tablename: 'sessions' }]);
  assert.deepEqual(await query('table jobs union all table sessions'), [{ id: 'theirs' }, { id: 'theirs' }]);
  assert.deepEqual([servers.map(({ stderr }) => stderr()).join(''), unsent(site)], ['', []]);
  assert.deepEqual(readdirSync(join(site.state, 'runner')).sort(), ['locks', 'outbox']);

  await query('insert into devin_ledger.migrations values (2, now())');
  assert.match(site.run('mcp').stderr, /version 2, which needs a newer devin-ledger/);
});

testOnPostgres('a user needs no right but to own the schema', async (t) => {
  const site = createSite(t);
  await site.database.query(`create user modest password 'plain'; create schema devin_ledger authorization modest`);
  site.setUp({ persistence: { dsn: site.database.dsn.replace(/owner:.*@/, 'modest:plain@') } });
  assertHas(site.run('run', '--working-dir', site.project, '--', 'Go'), { status: 0, stdout: 'You said: Go\n' });
});

testOnPostgres(
  'a database that cannot be used stops the start, and no message has the password',
  async (t, postgres) => {
    const site = createSite(t);
    const { dsn, dsnAt } = site.database;
    const nowhere = encodeURIComponent(site.folder('nowhere'));
    const cases = [
      [dsnAt(nowhere), /"test_\d+" at .*nowhere:5432 could not be used \(connect ENOENT.*config\.toml/],
      [dsn.replace('sesame', 'sesame2'), /password authentication failed/],
      [dsn.replace(/owner:.*@/, 'sesame:sesame@'), /"\*\*\*"/],
      [dsn.replace(encodeURIComponent(PASSWORD), PASSWORD), /Percent-encode/],
      [`postgres://owner:sesame@${nowhere}:port/db`, /cannot be read as a URL/],
      [`host=${nowhere} password=sesame`, /needs a dsn such as/],
      [(await postgres.createDatabase("encoding 'LATIN1' template template0")).dsn, /LATIN1, and must be UTF8/],
    ];
    for (const [given, pattern] of cases) {
      site.setUp({ persistence: { dsn: given } });
      const { status, stdout, stderr } = site.run('mcp');
      assert.notEqual(status, 0);
      assert.match(stderr, pattern);
      assertNoPassword(stdout + stderr);
    }
  },
);

testOnPostgres('a worktree is refused before anything is made, and the workspace still works', async (t) => {
  const site = createSite(t);
  const path = site.repository('trusted/api');
  site.setUp({ workspaces: { repos: [{ alias: 'api', path }] } });
  const server = await site.embed();
  const { sessionId } = await server.ask({ prompt: 'Start', workspace: 'api', worktree: false });
  const refusal = await server.refused({ prompt: 'Go', sessionId, worktree: true }, /PostgreSQL\. Leave worktree out/);
  assertHas(refusal, { errorReason: 'worktree-refused' });
  assert.deepEqual([site.runs().length, readdirSync(path).sort()], [1, ['.git', 'README.md']]);
});

testOnPostgres("ACP sessions and remote callers work, and no caller sees another's", async (t) => {
  const site = createSite(t);
  const patient = { initialize_timeout_ms: 120_000, session_new_timeout_ms: 120_000 };
  site.setUp({
    workspaces: { default: 'api', repos: [{ alias: 'api', path: site.repository('trusted/api') }] },
    acp: { enabled: true, ...patient, providers: { devin: { enabled: true, runtime_enabled: true } } },
  });
  const local = await site.embed();
  const remote = await (await embedHttp(site, { LLM_GATEWAY_AUTH_TOKEN: TOKEN })).connect(TOKEN);
  const { sessionId, jobId } = await remote.ask({ prompt: 'One', transport: 'acp' });
  assertHas(await remote.ask({ prompt: 'Two', transport: 'acp', sessionId }), { sessionId });
  assertHas(await local.json('llm_job_status', { jobId }), { errorReason: 'unknown-job' });
  assert.deepEqual([(await local.json('session_list')).total, (await remote.json('session_list')).total], [0, 1]);
});

testOnPostgres('texts that PostgreSQL has no type for come back as they were', async (t) => {
  const site = createSite(t);
  const [one, two] = await Promise.all([site.embed(), site.embed()]);
  const description = `'); drop table jobs; -- \0 \ud800 🙂`;
  await one.json('session_create', { cli: 'devin', description });
  assert.equal((await two.json('session_list')).sessions[0].description, description);
  const { jobId } = await one.refused({ prompt: script({ exit: 1, stderr: 'a\0b' }) }, /exit code 1/);
  assertHas(await two.result(jobId), { status: 'failed', stderr: 'a\0b' });
});

testOnPostgres('machines whose clocks are hours apart share jobs, turns and cancellation', async (t) => {
  const site = createSite(t);
  const [slow, fast] = await Promise.all([
    site.serve(onMachine(site, 'slow', -7_200_000)),
    site.serve(onMachine(site, 'fast', 7_200_000)),
  ]);
  const { sessionId, jobId: first } = await slow.ask({ prompt: 'Start', workingDir: site.project });
  assertHas(await fast.ask({ prompt: 'Start', workingDir: site.project }), { jobId: first, deduplicated: true });
  const jobId = await slow.start({ ...held('never', { early: 'So far' }), sessionId });
  const { pid } = await site.waiting('never');
  await eventually(async () => (await fast.json('llm_job_result', { jobId })).result.stdout === 'So far');
  const next = await fast.start({ prompt: 'Next', sessionId });
  await eventually(() => fast.stderr().includes(`Waiting for the lock on session ${sessionId}`));
  assert.deepEqual([await fast.status(jobId), await slow.status(next)], ['running', 'queued']);
  await fast.json('llm_job_cancel', { jobId });
  assertHas(await slow.result(next), { status: 'completed', sessionId });
  assert.ok(isGone(pid));
});

testOnPostgres('a job whose row is refused is not started, and leaves no session', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  await site.database.query('alter table devin_ledger.jobs add constraint no_room check (false)');
  assertHas(await server.refused({ prompt: 'Go' }, /database/), { errorReason: 'store-unavailable', retryable: true });
  assert.deepEqual([site.runs().length, (await server.json('session_list')).total], [0, 0]);
  await eventually(() => /no_room/.test(server.stderr()));
  await site.database.query('alter table devin_ledger.jobs drop constraint no_room');
  assertHas(await server.ask({ prompt: 'Go' }), { deduplicated: false });
});

testOnPostgres('while the database is down jobs end, wait or are refused, and none is lost', async (t, postgres) => {
  const site = createSite(t, { settings: { limits: { max_running_jobs: 2 } } });
  const [server, other] = await Promise.all([site.embed(), site.serve(onMachine(site, 'other'))]);
  const asking = server.ask({ ...held('go', { early: 'So far. ' }), workingDir: site.project });
  const doomed = await server.start(held('never'));
  await Promise.all([site.waiting('go'), site.waiting('never')]);
  const queued = await server.start({ prompt: 'Queued' });

  const answer = await without(postgres, async () => {
    assertHas(await server.refused({ prompt: 'New' }, /Try again later/), { errorCategory: 'saturated' });
    assertHas(await other.json('llm_job_status', { jobId: doomed }), { errorReason: 'store-unavailable' });
    assertHas(await server.json('llm_job_cancel', { jobId: doomed }), { status: 'canceled' });
    site.release('go');
    const ended = await asking;
    assert.equal((await server.result(ended.jobId)).stdout, 'So far. Done.');
    assert.equal(site.runs().length, 2);
    return ended;
  });

  const { jobId, usage, sessionId } = answer;
  assertHas(await other.result(jobId), { status: 'completed', stdout: 'So far. Done.', usage });
  assert.deepEqual(
    [(await other.result(queued)).status, (await other.result(doomed)).status],
    ['completed', 'canceled'],
  );
  const { session } = await eventually(async () => {
    const found = await other.json('session_get', { sessionId });
    return found.success && found;
  });
  assert.equal(session.metadata.workingDirectory, site.project);
  await server.ask({ prompt: 'New' });
  await eventually(() => unsent(site).length === 0);
  assert.match(server.stderr(), /cannot be used.*answers again/s);
  assertNoPassword(server.stderr());
});

testOnPostgres('a result outlives a server that dies while the database is down', async (t, postgres) => {
  const site = createSite(t);
  const server = await site.serve();
  const [ending, cutShort] = [await server.start(held('go')), await server.start(held('later', { early: 'So far' }))];
  await site.waiting('go');
  const { pid } = await site.waiting('later');
  await eventually(async () => (await server.json('llm_job_status', { jobId: cutShort })).job.stdoutBytes > 0);
  await without(postgres, async () => {
    site.release('go');
    await server.result(ending);
    process.kill(server.pid, 'SIGKILL');
    process.kill(pid, 'SIGKILL');
    await server.endInput();
  });
  const next = await site.embed();
  assertHas(await next.result(ending), { status: 'completed', stdout: 'Done.', resumable: true });
  assertHas(await next.result(cutShort), { status: 'orphaned', stdout: 'So far' });
  assert.deepEqual(unsent(site), []);
});

testOnPostgres('a result that neither the database nor the disk takes is given with a warning', async (t, postgres) => {
  const site = createSite(t);
  const server = await site.embed();
  const shell = `cd ${site.state}/runner/outbox/*/* && mkdir job.json`;
  const asking = server.ask(held('go', { shell }));
  await site.waiting('go');
  const answer = await without(postgres, () => {
    site.release('go');
    return asking;
  });
  assert.deepEqual([answer.response, codesOf(answer)], ['Done.', ['not_saved']]);
  await eventually(async () => (await storedRecord(site, answer.jobId)).job.exited);
  assert.deepEqual(codesOf((await storedRecord(site, answer.jobId)).job), []);
});

testOnPostgres('a server shuts down while the database is down, and the next one reports it', async (t, postgres) => {
  const site = createSite(t);
  const server = await site.serve();
  const jobId = await server.start(held('never'));
  await site.waiting('never');
  await without(postgres, () => server.endInput());
  assert.equal(await (await site.embed()).status(jobId), 'canceled');
});

testOnPostgres('a session keeps its turn through an outage longer than the lease', async (t, postgres) => {
  const site = createSite(t, { settings: { persistence: { instanceHeartbeatMs: 200, instanceLeaseTtlMs: 600_000 } } });
  const [one, two] = await Promise.all([site.serve(), site.serve(onMachine(site, 'two'))]);
  const { sessionId } = await one.ask({ prompt: 'Start', workingDir: site.project });
  const jobId = await one.start({ ...held('go'), sessionId });
  await site.waiting('go');
  const next = await two.start({ prompt: 'Next', sessionId });
  process.kill(one.pid, 'SIGSTOP');
  try {
    await postgres.stop();
    await postgres.start();
    await site.database.query(`update devin_ledger.servers set renewed_at = now() - interval '1 hour'`);
    await eventually(async () => (await two.call('devin_request', { prompt: 'Unrelated' })).isError !== true);
    assert.deepEqual([await two.status(jobId), await two.status(next)], ['running', 'queued']);
  } finally {
    process.kill(one.pid, 'SIGCONT');
  }
  site.release('go');
  assert.equal((await two.result(next)).status, 'completed');
});

testOnPostgres('a write whose answer is lost leaves no job that waits for ever, and no lock', async (t, postgres) => {
  const site = createSite(t);
  const direct = await site.embed();
  const network = await startNetwork(site, postgres);
  site.setUp({ persistence: { dsn: network.dsn } });
  const server = await site.embed();
  for (const table of ['jobs', 'locks']) {
    network.cutAfter(new RegExp(`insert into devin_ledger.${table} `));
    await server.refused({ prompt: table }, /Try again later/);
    network.mend();
    const rows = await site.database.query(`select id from devin_ledger.jobs where prompt = $1`, [Buffer.from(table)]);
    assert.equal(rows.length, table === 'jobs' ? 1 : 0);
    for (const { id } of rows) assertHas(await direct.result(id), { status: 'failed', retryable: true });
    assertHas(await direct.ask({ prompt: table }), { deduplicated: false });
  }
  assert.equal(site.runs().length, 2);

  network.cutAfter(/insert into devin_ledger.job_output /);
  const jobId = await server.start(held('go', { early: 'So far. ' }));
  await eventually(async () => (await site.database.query('table devin_ledger.job_output')).length === 3);
  site.release('go');
  await server.result(jobId);
  assert.equal((await storedRecord(site, jobId)).job.exited, false);
  network.mend();
  assert.equal((await direct.result(jobId)).stdout, 'So far. Done.');
});
