// What the runner stores: records, prompts, output, the run's export, and the workspaces in config.toml.

import assert from 'node:assert/strict';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'smol-toml';
import { serveHttp, startIssuer } from '../mcp/http-support.js';
import { createSite, eventually, script } from '../runner/support.js';
import { assertSynced, faulty, read, run, start, writtenFiles } from './support.js';

const [ANSWER, REMARK] = ['A whole answer.', 'A whole remark.\n'];
const PROMPT = script({ say: ANSWER, stderr: REMARK, padding: 'x'.repeat(20_000) });

/** A run that writes every kind of file: a long prompt goes in a file, and an export elsewhere is copied. */
function createRun(t) {
  const site = createSite(t);
  const flags = ['--export', join(site.home, 'own.json')];
  const args = ['run', '--working-dir', site.project, '--correlation-id', 'mine', ...flags, '--', PROMPT];
  const folders = [site.state, site.exports];
  const clear = () => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  };
  const files = () =>
    readdirSync(site.home, { recursive: true })
      .map((name) => join(site.home, name))
      .filter((path) => folders.some((folder) => path.startsWith(folder)) && statSync(path).isFile());
  return { site, args, clear, files };
}

function kindOf(path) {
  const folder = basename(dirname(path));
  if (folder === 'devin-transcripts') return path.endsWith('.meta') ? 'meta' : 'export';
  return path.includes('/jobs/') ? basename(path) : folder;
}

const isDraft = (path) => /\.tmp$|\.lock\//.test(path);

function assertWhole(path) {
  const [text, kind] = [read(path), kindOf(path)];
  if (kind === 'stdout' || kind === 'stderr') assert.ok(['', ANSWER, REMARK].includes(text), `${path}: ${text}`);
  else if (kind.startsWith('prompt')) assert.ok(text === PROMPT, path);
  else assert.doesNotThrow(() => JSON.parse(text), path);
}

