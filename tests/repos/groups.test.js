import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createSite } from '../runner/support.js';
import { call, calls } from '../support/records.js';
import { ROOT } from '../support/world.js';
import { API, countsOf, createGitWorld } from './support.js';

const GROUPS = [
  { name: 'Acme', repos: ['example.com/acme/*'] },
  { name: '=Globex', repos: ['GLOBEX/*'], projects: ['~/clients/globex/**'] },
];

/** Acme has one call on main and two on login, Globex three in a repository and one in a worktree, and one is neither's. */
function withClients(t) {
  const world = createGitWorld(t);
  const api = world.repository('api', 'git@example.com:acme/api.git');
  world.at(1).git(api, 'switch', '-c', 'login');
  world.work(api, 0, 2, 3);
  world.work(world.at(-60).repository('web', 'git@example.com:globex/api.git'), 0, 1, 2);
  world.git(world.repository('clients/globex/notes'), 'worktree', 'add', world.path('draft'));
  world.work(world.path('draft'));
  world.work('/srv/other');
  world.configure({ acuUsdRate: 2, groups: GROUPS });
  return world;
}

test('a session is in the first group that has a glob for its repository, project or person', (t) => {
  const world = withClients(t);
  assert.deepEqual(world.counts('groups'), { Acme: 3, '=Globex': 4, '(ungrouped)': 1 });
  assert.equal(world.json('monthly', '--group', 'Acme', '--group', '(ungrouped)').totals.calls, 4);
  assert.match(world.run('monthly', '--group', 'Acne').stderr, /No call has the group "Acne"/);

  const more = [
    { name: 'Acme', projects: ['oth?r'] },
    { name: 'Mine', people: ['(local)'] },
  ];
  world.configure({ groups: [GROUPS[0], ...more, GROUPS[1]] });
  assert.deepEqual(world.counts('groups'), { Acme: 4, Mine: 4 });
});

test('a bad group is named, and the others still count', (t) => {
  const world = withClients(t);
  world.configure({ groups: [{ name: 'A', repo: ['*'] }, { repos: ['*'] }, { name: 'B' }, GROUPS[0]] });
  const { rows, diagnostics } = world.json('groups');
  assert.deepEqual(countsOf(rows), { Acme: 3, '(ungrouped)': 5 });
  assert.deepEqual(
    diagnostics.map(({ message }) => message.match(/^devin\.\S+ \w+ \w+/)[0]),
    ['devin.groups[0].repo is wrong', 'devin.groups[1] needs a', 'devin.groups[2] matches nothing'],
  );
  world.configure({});
  assert.match(world.run('groups').stderr, /There are no groups/);
  assert.equal(world.run('config', 'set', 'groups', JSON.stringify(GROUPS)).status, 0);
  assert.equal(world.counts('groups').Acme, 3);
});

test('groups --period cycle --format csv has the current cycle alone', (t) => {
  const world = createGitWorld(t);
  const daysAgo = (days) => call({ time: new Date(Date.now() - days * 86_400_000).toISOString(), acu: 1 });
  world.store.addSession('a', [daysAgo(40), daysAgo(0)], { working_directory: '/home/ada/clients/globex/api' });
  // The cycle began ten days ago, so it does not end while the test runs.
  world.configure({ acuUsdRate: 2, cycleStartDay: new Date(daysAgo(10).time).getUTCDate(), groups: GROUPS });
  const lines = world.run('groups', '--period', 'cycle', '--format', 'csv').stdout.trim().split('\n');
  const [header, ...rows] = lines.map((line) => line.split(','));
  assert.deepEqual(
    rows.map((row) => [row[0], row[header.indexOf('costUsd')]]),
    [["'=Globex", '2']],
  );
  assert.equal(world.run('groups', '--period', 'cycle', '--since', '7d').status, 2);
});

