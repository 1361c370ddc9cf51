import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { createSite, eventually, script } from '../runner/support.js';
import { call } from '../support/records.js';
import { assertHas } from '../support/world.js';

const COMMIT = 'git -c user.name=Devin -c user.email=devin@example.com commit --quiet --allow-empty --message=Work';

/** A registered repository, and sessions that Devin knows. */
function createRepository(t, files) {
  const site = createSite(t);
  const path = site.repository('trusted/api', files);
  const register = (repository) =>
    site.setUp({ workspaces: { default: 'api', repos: [{ alias: 'api', path: repository }] } });
  register(path);
  for (const id of ['one', 'two']) site.write(`stand-in-sessions/${id}`, { id, steps: [] });
  const git = (...args) => site.git(path, ...args);
  const tree = (name) => join(path, '.worktrees', name);
  return { site, path, git, tree, register, branches: () => git('branch', '--format=%(refname:short)').split('\n') };
}

const inTree = (name, prompt = 'Go', sessionId = 'one') => ({ prompt, sessionId, worktree: { name } });

test('a session gets a worktree from HEAD or a ref, and keeps it', async (t) => {
  const { site, path, git, tree, branches } = createRepository(t);
  git('tag', 'first');
  site.write(join(path, 'README.md'), 'Second\n');
  git('commit', '--all', '--message=Second');
  const server = await site.embed();

  const { response, worktreePath } = await server.ask({ prompt: 'Go', sessionId: 'one', worktree: true });
  assert.match(worktreePath, new RegExp(`^${tree('')}/[0-9a-f]{32}$`));
  assert.equal(response, `[gateway] worktree=${worktreePath}\nYou said: Go`);
  assert.equal(readFileSync(join(worktreePath, 'README.md'), 'utf8'), 'Second\n');
  assert.equal((await (await site.embed()).ask(inTree('ignored'))).worktreePath, worktreePath);
  await server.ask({ prompt: 'Go', sessionId: 'one' });
  assert.deepEqual(
    site.runs().map(({ cwd }) => cwd),
    [worktreePath, worktreePath, path],
  );
  assert.deepEqual(
    site.runs().flatMap(({ args }) => args.filter((arg) => /^(-w|--worktree)/.test(arg))),
    [],
  );
  assert.equal(git('status', '--porcelain'), '?? .worktrees/');

  const started = await server.json('devin_request_async', {
    prompt: 'Go',
    sessionId: 'two',
    worktree: { name: 'old', ref: 'first' },
  });
  assert.equal(started.worktreePath, tree('old'));
  assert.equal((await server.result(started.job.id)).stdout, `[gateway] worktree=${tree('old')}\nYou said: Go`);
  assert.equal(readFileSync(join(tree('old'), 'README.md'), 'utf8'), 'Hello\n');
  assert.ok(branches().includes('gateway/old'));
  assert.equal((await server.json('session_get', { sessionId: 'two' })).session.metadata.worktreePath, tree('old'));
});

test("what is spent in a worktree counts for the repository's project and its budget", async (t) => {
  const { site, path, tree } = createRepository(t);
  site.configure({ budgets: [{ acu: 5, period: 'month', project: 'api', enforce: true }] });
  const server = await site.serve();
  await server.ask(inTree('exported', script({ calls: [{ acu: 2 }] })));
  const row = { working_directory: tree('unexported'), last_activity_at: Math.floor(Date.now() / 1000) };
  await server.ask({ ...inTree('unexported', 'Go', 'two'), exportSession: false });
  site.store.addSession('two', [call({ acu: 3, output: 30, time: new Date().toISOString() })], row);

  assert.deepEqual(
    site.json('projects').rows.map(({ key, acu }) => [key, acu]),
    [[path, 5]],
  );
  assertHas(await server.refused(inTree('exported'), /budget/), { errorCategory: 'budget_exceeded' });
});

