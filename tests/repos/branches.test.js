import assert from 'node:assert/strict';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { call, minutesAfter, NOON } from '../support/records.js';
import { seconds } from '../support/store.js';
import { API, createGitWorld } from './support.js';

function withApi(t, ...flags) {
  const world = createGitWorld(t);
  const api = world.repository('api', 'https://example.com/acme/api', ...flags);
  return { world, api, git: (minutes, ...args) => world.at(minutes).git(api, ...args) };
}

test('a call belongs to what its own worktree had checked out, and a detached head is on no branch', (t) => {
  const { world, api, git } = withApi(t);
  git(-50, 'worktree', 'add', '-b', 'feature/elsewhere', world.path('other'));
  git(-40, 'tag', 'v1');
  git(1, 'switch', '-c', 'login');
  git(3, 'checkout', 'v1');
  git(5, 'switch', 'main');
  git(7, 'switch', '--detach', 'login');
  world.work(api, -90, 0, 2, 4, 6, 8);
  world.work(world.path('other'), 9);
  assert.deepEqual(world.branches(), [null, 'main', 'login', null, 'main', null, 'feature/elsewhere']);
});

test('the calls during a rebase are of the branch that is rebased, however it ends', (t) => {
  const { world, api, git } = withApi(t);
  const fix = world.path('fix');
  git(-50, 'worktree', 'add', fix);
  world.commit(fix, 'same');
  world.commit(api, 'same');
  const rebase = (minutes) => assert.throws(() => world.at(minutes).git(fix, 'rebase', 'main'), /could not apply/);
  rebase(1);
  world.work(fix, 0, 2);
  assert.deepEqual(world.branches(), ['fix', 'fix']);

  world.at(3).git(fix, 'rebase', '--abort');
  rebase(5);
  world.git(fix, 'add', 'same');
  world.at(7).git(fix, 'rebase', '--continue');
  world.work(fix, 4, 6, 8);
  rmSync(world.path('.local', 'state'), { recursive: true });
  assert.deepEqual(world.branches(), ['fix', 'fix', 'fix', 'fix', 'fix']);
});

test('a rebase of another branch switches to it', (t) => {
  const { world, api, git } = withApi(t);
  git(-50, 'switch', '-c', 'login');
  world.commit(api);
  git(-40, 'switch', 'main');
  world.commit(api);
  git(1, 'rebase', 'main', 'login');
  git(3, 'switch', 'main');
  git(5, 'rebase', 'main', 'login');
  world.work(api, 0, 2, 4, 6);
  assert.deepEqual(world.branches(), ['main', 'login', 'main', 'login']);
});

test('a renamed branch has all its calls under its new name, and none of a namesake', (t) => {
  const { world, api, git } = withApi(t);
  git(1, 'switch', '-c', 'wip');
  world.commit(api);
  git(3, 'switch', 'main');
  git(3, 'branch', '-D', 'wip');
  git(5, 'switch', '-c', 'wip');
  git(7, 'branch', '-m', 'login');
  git(9, 'switch', 'main');
  git(11, 'branch', '-m', 'login', 'sign-in');
  git(13, 'switch', '-c', 'login');
  world.work(api, 2, 6, 8, 10, 14);
  assert.deepEqual(world.branches(), ['wip', 'sign-in', 'sign-in', 'main', 'login']);
  // The second renaming was recorded only in the branch's own log.
  git(15, 'branch', '-D', 'sign-in');
  assert.deepEqual(world.branches(), ['wip', 'login', 'login', 'main', 'login']);
});

test('a branch that held a name for a while takes no calls from those that had it before', (t) => {
  const { world, api, git } = withApi(t);
  git(-50, 'branch', 'old');
  git(1, 'switch', '-c', 'wip');
  git(3, 'switch', 'main');
  git(3, 'branch', '-D', 'wip');
  git(5, 'branch', '-m', 'old', 'wip');
  git(7, 'branch', '-m', 'wip', 'login');
  world.work(api, 2);
  assert.deepEqual(world.branches(), ['wip']);
});

test('what has expired from a reflog is unknown, unless it was seen before', (t) => {
  const { world, api, git } = withApi(t);
  git(1, 'switch', '-c', 'merged');
  world.at(3).commit(api);
  git(5, 'switch', 'main');
  world.at(7).commit(api);
  git(9, 'switch', '-c', 'next');
  world.work(api, 0, 2, 4, 6, 8, 10);
  const all = ['main', 'merged', 'merged', 'main', 'main', 'next'];
  assert.deepEqual(world.branches(), all);

  git(11, 'branch', '-D', 'merged');
  git(11, 'reflog', 'expire', '--expire=never', '--expire-unreachable=all', '--all');
  assert.deepEqual(world.branches(), all);
  rmSync(world.path('.local', 'state'), { recursive: true });
  assert.deepEqual(world.branches(), ['main', null, null, null, 'main', 'next']);

  git(11, 'reflog', 'expire', '--expire=all', '--all');
  rmSync(world.path('.local', 'state'), { recursive: true });
  assert.deepEqual(world.counts('branches'), { [`${API}@(unknown)`]: 6 });
});

