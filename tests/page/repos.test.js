// Repositories, branches and groups, from real git repositories.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { API, createGitWorld } from '../repos/support.js';
import {
  column,
  download,
  eventually,
  openPage,
  openStatic,
  openView,
  PHONE,
  pickFolder,
  shows,
  showsFigure,
  startWeb,
} from './support.js';

const OTHER = 'example.com/globex/api';

/** Two clients' repositories of one name. Acme's has 2 ACUs on main, and 3 on fix-login in a worktree. Globex's has 1. */
function twoClients(t) {
  const world = createGitWorld(t);
  const acme = world.repository('acme/api', `https://${API}.git`);
  mkdirSync(join(acme, 'server'));
  world.git(acme, 'worktree', 'add', '-b', 'fix-login', world.path('login'));
  world.work(join(acme, 'server'), 0, 1);
  world.work(world.path('login'), 2, 3, 4);
  world.work(world.repository('globex/api', `https://${OTHER}.git`), 5);
  world.configure({ groups: [{ name: 'Acme', repos: ['acme/*'] }] });
  return world;
}

const select = (page, name) => page.getByRole('combobox', { name, exact: true });

/** Waits until a table has these names, with these figures in one of its columns. */
function showsTable(page, table, [name, figure], expected) {
  const read = async () => {
    const [names, figures] = [await column(page, table, name), await column(page, table, figure)];
    return Object.fromEntries(names.map((name, index) => [name, figures[index]]));
  };
  return eventually(read, expected);
}

test('under web, each is a table, a filter, a stack, a download and a breakdown of the change', async (t) => {
  const world = twoClients(t);
  const page = await openPage(t, (await startWeb(t, world, '--timezone', 'UTC')).url);
  await showsTable(page, 'Repos', ['Repo', 'ACUs'], { 'acme/api': '5.00', 'globex/api': '1.00' });
  await showsTable(page, 'Groups', ['Group', 'ACUs'], { Acme: '5.00', '(ungrouped)': '1.00' });
  const branches = { 'fix-login · acme/api': '3.00', 'main · acme/api': '2.00', 'main · globex/api': '1.00' };
  await showsTable(page, 'Branches', ['Branch', 'ACUs'], branches);
  await page.getByRole('button', { name: 'Branch', exact: true }).first().click();
  await shows(page.locator('.legend'), 'fix-login · acme/api');

  await page.getByRole('link', { name: 'main · globex/api' }).click();
  await showsFigure(page, 'ACUs', '1.00');
  await select(page, 'Repo').selectOption(API);
  await showsFigure(page, 'ACUs', '5.00');
  const offered = await select(page, 'Branch').getByRole('option').allTextContents();
  assert.deepEqual(offered, ['All branches', 'fix-login · acme/api', 'main · acme/api']);
  const csv = world.run('branches', '--repo', API, '--timezone', 'UTC', '--format', 'csv').stdout;
  assert.equal(await download(page, 'Branches as CSV'), csv);

  await page.getByRole('link', { name: 'Clear' }).click();
  await page.getByRole('link', { name: 'Acme', exact: true }).click();
  await openView(page, 'Compare');
  await shows(page, 'Still applied from Overview: the group Acme.');
  await showsTable(page, 'By group', ['Group', 'Change'], { Acme: '+5.00 ACUs' });
  await showsTable(page, 'By repo', ['Repo', 'Change'], { 'acme/api': '+5.00 ACUs' });
  await page.getByRole('link', { name: 'fix-login · acme/api' }).click();
  await showsFigure(page, /^Now/, '3.00 ACUs');
  await page.goBack();
  await showsFigure(page, /^Now/, '5.00 ACUs');
});

test('a branch that is checked out while the page is open gets the calls after that, and all fits a phone', async (t) => {
  const world = twoClients(t);
  const page = await openPage(t, `${(await startWeb(t, world)).url}#repo=${OTHER}`, PHONE);
  await showsFigure(page, 'ACUs', '1.00');
  const name = `feature/${'long-'.repeat(20)}name`;
  world.at(10).git(world.path('globex/api'), 'checkout', '-b', name);
  world.work(world.path('globex/api'), 11, 12);
  await showsTable(page, 'Branches', ['Branch', 'ACUs'], {
    [`${name} · globex/api`]: '2.00',
    'main · globex/api': '1.00',
  });
  await page.getByRole('button', { name: 'Branch', exact: true }).first().tap();
  await shows(page.locator('.legend'), name);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  world.work(world.repository('mirror', 'https://example.org/acme/api.git'), 13);
  const offered = () => select(page, 'Repo').getByRole('option').allTextContents();
  await eventually(offered, ['All repos', API, 'example.org/acme/api', 'globex/api']);
});

test("on a web host, an export brings its repositories and branches, and Devin's own files bring none", async (t) => {
  const world = twoClients(t);
  mkdirSync(world.path('team'));
  assert.equal(world.run('export', '--as', 'Ada', '-o', world.path('team', 'ada.json')).status, 0);
  const page = await openStatic(t);
  await pickFolder(page, world.store.path);
  await showsFigure(page, 'ACUs', '6.00');
  for (const name of ['Repo', 'Branch', 'Group']) assert.equal(await select(page, name).count(), 0);

  await page.reload();
  await pickFolder(page, world.path('team'));
  await showsTable(page, 'Repos', ['Repo', 'ACUs'], { 'acme/api': '5.00', 'globex/api': '1.00' });
  await select(page, 'Branch').selectOption(`${API}@fix-login`);
  await showsFigure(page, 'ACUs', '3.00');
});
