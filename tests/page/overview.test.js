import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { fillStore, oneCall } from './fixtures.js';
import { column, download, eventually, openStatic, pickFiles, pickFolder, shows, showsFigure } from './support.js';

async function openStore(t, fragment) {
  const world = createWorld(t);
  fillStore(world.store);
  const page = await openStatic(t, fragment);
  await pickFolder(page, world.store.path);
  return { world, page };
}

test('the rate is empty at first, is checked, and is remembered', async (t) => {
  const { world, page } = await openStore(t);
  await showsFigure(page, 'ACUs', '4.50');
  const field = page.getByLabel('Dollars per ACU');
  assert.equal(await field.inputValue(), '');
  await field.fill('-2');
  await shows(page, 'It must be a positive number');
  await field.fill('2.5');
  await showsFigure(page, 'Cost', '$11.25');

  await page.reload();
  await pickFolder(page, world.store.path);
  await showsFigure(page, 'Cost', '$11.25');
});

test('filters are kept in the URL, apply to downloads, and go with Back and Forward', async (t) => {
  const { world, page } = await openStore(t);
  await page.getByLabel('Project', { exact: true }).selectOption({ label: 'shop' });
  await showsFigure(page, 'ACUs', '2.25');
  await page.getByLabel('Model', { exact: true }).selectOption('big-model');
  await shows(page, 'No call passes these filters.');
  await page.goBack();
  await showsFigure(page, 'ACUs', '2.25');
  assert.deepEqual(JSON.parse(await download(page, 'Tools as JSON')), world.json('tools', '--project', 'shop'));
  assert.match(await download(page, 'Statement as HTML'), /Selected: project shop\..*<dt>ACUs<\/dt><dd>2\.25</s);
  await page.goBack();
  await showsFigure(page, 'ACUs', '4.50');
  await page.goForward();
  await page.getByRole('link', { name: 'Clear' }).click();

  await page.getByLabel('Search titles').fill('REFUND');
  await showsFigure(page, 'ACUs', '2.00');
  await page.getByLabel('Last day').fill('2026-11-30');
  await eventually(() => new URL(page.url()).hash, '#until=2026-11-30&search=REFUND');
  await page.reload();
  await pickFolder(page, world.store.path);
  await showsFigure(page, 'ACUs', '2.00');
  assert.equal(await page.getByLabel('Search titles').inputValue(), 'REFUND');
});

test('a URL with nonsense in it gets a message, and a way out', async (t) => {
  const { page } = await openStore(t, '#since=soon&measure=gold&by=eon&stack=x&view=none');
  await eventually(() => page.getByRole('alert').textContent(), /soon/);
  await page.getByRole('link', { name: 'Clear' }).click();
  await showsFigure(page, 'ACUs', '4.50');
  await page.getByRole('slider', { name: 'Usage by day' }).waitFor();
});

test('the chart stacks by model or project, and a bar filters to its days', async (t) => {
  const { page } = await openStore(t);
  const legend = () => page.getByRole('list', { name: 'Legend' }).getByRole('listitem').allTextContents();
  await eventually(legend, ['test-model', 'big-model']);
  await page.getByRole('group', { name: 'Stack by' }).getByText('Project').click();
  await eventually(async () => (await legend()).sort(), ['api', 'devin', 'shop']);

  await page.getByRole('button', { name: 'Month' }).click();
  const chart = page.getByRole('slider', { name: 'Usage by month' });
  await chart.locator('rect').first().waitFor();
  await chart.press('End');
  await eventually(() => chart.getAttribute('aria-valuetext'), /^Dec 1.*31, 2026: 2\.50 ACUs$/);
  await chart.press('Enter');
  await showsFigure(page, 'ACUs', '2.50');
  assert.equal(await page.getByLabel('Last day').inputValue(), '2026-12-31');
});

test('tables come costliest first, and sort by any column', async (t) => {
  const { page } = await openStore(t);
  const sessions = page.getByRole('table', { name: 'Sessions' });
  assert.deepEqual(await column(page, 'Sessions', 'ACUs'), ['2.25', '2.00', '0.25']);
  await sessions.getByRole('button', { name: 'Calls' }).click();
  assert.deepEqual(await column(page, 'Sessions', 'Calls'), ['4', '3', '2']);
  await sessions.getByRole('button', { name: 'Calls' }).click();
  assert.deepEqual(await column(page, 'Sessions', 'Calls'), ['2', '3', '4']);
  await sessions.getByRole('button', { name: 'Project' }).click();
  assert.deepEqual(await column(page, 'Sessions', 'Project'), ['api', 'devin', 'shop']);
  assert.deepEqual(await column(page, 'Tools', 'Tool'), ['exec', 'read', '(none)']);
});

