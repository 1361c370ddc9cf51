import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { seconds } from '../support/store.js';
import { API, countsOf, createGitWorld } from './support.js';

const ORIGIN = 'git@example.com:acme/api.git';
const STATE = ['.local', 'state', 'devin-ledger'];

test('subfolders, worktrees, links and clones are one row', (t) => {
  const world = createGitWorld(t);
  const api = world.repository('api', ORIGIN);
  const desktop = world.path('.windsurf', 'worktrees', 'api', 'api-1a2b3c4d');
  for (const folder of [desktop, join(api, '.worktrees', 'ours')]) world.git(api, 'worktree', 'add', folder);
  mkdirSync(join(api, 'server'));
  symlinkSync(join(api, 'server'), world.path('link'));
  world.git(world.home, 'clone', api, 'copy');
  const folders = [
    join(api, 'server'),
    world.path('link'),
    desktop,
    join(api, '.worktrees', 'ours'),
    world.path('copy'),
  ];
  const [local, nested] = [world.repository('local'), world.repository('api/vendor/lib', 'https://example.com/x/lib')];
  world.git(local, 'worktree', 'add', world.path('local-fix'));
  world.git(world.home, 'clone', local, 'local-copy');
  const others = [local, world.path('local-fix'), world.path('local-copy'), nested, world.home, 'C:\\work\\app'];
  for (const folder of [...folders, ...others]) world.work(folder);

  const expected = { [API]: 5, [local]: 3, 'example.com/x/lib': 1, [world.home]: 1, 'C:\\work\\app': 1 };
  assert.deepEqual(world.counts('repos'), expected);
  assert.deepEqual(world.counts('repos'), expected);
  assert.equal(world.json('projects').rows.length, 11);
});

test('every spelling of a remote has one key, and no credential is shown or kept', (t) => {
  const world = createGitWorld(t);
  world.write('.gitconfig', '[url "git@example.com:"]\n\tinsteadOf = ex: # short\n');
  const spellings = [
    'https://dev:SECRET@example.com/acme/api',
    'https://dev:a/SECRET@b@example.com:8443/acme/api.git/',
    'https://example.com/acme/api.git?token=SECRET',
    'ssh://git@EXAMPLE.com:22/Acme/API.git',
    'example.com:acme/api',
    'ex:acme/api',
  ];
  const azure = ['https://me@dev.azure.com/org/web/_git/app', 'git@ssh.dev.azure.com:v3/org/web/app'];
  for (const [index, url] of [...spellings, ...azure].entries()) world.work(world.repository(`clone-${index}`, url));
  const helper = world.repository('helper', 'ext::ssh -i SECRET host');
  world.work(helper);

  assert.deepEqual(world.counts('repos'), { [API]: 6, 'dev.azure.com/org/web/app': 2, [helper]: 1 });
  assert.doesNotMatch(readFileSync(world.path(...STATE, 'repositories.json'), 'utf8'), /SECRET/);
});

test('a worktree keeps its repository and branch once any report has seen it, with no cache too', (t) => {
  const world = createGitWorld(t);
  const api = world.repository('api', ORIGIN);
  world.git(api, 'worktree', 'add', world.path('fix'));
  world.work(world.path('fix'));
  world.json('daily');
  world.git(api, 'worktree', 'remove', world.path('fix'));
  rmSync(world.path('.cache'), { recursive: true });
  assert.deepEqual(world.counts('repos'), { [API]: 1 });
  assert.deepEqual(world.counts('branches', '--no-cache'), { [`${API}@fix`]: 1 });
});

test("a worktree's branches are noted again when its session has gone on", (t) => {
  const world = createGitWorld(t);
  const [api, fix] = [world.repository('api', ORIGIN), world.path('fix')];
  world.git(api, 'worktree', 'add', fix);
  world.store.addSession('a', [call()], { working_directory: fix });
  world.json('daily');
  const time = new Date().toISOString();
  world.store.addCalls('a', [call({ time })]);
  world.store.database.exec(`UPDATE sessions SET last_activity_at = ${seconds(time)}`);
  world.json('status');
  world.git(api, 'worktree', 'remove', fix);
  world.store.addCalls('a', [call({ time: new Date().toISOString() })]);
  assert.deepEqual(world.branches(), ['fix', 'fix', null]);
});

test('a worktree that was deleted before it was seen is placed by what is left of it', (t) => {
  const world = createGitWorld(t);
  const api = world.repository('api', ORIGIN);
  world.git(world.home, 'init');
  world.git(api, 'worktree', 'add', world.path('listed'));
  rmSync(world.path('listed'), { recursive: true });
  const desktop = (name) => world.path('.windsurf', 'worktrees', name, `${name}-1a2b3c4d`);
  for (const client of ['one', 'two'])
    world.work(world.repository(`${client}/web`, `https://example.com/${client}/web`));
  const gone = [world.path('listed', 'src'), join(api, '.worktrees', 'ours'), desktop('api'), desktop('web')];
  for (const folder of [api, ...gone, world.path('gone')]) world.work(folder);

  assert.deepEqual(world.counts('branches'), {
    [`${API}@main`]: 1,
    [`${API}@listed`]: 1,
    [`${API}@(unknown)`]: 2,
    'example.com/one/web@main': 1,
    'example.com/two/web@main': 1,
    [`${desktop('web')}@(unknown)`]: 1,
    [`${world.path('gone')}@(unknown)`]: 1,
  });
});