for (const fault of ['short', 'ENOSPC', 'SIGKILL']) {
  test(`a run with a short write at each write of each file: ${fault}`, async (t) => {
    const { site, args, clear, files } = createRun(t);
    const { steps } = await run(t, site, args);
    assertSynced(steps);
    const written = writtenFiles(steps);
    const kinds = 'export index job.json leases meta prompt prompt-for-devin sessions stderr stdout';
    assert.deepEqual([...new Set(written.map(kindOf))].sort(), kinds.split(' '));
    const synced = steps.filter(({ step }) => step === 'sync').map(({ path }) => basename(path));
    assert.ok(synced.includes('stdout') && synced.includes('stderr'));

    // A slow run has one more record of its progress, so the count is not known beforehand.
    for (let at = 1; ; at++) {
      clear();
      const { status, signal, stdout, stderr, steps } = await run(t, site, args, { fault: { at, fault } });
      const struck = steps.find(({ isStruck }) => isStruck);
      if (!struck) return assert.ok(at >= written.length);
      if (fault === 'short') assert.deepEqual([status, stdout], [0, `${ANSWER}\n`], stderr);
      if (fault === 'ENOSPC') {
        assert.match(stderr, /\/\S+ could not be written \(ENOSPC.*Free some space/, struck.path);
        assert.ok(status === 1 || (status === 0 && stdout === `${ANSWER}\n`), `${status} at ${struck.path}`);
      }
      // Only a kill leaves a draft, or half a piece of output in a job that never ended.
      const isExcused = (path) => fault === 'SIGKILL' && (isDraft(path) || path === struck.path);
      assert.equal(signal, fault === 'SIGKILL' ? fault : null);
      assert.ok(fault !== 'SIGKILL' || isDraft(struck.path) || /std(out|err)$/.test(struck.path), struck.path);
      for (const path of files().filter((path) => !isExcused(path))) {
        assert.ok(!isDraft(path), path);
        assertWhole(path);
      }
    }
  });
}

test("a run takes a killed one's turn on a session at once, and says when it waits for a living one", async (t) => {
  const site = createSite(t);
  site.write('stand-in-sessions/one', { id: 'one', steps: [] });
  const resume = (fields) =>
    start(t, site, ['run', '--working-dir', site.project, '--resume', 'one', '--', script(fields)]);
  const killed = resume({ until: 'first' });
  await site.waiting('first');
  killed.child.kill('SIGKILL');
  site.release('first');
  await killed.ended;

  const living = resume({ until: 'second' });
  await site.waiting('second');
  const last = resume({ say: 'Last.' });
  await eventually(() => last.output.stderr.includes(`Waiting for process ${living.child.pid} `));
  const locks = join(site.state, 'runner', 'locks');
  const renewals = () =>
    readdirSync(locks)
      .map((name) => statSync(join(locks, name)).mtimeMs)
      .join();
  const before = renewals();
  await eventually(() => renewals() !== before);
  site.release('second');
  assert.doesNotMatch((await living.ended).stderr, /Waiting/);
  assert.equal((await last.ended).stdout, 'Last.\n');
});

test('a run that was suspended while it saved a session leaves what another saved meanwhile', async (t) => {
  const site = createSite(t);
  site.write('stand-in-sessions/one', { id: 'one', steps: [] });
  const resuming = (prompt) => ['run', '--working-dir', site.project, '--resume', 'one', '--', prompt];
  const suspended = start(t, site, resuming('First'), { fault: { step: 'rename', at: 1, fault: 'SIGSTOP' } });
  await suspended.struck();
  const { status, steps } = await run(t, site, resuming('Second'));
  const path = writtenFiles(steps).find((path) => kindOf(path) === 'sessions');
  const saved = read(path);
  suspended.child.kill('SIGCONT');
  const woken = await suspended.ended;
  assert.deepEqual([status, woken.status, read(path)], [0, 1, saved]);
  assert.match(woken.stderr, /was left as it is: another process took its lock over/);
});

test('the active session is the old one or the new one', async (t) => {
  const site = createSite(t);
  const first = await site.serve();
  const create = async () => (await first.json('session_create', { cli: 'devin' })).session.id;
  const [next, old] = [await create(), await create()];
  for (const [fault, expected] of [
    ['ENOSPC', old],
    ['short', next],
  ]) {
    const count = faulty(site);
    await (await site.serve({ ...count.env, NODE_OPTIONS: count.flag })).json('session_set_active', {
      cli: 'devin',
      sessionId: old,
    });
    const at = writtenFiles(count.steps()).findIndex((path) => kindOf(path) === 'active-sessions') + 1;
    const { env, flag } = faulty(site, { at, fault });
    const server = await site.serve({ ...env, NODE_OPTIONS: flag });
    const { success } = await server.json('session_set_active', { cli: 'devin', sessionId: next });
    assert.equal(success, expected === next);
    assert.equal((await first.json('session_list')).activeSessions.devin, expected);
  }
});

async function createAdmins(t) {
  const site = createSite(t, { env: { LLM_GATEWAY_WORKSPACE_ADMIN: '1' } });
  const { issuer, sign } = await startIssuer(site);
  const root = { alias: 'open', path: site.folder('trusted/open'), allow_create_directories: true };
  const path = site.setUp({ workspaces: { allowed_roots: [root] }, http: { oauth: { enabled: true, issuer } } });
  const admin = async (env) => {
    const server = await serveHttp(site, env);
    const client = await server.connect(await sign({ aud: server.url.href, scope: 'workspace:admin' }));
    return (alias) => client.json('workspace_create', { alias, root: 'open', slug: alias, kind: 'folder' });
  };
  return { site, path, admin, aliases: () => parse(read(path)).workspaces.repos.map(({ alias }) => alias) };
}

test('config.toml is the old one or the new one', async (t) => {
  const { site, path, admin, aliases } = await createAdmins(t);
  const old = read(path);
  const meeting = async (fault) => {
    const { env, flag, steps } = faulty(site, { at: 1, fault });
    return { ...(await (await admin({ ...env, NODE_OPTIONS: flag }))('api')), steps: steps() };
  };
  assert.match((await meeting('ENOSPC')).error, /<config\.toml> could not be written.*Free some space/);
  assert.deepEqual([read(path), readdirSync(dirname(path))], [old, ['config.toml']]);
  const { steps } = await meeting('short');
  assertSynced(steps);
  assert.deepEqual([writtenFiles(steps), aliases(), read(path).startsWith(old)], [[path, path], ['api'], true]);
});

test('servers with state folders of their own add workspaces to one config.toml', async (t) => {
  const { site, admin, aliases } = await createAdmins(t);
  const admins = await Promise.all(['a', 'b'].map((name) => admin({ XDG_STATE_HOME: site.folder(name) })));
  const names = [...'abcdefgh'];
  await Promise.all(names.map((alias, at) => admins[at % 2](alias)));
  assert.deepEqual(aliases().sort(), names);
});