test('what was left out is told, and hidden sessions can be counted', async (t) => {
  const { world, page } = await openStore(t);
  const panel = page.getByRole('region', { name: 'What was left out' });
  await shows(panel, `${world.json().audit.duplicateCalls} copies of calls`);
  await shows(panel, '5 calls in 1 hidden session');
  await page.getByLabel('Count hidden sessions').check();
  await showsFigure(page, 'ACUs', '9.50');
});

test("an estimate is marked, has its table's date, and is kept apart from the cost", async (t) => {
  const world = createWorld(t);
  const paths = [oneCall(world, 'paid.json', 2), oneCall(world, 'quota.json', 0, { model: 'swe-2-high', input: 3e6 })];
  const { totals, pricing } = world.json('daily', ...paths);
  const page = await openStatic(t);
  await pickFiles(page, ...paths);
  await page.getByLabel('Dollars per ACU').fill('1000');
  await showsFigure(page, 'Cost', '$2,000.00');
  const estimate = `~$${totals.estimatedUsd.toFixed(2)}`;
  await showsFigure(page, 'Estimate', estimate);
  await shows(page.getByLabel('Totals'), `list prices of ${pricing.listPricesDate}`);
  assert.deepEqual(await column(page, 'Sessions', 'Estimate'), ['–', estimate]);

  await page.getByRole('link', { name: 'quota.json' }).click();
  await showsFigure(page, 'Estimate', estimate);
  await shows(page, `list prices of ${pricing.listPricesDate}`);
});

test('a folder of team exports gives people, and their sessions open without text', async (t) => {
  const world = createWorld(t);
  world.write('team/.keep', '');
  for (const [name, count] of Object.entries({ Ada: 3, Grace: 1 })) {
    const store = world.storeAt(`${name}/cli`);
    store.addSession('same-id', calls(count, { acu: 1 }));
    assert.equal(world.run('export', store.path, '--as', name, '-o', `team/${name}.json`).status, 0);
  }
  const page = await openStatic(t);
  await pickFolder(page, join(world.home, 'team'));
  assert.deepEqual(await column(page, 'People', 'Person'), ['Ada', 'Grace']);
  assert.deepEqual(JSON.parse(await download(page, 'People as JSON')).rows, world.json('people', 'team').rows);

  await page.getByRole('table', { name: 'People' }).getByRole('link', { name: 'Ada' }).click();
  await showsFigure(page, 'ACUs', '3.00');
  await page.getByRole('link', { name: /same-id/ }).click();
  await showsFigure(page, 'Steps', '3');
  await page.getByRole('listbox').getByRole('option').last().click();
  await shows(page, 'Its text is not in these files.');
});

test('the period of the last call is compared with the one before, or any two ranges', async (t) => {
  const { world, page } = await openStore(t);
  await pickFiles(page, oneCall(world, 'unpriced.json', 0, { model: 'unheard-of', input: 9 }));
  await showsFigure(page, 'Sessions', '4');
  await page.getByLabel('Dollars per ACU').fill('2');
  await page.getByRole('link', { name: 'Compare' }).click();
  await showsFigure(page, /^Now: Dec 21/, '$0.50');
  await page.getByRole('group', { name: 'Period' }).getByText('Month').click();
  await showsFigure(page, /^Before: Nov 1/, '$4.00');
  await showsFigure(page, /^Now: Dec 1/, '$5.00');
  await showsFigure(page, 'Change: +25%', '+$1.00');
  assert.deepEqual(await column(page, 'By project', 'Project'), ['shop', 'api', 'devin']);
  assert.deepEqual(await column(page, 'By project', 'Change'), ['+$4.50', '-$4.00', '+$0.50']);
  assert.deepEqual(await column(page, 'By model', 'Now'), ['$5.00', '$0.00', '–']);

  await page.getByLabel('First day', { exact: true }).fill('2026-12-21');
  await showsFigure(page, /^Change/, '-$4.00');
  await page.getByRole('link', { name: 'Add search' }).click();
  await showsFigure(page, 'Steps', '3');
});
