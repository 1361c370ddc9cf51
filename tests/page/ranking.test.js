// Findings by money, prices of another model, and the search of prompts.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Script, text, tool, writeDatabase } from '../explain/script.js';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import {
  column,
  detailOf,
  download,
  eventually,
  openPage,
  openStatic,
  openView,
  pickFolder,
  shows,
  showsFigure,
  startWeb,
} from './support.js';

async function openFolder(t, { store }, fragment) {
  const page = await openStatic(t, fragment);
  await pickFolder(page, store.path);
  return page;
}

test('findings show their money, costliest first, and lead to each time that they happened', async (t) => {
  const world = createWorld(t);
  const script = new Script().prompt(text(48_000)).work(1);
  for (const acu of [3, 5]) script.wait(900).dropCache().reply([], { acu });
  writeDatabase(world.store, script.reply([tool('exec', 10_000)]).work(20));
  const page = await openPage(t, `${(await startWeb(t, world, '--rate', '2')).url}#session=calm-otter`);
  const [miss, result] = world.json('session', 'calm', '--rate', '2').findings;
  assert.ok(miss.tokens < result.tokens);

  const findings = page.getByRole('region', { name: 'Findings' });
  const first = findings.getByRole('link').first();
  await eventually(() => first.locator('strong').allTextContents(), ['Cache miss', `~$${miss.usd.toFixed(2)}`]);
  assert.equal(await first.locator('.share').textContent(), `${Math.round(miss.costShare * 100)}%`);
  const times = findings.getByRole('list', { name: 'Each time of finding 1' }).getByRole('link');
  assert.deepEqual(await times.allTextContents(), ['Step 3', 'Step 2']);
  await times.last().click();
  await shows(detailOf(page, 'Step 2'), 'After 2 pauses');
});

test('the timeline goes by money even if most steps have none', async (t) => {
  const world = createWorld(t);
  world.store.addSession('mixed', [...calls(1, { acu: 1 }), ...calls(3, { acu: 0 })]);
  const page = await openPage(t, `${(await startWeb(t, world, '--rate', '2')).url}#session=mixed`);
  await shows(page, 'Each step is as wide as its cost (3 with none)');
});

test("what if: every view has the command line's figure at another model's prices, and says so", async (t) => {
  const world = createWorld(t);
  world.configure({ acuUsdRate: 2, prices: { mine: { input: 1000, output: 0 } } });
  world.store.addSession('one', calls(2, { acu: 3, input: 4000 }));
  const page = await openPage(t, (await startWeb(t, world)).url);
  await showsFigure(page, 'Cost', '$12.00');
  await page.getByLabel('What if').selectOption('mine');
  const label = 'an estimate at the prices of mine, which assumes that it would use the same tokens';
  await showsFigure(page, 'What if', '~$8.00');
  await shows(page, label);
  assert.equal(
    await download(page, 'Daily as CSV'),
    world.run('daily', '--as-model', 'mine', '--format', 'csv').stdout,
  );
  await openView(page, 'Compare');
  await showsFigure(page, /^Now/, '~$8.00');
  await shows(page, label);
  await openView(page, 'Overview');
  await page.getByRole('table', { name: 'Sessions' }).getByRole('link').click();
  await page.getByRole('listbox').waitFor();
  await showsFigure(page, 'What if', '~$8.00');
  await page.getByRole('link', { name: 'Show what it really cost' }).click();
  await showsFigure(page, 'Cost', '$12.00');
});

test('a link that names a model with no prices says so, and the choice undoes it', async (t) => {
  const page = await openStatic(t, '#demo=1&asModel=nobody');
  await eventually(() => page.getByRole('alert').textContent(), /No prices are known for the model "nobody"/);
  await page.getByLabel('What if').selectOption('');
  await page.getByRole('table', { name: 'Sessions' }).waitFor();
});

for (const [name, open] of Object.entries({
  'picked files': (t, world) => openFolder(t, world, ''),
  'served files': async (t, world) => openPage(t, (await startWeb(t, world)).url),
})) {
  test(`the search reaches prompts on request, and shows the words that matched: ${name}`, async (t) => {
    const world = createWorld(t);
    writeDatabase(world.store, new Script('asked').prompt('Why is the <b>refund</b> late?').work(2));
    writeDatabase(world.store, new Script('other').prompt('Tidy up.').work(1));
    world.store.addSession('titled', calls(1), { title: 'Refunds' });
    const page = await open(t, world);
    await page.getByRole('searchbox').pressSequentially('refund');
    await eventually(() => column(page, 'Sessions', 'Calls'), ['1']);
    await page.getByLabel('Search the prompts too').check();
    await shows(page, 'Searched 3 sessions.');
    await showsFigure(page, 'Sessions', '2');
    await shows(page.getByRole('link', { name: /^asked/ }), 'Why is the <b>refund</b> late?');
    await page.goBack();
    await showsFigure(page, 'Sessions', '1');
  });
}

test('a search of prompts keeps to the filters, and says how many sessions had none to search', async (t) => {
  const world = createWorld(t);
  writeDatabase(world.store, new Script('asked').prompt('A refund.').work(1), { working_directory: '/work/shop' });
  const other = world.storeAt('other');
  other.addSession('exported', calls(2, { input: 77 }));
  const exported = `${world.home}/ada.json`;
  assert.equal(world.run('export', other.path, '--as', 'Ada', '-o', exported).status, 0);
  const page = await openPage(
    t,
    `${(await startWeb(t, world, world.store.path, exported)).url}#search=refund&prompts=1`,
  );
  await shows(page, 'Searched 2 sessions, 1 of them with no prompts in these files.');
  await page.getByLabel('Project', { exact: true }).selectOption('/work/shop');
  await shows(page, 'Searched 1 session.');
  await showsFigure(page, 'Sessions', '1');
});