test('sessions follow a changed remote, but not another repository that takes the path', (t) => {
  const world = createGitWorld(t);
  const api = world.repository('api');
  world.work(api, 0);
  assert.deepEqual(world.counts('repos'), { [api]: 1 });
  world.git(api, 'remote', 'add', 'origin', ORIGIN);
  assert.deepEqual(world.counts('repos'), { [API]: 1 });

  rmSync(api, { recursive: true });
  world.at(5).repository('api', 'https://example.com/globex/api');
  world.work(api, 10, 11);
  assert.deepEqual(world.counts('repos'), { [API]: 1, 'example.com/globex/api': 2 });
});

test('--repo takes a key, its end, a URL or a folder, and warns of a name that two have', (t) => {
  const world = createGitWorld(t);
  const api = world.repository('api', ORIGIN);
  world.git(api, 'worktree', 'add', world.path('unused'));
  world.work(api, 0);
  world.work(world.repository('other', 'https://example.com/globex/api'), 0, 1);
  for (const name of [API, 'Acme/api', ORIGIN, './unused']) {
    assert.deepEqual(world.counts('repos', '--repo', name), { [API]: 1 }, name);
  }
  assert.equal(world.json('monthly', '--repo', 'acme/api', '--repo', 'globex/api').totals.calls, 3);
  assert.match(world.run('monthly', '--repo', 'api').stderr, /"api" names 2 repositories/);
  assert.match(world.run('monthly', '--repo', 'pi').stderr, /No call has the repository "pi"/);
});

test('nothing that a repository configures is run, and git is not needed', (t) => {
  const world = createGitWorld(t);
  const api = world.repository('api', ORIGIN);
  const script = `#!/bin/sh\n: > '${world.path('ran')}'\n`;
  for (const path of ['bin/git', 'api/.git/hooks/reference-transaction']) chmodSync(world.write(path, script), 0o755);
  for (const key of ['core.fsmonitor', 'core.pager']) world.git(api, 'config', key, world.path('bin', 'git'));
  world.work(api);
  world.env.PATH = world.path('bin');
  assert.deepEqual(world.counts('branches'), { [`${API}@main`]: 1 });
  assert.ok(!existsSync(world.path('ran')));
});

test('a repository that cannot be read costs only its own row, and only in these reports', (t) => {
  const world = createGitWorld(t);
  const broken = world.repository('broken', 'https://example.com/acme/broken');
  rmSync(join(broken, '.git', 'config'));
  execFileSync('mkfifo', [join(broken, '.git', 'config')]);
  for (const folder of [broken, world.repository('api', ORIGIN)]) world.work(folder);

  const { rows, diagnostics } = world.json('repos');
  assert.deepEqual(countsOf(rows), { [API]: 1, [broken]: 1 });
  assert.deepEqual(
    diagnostics.map(({ code, path }) => [code, path]),
    [['unreadable-repository', broken]],
  );
  assert.deepEqual(world.json('projects').diagnostics, []);
});

test('a dead mount delays no other report, and its folders keep what was remembered', (t) => {
  const world = createGitWorld(t);
  const mount = world.path('nfs');
  const old = world.repository('nfs/old', 'https://example.com/acme/old');
  for (const folder of [old, world.repository('api', ORIGIN)]) world.work(folder);
  const mounts = new URL('./mounts.js', import.meta.url);
  Object.assign(world.env, { NODE_OPTIONS: `--import=${mounts}`, NFS_MOUNT: mount });
  assert.deepEqual(world.counts('repos'), { [API]: 1, 'example.com/acme/old': 1 });

  symlinkSync(world.repository('nfs/new', 'https://example.com/acme/new'), world.path('link'));
  world.work(world.path('link'));
  world.env.NFS_IS_DEAD = '1';
  assert.deepEqual(world.json('projects').diagnostics, []);
  const { rows, diagnostics } = world.json('repos');
  assert.deepEqual(countsOf(rows), { [API]: 1, 'example.com/acme/old': 1, [world.path('link')]: 1 });
  assert.deepEqual(
    diagnostics.map(({ code, path }) => [code, path]),
    [['unreadable-repository', mount]],
  );
});

test('a damaged memory is named and left as it is, and --no-cache keeps none', (t) => {
  const world = createGitWorld(t);
  world.work(world.repository('api', ORIGIN));
  assert.deepEqual(world.counts('repos', '--no-cache'), { [API]: 1 });
  assert.ok(!existsSync(world.path(...STATE)));

  const path = world.write(join(...STATE, 'repositories.json'), '{"version": 1, "entr');
  const { rows, diagnostics } = world.json('repos');
  assert.deepEqual([countsOf(rows), diagnostics.map((it) => it.path)], [{ [API]: 1 }, [path]]);
  assert.equal(readFileSync(path, 'utf8'), '{"version": 1, "entr');
});