test('a visit to a branch that is missing from the reflog is not given to the branch around it', (t) => {
  const { world, api, git } = withApi(t);
  git(1, 'switch', '-c', 'login');
  git(3, 'switch', 'main');
  world.at(3).commit(api);
  git(5, 'switch', '-c', 'next');
  for (let entry = 0; entry < 3; entry++) git(9, 'reflog', 'delete', 'HEAD@{1}');
  world.work(api, 2, 6);
  assert.deepEqual(world.branches(), [null, 'next']);
});

test('a visit that expires and leaves no trace is kept, if it was seen', (t) => {
  const { world, api, git } = withApi(t);
  git(1, 'switch', '-c', 'merged');
  world.commit(api);
  git(3, 'switch', 'main');
  world.at(4).commit(api);
  git(5, 'switch', 'merged');
  git(7, 'switch', 'main');
  world.work(api, 6, 8);
  assert.deepEqual(world.branches(), ['merged', 'main']);
  git(9, 'branch', '-D', 'merged');
  git(9, 'reflog', 'expire', '--expire=never', '--expire-unreachable=all', '--all');
  for (let run = 0; run < 2; run++) assert.deepEqual(world.branches(), ['merged', 'main']);
});

test("a head that was detached at a branch's tip and rebased is on no branch", (t) => {
  const { world, api, git } = withApi(t);
  git(-50, 'branch', 'old');
  world.commit(api);
  git(1, 'switch', '--detach', 'old');
  git(3, 'rebase', 'main');
  world.work(api, 0, 2, 4);
  assert.deepEqual(world.branches(), ['main', null, null]);
});

test('a call with no time of its own has a branch only if its session never left it', (t) => {
  const { world, api, git } = withApi(t);
  git(1, 'switch', '-c', 'login');
  for (const [id, begun] of Object.entries({ before: 0, after: 2 })) {
    world.store.addSession(id, [], { working_directory: api, created_at: seconds(minutesAfter(NOON, begun)) });
    world.store.addCalls(id, [call({ time: undefined })]);
  }
  world.store.database.exec(`UPDATE message_nodes SET created_at = ${seconds(minutesAfter(NOON, 4))}`);
  assert.deepEqual(world.counts('branches'), { [`${API}@login`]: 1, [`${API}@(unknown)`]: 1 });
});

test('a reftable is read with git, which runs nothing that is configured; without git only its branches are lost', (t) => {
  const version = createGitWorld(t).git('.', 'version').match(/\d+/g).map(Number);
  if (version[0] === 2 && version[1] < 45) return t.skip('this git has no reftables');
  const { world, api, git } = withApi(t, '--ref-format=reftable');
  git(1, 'switch', '-c', 'wip');
  git(3, 'switch', 'main');
  git(5, 'branch', '-m', 'wip', 'login');
  const script = world.write('script', `#!/bin/sh\n: > '${world.path('ran')}'\n`);
  chmodSync(script, 0o755);
  const settings = {
    'core.pager': script,
    'core.fsmonitor': script,
    'gpg.program': script,
    'log.showSignature': 'true',
  };
  for (const setting of Object.entries(settings)) git(5, 'config', ...setting);
  world.work(api, 0, 2, 4);

  world.env.PATH = world.home;
  assert.deepEqual(world.json('repos').diagnostics, []);
  assert.match(world.run('branches').stderr, /takes git 2.45 or later/);
  assert.deepEqual(world.counts('branches'), { [`${API}@(unknown)`]: 3 });
  world.env.PATH = process.env.PATH;
  assert.deepEqual(world.branches(), ['main', 'login', 'main']);
  assert.ok(!existsSync(world.path('ran')));
});

test('--branch makes a comment for a pull request, in which a name stays text', (t) => {
  const { world, api, git } = withApi(t);
  git(1, 'switch', '-c', 'a|<b>');
  git(4, 'switch', '--detach');
  world.work(api, 0, 2, 3, 5);
  const { stdout } = world.run('branches', '--branch', 'a|<b>', '--rate', '2', '--format', 'markdown');
  const rows = stdout.split('\n').filter((line) => line.startsWith('|'));
  assert.equal(rows.length, 4);
  assert.match(rows[2], /^\| example.com\/acme\/api@a\\\|&lt;b&gt; .* \$4\.00 \|$/);
  assert.match(stdout, /cannot be told: 1 left out/);

  const filters = ['--branch', `${API}@main`, '--branch', '(unknown)'];
  assert.deepEqual(world.counts('branches', ...filters), { [`${API}@main`]: 1, [`${API}@(unknown)`]: 1 });
  assert.match(world.run('daily', '--branch', 'ain').stderr, /No call has the branch "ain"/);
});