test("a worktree needs Devin's session id and a registered repository, and never the server's directory", async (t) => {
  const { site, path, tree } = createRepository(t);
  site.repository('.', { 'a.txt': '', '.gitignore': '*\n!a.txt\n' });
  const repos = [
    { alias: 'api', path },
    { alias: 'closed', path, allow_worktree: false },
    { alias: 'plain', path: site.project },
  ];
  site.setUp({ workspaces: { repos } });
  const server = await site.embed();
  const refusals = [
    [{ sessionId: undefined }, /needs Devin's own sessionId/],
    [{ createNewSession: true }, /needs Devin's own sessionId/],
    [{ sessionId: undefined, resumeLatest: true }, /needs Devin's own sessionId/],
    [{ sessionId: 'gw-1' }, /gw- sessionId/],
    [{ workingDir: path }, /cannot be combined/],
    [{ addDir: [path] }, /no parameter "addDir"/],
    [{ approvalStrategy: 'mcp_managed' }, /mcp_managed/],
    [{ workspace: undefined }, /needs a registered workspace/],
    [{ workspace: 'closed' }, /allows no worktree/],
    [{ workspace: 'plain' }, /root of a git repository/],
    ...['', '../out', 'a/b', '.a', '-a', 'a..b', 'a'.repeat(65)].map((name) => [
      { worktree: { name } },
      /name is 1 to 64/,
    ]),
    [{ worktree: { ref: '--orphan' } }, /ref is 1 to 255/],
    [{ worktree: { ref: 'nowhere' } }, /not a commit/],
    [{ worktree: { branch: 'a' } }, /name and ref/],
  ];
  for (const [request, pattern] of refusals) {
    await server.refused({ prompt: 'Go', sessionId: 'one', workspace: 'api', worktree: true, ...request }, pattern);
  }
  symlinkSync(site.project, tree(''));
  await server.refused({ ...inTree('a'), workspace: 'api' }, /must be a real directory/);
  assert.deepEqual(
    [site.runs(), readdirSync(site.project), existsSync(join(site.home, '.worktrees'))],
    [[], [], false],
  );
});

test('a name that is taken is refused, whoever took it', async (t) => {
  const { site, git, tree } = createRepository(t);
  const server = await site.embed();
  await server.ask(inTree('taken'));
  site.write(join(tree('folder'), 'mine.txt'), 'Mine');
  git('branch', 'gateway/branch');
  git('worktree', 'add', '--detach', tree('listed'));
  rmSync(tree('listed'), { recursive: true });
  for (const name of ['taken', 'folder', 'branch', 'listed'])
    await server.refused(inTree(name, 'Go', 'two'), /already exists/);
  assert.deepEqual(
    [readdirSync(tree('folder')), git('branch', '--list', 'gateway/branch')],
    [['mine.txt'], 'gateway/branch'],
  );
});

test('reuse needs the same host, and a live registration in the same repository', async (t) => {
  const { site, git, tree, register, path } = createRepository(t);
  const server = await site.embed();
  await server.ask(inTree('a'));
  const folder = join(site.state, 'runner', 'sessions');
  const recordPath = join(folder, readdirSync(folder)[0]);
  const record = JSON.parse(readFileSync(recordPath, 'utf8'));
  site.write(recordPath, { ...record, worktree: { ...record.worktree, host: 'another' } });
  await server.refused(inTree('a'), /another host/);
  site.write(recordPath, record);

  register(site.repository('trusted/other'));
  await server.refused(inTree('a'), /another workspace/);
  register(path);
  await server.ask(inTree('a'));

  renameSync(tree('a'), tree('moved'));
  site.repository('trusted/api/.worktrees/a');
  await server.refused(inTree('a'), /Git no longer has/);
  git('worktree', 'repair', tree('moved'));
  assertHas(await server.json('session_delete', { sessionId: 'one' }), { cleanupPending: true });
  assert.ok(existsSync(join(tree('a'), 'README.md')));
});

test('a worktree in which Devin changed branch is resumed and removed, and its commits are kept', async (t) => {
  const { site, git, tree, branches } = createRepository(t);
  const server = await site.embed();
  const cases = [
    ['branched', `git checkout -b feature && ${COMMIT}`, /^feature$/],
    ['renamed', `git branch -m better && ${COMMIT}`, /^better$/],
    ['detached', `git checkout --detach && ${COMMIT}`, /^gateway\/detached-[0-9a-f]{8}$/],
  ];
  for (const [name, shell, kept] of cases) {
    await server.ask(inTree(name, script({ shell: `${shell} --message=${name}` })));
    assert.equal((await server.ask(inTree(name))).worktreePath, tree(name));
    const { keptBranch, cleanupPending } = await server.json('session_delete', { sessionId: 'one' });
    assert.match(keptBranch, kept);
    assert.match(git('log', '-1', '--format=%b', keptBranch), new RegExp(name));
    assert.deepEqual(
      [cleanupPending, readdirSync(tree('')), branches().includes(`gateway/${name}`)],
      [undefined, [], false],
    );
  }
});

test("someone else's worktree at the same path is neither used nor removed", async (t) => {
  const { site, git, tree } = createRepository(t);
  const server = await site.embed();
  await server.ask(inTree('a'));
  git('worktree', 'remove', tree('a'));
  git('worktree', 'add', '-b', 'mine', tree('a'));
  await server.refused(inTree('a'), /Git no longer has/);
  assertHas(await server.json('session_delete', { sessionId: 'one' }), { cleanupPending: true });
  assert.ok(existsSync(join(tree('a'), 'README.md')));
});

test('a git that would ignore the switches for hooks and filters makes no worktree', async (t) => {
  const { site, tree } = createRepository(t);
  const real = spawnSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).stdout.trim();
  const program = `#!/bin/sh\ncase "$*" in *" version") cat ~/version ;; *) exec ${real} "$@" ;; esac\n`;
  chmodSync(site.write('old/git', program), 0o755);
  const server = await site.serve({ PATH: site.folder('old') + delimiter + site.env.PATH });
  for (const version of ['2.30.2', '2.31.8', '2.4.0', '1.99.0', 'unknown']) {
    site.write('version', `git version ${version}\n`);
    await server.refused(inTree('a'), new RegExp(`needs git 2\\.32 or later.*${version}`));
  }
  assert.ok(!existsSync(tree('')));
  await server.ask({ prompt: 'Go', sessionId: 'one' });
  site.write('version', 'git version 2.32.0.windows.1\n');
  await server.ask(inTree('a'));
});

test('making and removing a worktree runs nothing that git is configured to run, and ignores sparse checkout', async (t) => {
  const scopes = ['local', 'global', 'system', 'included', 'process=x'];
  const attributes = scopes.map((scope, index) => `${index}.txt filter=${scope}\n`).join('');
  const files = Object.fromEntries(scopes.map((_, index) => [`${index}.txt`, 'As stored\n']));
  const { site, git, tree, path } = createRepository(t, {
    ...files,
    '.gitattributes': attributes,
    'deep/file.txt': '',
  });
  const ran = join(site.home, 'ran');
  const trap = (name, label) => {
    const program = site.write(name, `#!/bin/sh\necho ${label} >> ${ran}\n[ "$1" = filter ] && cat\nexit 0\n`);
    chmodSync(program, 0o755);
    return program;
  };
  git('sparse-checkout', 'set', '--no-cone', '/*.txt', '/.gitattributes');
  site.env.GIT_CONFIG_SYSTEM = join(site.home, 'system.gitconfig');
  const included = join(site.home, 'included.gitconfig');
  for (const scope of scopes.slice(0, 4)) {
    const set = (key, value) =>
      git('config', ...(scope === 'included' ? ['--file', included] : [`--${scope}`]), key, value);
    for (const hook of ['post-checkout', 'reference-transaction', 'post-index-change'])
      trap(`${scope}-hooks/${hook}`, 'hook');
    set('core.hooksPath', join(site.home, `${scope}-hooks`));
    set('core.fsmonitor', trap('fsmonitor', 'fsmonitor'));
    for (const step of ['smudge', 'clean']) set(`filter.${scope}.${step}`, `${trap(`${scope}-filter`, scope)} filter`);
    set(`filter.${scope}.required`, 'true');
  }
  git('config', 'includeIf.onbranch:gateway/*.path', included);
  git('config', 'filter.process=x.process', trap('process', 'process'));

  // Plain git runs them all, so the traps work. Whether it survives the filter that ends at once is a race.
  const control = ['worktree', 'add', '-b', 'gateway/control', join(site.home, 'control')];
  spawnSync('git', control, { cwd: path, env: site.env });
  const expected = ['fsmonitor', 'global', 'hook', 'included', 'local', 'process', 'system'];
  assert.deepEqual([...new Set(readFileSync(ran, 'utf8').trim().split('\n'))].sort(), expected);
  rmSync(ran);

  const server = await site.embed({ GIT_DIR: join(site.home, 'nowhere') });
  await server.refused(inTree('undone', script({ exit: 1, export: false })), /exit code 1/);
  await server.ask(inTree('safe'));
  for (const name of Object.keys(files)) assert.equal(readFileSync(join(tree('safe'), name), 'utf8'), 'As stored\n');
  assert.deepEqual([existsSync(join(tree('safe'), 'deep/file.txt')), existsSync(join(path, 'deep'))], [true, false]);
  await server.json('session_delete', { sessionId: 'one' });
  assert.deepEqual([readdirSync(tree('')), existsSync(ran)], [[], false]);
});

test('a worktree of a partial clone fetches nothing, and leaves nothing when it fails', async (t) => {
  const { site, git, path, register } = createRepository(t);
  git('config', 'uploadpack.allowFilter', 'true');
  const clone = join(site.home, 'trusted', 'clone');
  site.git(site.home, 'clone', '--no-checkout', '--filter=blob:none', `file://${path}`, clone);
  const fetched = join(site.home, 'fetched');
  site.git(clone, 'config', 'remote.origin.uploadpack', `touch ${fetched}; git-upload-pack`);
  site.git(clone, 'config', 'protocol.file.allow', 'always');
  register(clone);
  await (await site.embed()).refused(inTree('lazy'), /git reset failed/);
  const left = [
    existsSync(fetched),
    readdirSync(join(clone, '.worktrees')),
    site.git(clone, 'branch', '--list', 'gateway/*'),
  ];
  assert.deepEqual(left, [false, [], '']);
  site.git(clone, 'worktree', 'add', '--detach', join(site.home, 'control'));
  assert.ok(existsSync(fetched));
});

test('deleting a session removes its worktree, and keeps only a branch with unmerged commits', async (t) => {
  const { site, git, tree, branches } = createRepository(t);
  const server = await site.embed();
  await server.ask(inTree('merged', script({ shell: `${COMMIT}; touch untracked` })));
  git('merge', 'gateway/merged');
  await server.ask(inTree('unmerged', script({ shell: COMMIT }), 'two'));
  assertHas(await server.json('session_delete', { sessionId: 'one' }), { success: true, keptBranch: undefined });
  const [kept] = (await server.json('session_clear_all')).worktrees;
  assertHas(kept, { sessionId: 'two', keptBranch: 'gateway/unmerged' });
  assert.match(kept.message, /gateway\/unmerged.*trusted\/api/);
  assert.deepEqual([readdirSync(tree('')), branches()], [[], ['gateway/unmerged', 'main']]);
  assert.doesNotMatch(git('worktree', 'list'), /\.worktrees/);
});

test('a failed removal hides the session, blocks its reuse, and is tried again at start-up', async (t) => {
  const { site, git, tree } = createRepository(t);
  const server = await site.embed();
  await server.ask(inTree('stuck'));
  git('worktree', 'lock', tree('stuck'));
  assertHas(await server.json('session_delete', { sessionId: 'one' }), { success: true, cleanupPending: true });
  for (const running of [server, await site.embed()]) {
    assert.equal((await running.json('session_list')).total, 0);
    await running.refused(inTree('stuck'), /cleanup of its worktree is pending/);
  }
  git('worktree', 'unlock', tree('stuck'));
  const restarted = await site.embed();
  assert.equal(existsSync(tree('stuck')), false);
  await restarted.ask(inTree('stuck'));
});

test('expiry removes the worktree, and says where the branch is', async (t) => {
  const { site, tree, branches } = createRepository(t);
  await (await site.embed()).ask(inTree('old', script({ shell: COMMIT })));
  const server = await site.embed({ SESSION_TTL: '1' });
  await eventually(() => /gateway\/old has unmerged commits/.test(server.stderr()));
  assert.deepEqual([existsSync(tree('old')), branches()], [false, ['gateway/old', 'main']]);
});

test('a worktree is not taken from under a run, nor from a failed run that left work in it', async (t) => {
  const { site, tree } = createRepository(t);
  const server = await site.embed();
  const jobId = await server.start(inTree('busy', script({ until: 'go' })));
  await site.waiting('go');
  assertHas(await server.json('session_delete', { sessionId: 'one' }), { cleanupPending: true });
  assert.ok(existsSync(tree('busy')));
  site.release('go');
  await server.result(jobId);

  assert.equal((await server.refused(inTree('unused', 'Go', 'unknown'), /no such session/)).worktreePath, undefined);
  const failed = await server.refused(inTree('used', script({ shell: 'touch work', exit: 1 }), 'two'), /exit code 1/);
  assert.deepEqual([failed.worktreePath, readdirSync(tree(''))], [tree('used'), ['used']]);
  assert.deepEqual(
    (await server.json('session_list')).sessions.map(({ id }) => id),
    ['two'],
  );
});