test('--split-by and compare take the three groupings and filters', (t) => {
  const world = withClients(t);
  const acme = { [`${API}@main`]: 1, [`${API}@login`]: 2 };
  const [row] = world.json('groups', '--group', 'Acme', '--split-by', 'branches').rows;
  assert.deepEqual(countsOf(row.parts), acme);

  const compare = ['compare', '--since', '2026-12-20', '--until', '2026-12-20'];
  const changes = (rows) => Object.fromEntries(rows.map(({ key, change }) => [key, change.calls]));
  const byBranch = world.json(...compare, '--repo', 'acme/api', '--split-by', 'branch');
  assert.deepEqual([changes(byBranch.branches), byBranch.repos], [acme, null]);
  assert.deepEqual(changes(world.json(...compare, '--branch', 'login', '--split-by', 'repo').repos), { [API]: 2 });
  assert.match(world.run(...compare, '--split-by', 'group').stdout, /By group.*Acme .* \+\$6\.00/s);
  assert.match(world.run(...compare, '--split-by', 'group', '--format', 'csv').stdout, /^group,Acme,/m);
  assert.equal(world.run(...compare, '--split-by', 'day').status, 2);
});

test('a budget takes the three filters, as flags and in the config', (t) => {
  const world = withClients(t);
  const days = { since: '2026-12-20', until: '2026-12-20' };
  const budgets = [{ repo: 'acme/api' }, { branches: ['login'] }, { group: '=Globex' }];
  world.configure({ groups: GROUPS, budgets: budgets.map((filter) => ({ acu: 9, ...days, ...filter })) });
  assert.deepEqual(
    world.json('budget').budgets.map(({ used }) => used),
    [3, 2, 4],
  );
  const check = (branch) =>
    world.run('budget', '--acu', '1.5', '--since', days.since, '--repo', './api', '--branch', branch);
  assert.deepEqual([check('main').status, check('login').status], [0, 3]);
});

test('causes, advice and status take the filters, and causes the groupings', (t) => {
  const world = withClients(t);
  const { rows, totals } = world.json('causes', '--group', 'Acme', '--split-by', 'branch');
  const parts = rows.flatMap((row) => row.parts);
  const tokensOn = (branch) => parts.reduce((sum, part) => sum + (part.branch === branch ? part.totalTokens : 0), 0);
  assert.equal(tokensOn('login'), world.json('monthly', '--branch', 'login').totals.totalTokens);
  assert.equal(tokensOn('login') + tokensOn('main'), totals.totalTokens);
  assert.equal(world.json('advice', '--repo', 'acme/api').totals.calls, 3);
  assert.equal(world.json('status', '--branch', 'draft').session.project, world.path('draft'));
});

test('the demo has repositories, branches and groups', (t) => {
  const { rows } = createGitWorld(t).json('groups', '--demo', '--split-by', 'branch');
  assert.deepEqual(rows.map(({ key }) => key).sort(), ['(ungrouped)', 'Acme', 'Globex']);
  assert.ok(rows.flatMap(({ parts }) => parts).every(({ branch, sessions }) => branch && sessions === 1));
});

test('the library finds repositories when it is asked, and again after a refresh', (t) => {
  const world = withClients(t);
  const program = `
    import { execFileSync } from 'node:child_process';
    const { readLedger } = await import(${JSON.stringify(pathToFileURL(join(ROOT, 'pkg', 'node.js')))});
    const ledger = await readLedger();
    const branches = () => ledger.report({ by: 'branch', groups: ['Acme'] }).rows.map((row) => row.branch);
    const before = branches();
    execFileSync('git', ['-C', 'api', 'branch', '-m', 'sign-in']);
    ledger.refresh();
    console.log(JSON.stringify([before, branches()]));`;
  const options = { cwd: world.home, env: world.env, encoding: 'utf8' };
  const answers = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', program], options));
  assert.deepEqual(answers, [
    ['login', 'main'],
    ['sign-in', 'main'],
  ]);
});

test('devin_usage takes the three groupings and filters', async (t) => {
  const [site, git] = [createSite(t), createGitWorld(t)];
  const api = git.repository('api', 'git@example.com:acme/api.git');
  site.store.addSession('a', calls(2), { working_directory: api });
  site.store.addSession('b', calls(1));
  site.configure({ groups: GROUPS });
  const server = await site.serve();
  const usage = async (options) => countsOf((await server.json('devin_usage', options)).rows);
  assert.deepEqual(await usage({ by: 'group' }), { Acme: 2, '(ungrouped)': 1 });
  assert.deepEqual(await usage({ by: 'branch', repo: api, groups: ['Acme'] }), { [`${API}@main`]: 2 });
  assert.deepEqual(await usage({ by: 'repo', branch: 'main' }), { [API]: 2 });
});
