import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { conversation } from './fixtures.js';
import { detailOf, drop, eventually, isInSight, openSession, openStatic, shows, showsFigure } from './support.js';

const LOG = `${'a line of the log\n'.repeat(12_000)}the last line`;

test('two clicks after a drop, the costly tool result is in sight, and Back retraces them', async (t) => {
  const { store } = createWorld(t);
  store.writeTranscript(conversation('costly', 80, { largeAt: 40, result: LOG }));
  store.addSession('cheap', calls(1, { acu: 0.01 }));
  const page = await openStatic(t);
  await drop(page, store.path);
  await page.getByRole('table', { name: 'Sessions' }).getByRole('link').first().click();
  const finding = page.getByRole('region', { name: 'Findings' }).getByRole('link').first();
  await finding.click();

  const step = detailOf(page, 'Step 40');
  await isInSight(step.getByText('a line of the log'));
  await isInSight(page.getByRole('listbox').getByRole('option', { selected: true }));
  await shows(step, 'src/file-40.ts');
  assert.equal(await step.getByText('the last line').count(), 0);
  for (const _ of ['a tenth', 'the rest']) await step.getByRole('button', { name: 'Show more' }).click();
  await step.getByText('the last line').waitFor();

  await page.goBack();
  await isInSight(finding);
  await page.goBack();
  await showsFigure(page, 'Sessions', '2');
  await page.goForward();
  await page.goForward();
  await isInSight(step.getByText('a line of the log'));
});

test('slices are as wide as their cost, lead to their step, and zoom', async (t) => {
  const document = conversation('three', 3);
  for (const [index, acu] of [1, 6, 3].entries()) document.steps[index + 1].extra.committed_acu_cost = acu;
  const page = await openSession(t, document);
  const timeline = page.getByRole('slider', { name: /^Steps, as wide as/ });
  await timeline.locator('svg').waitFor();
  const { x, y, width, height } = await timeline.boundingBox();
  const widths = () => timeline.locator('rect').evaluateAll((all) => all.map((slice) => slice.width.baseVal.value));
  const percents = async () => (await widths()).map((own) => Math.round((100 * own) / width));
  await eventually(percents, [10, 60, 30]);

  await page.mouse.move(x + width * 0.5, y + height - 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.9, y + height - 5);
  await page.mouse.up();
  await eventually(percents, [67, 33]);
  await page.getByRole('link', { name: 'Show all' }).click();
  await page.getByRole('button', { name: 'Tokens' }).click();
  await eventually(percents, [33, 33, 34]);

  await timeline.click({ position: { x: width * 0.9, y: height - 5 } });
  await shows(detailOf(page, 'Step 3'), 'content of file 3.');
  await page.getByRole('slider', { name: 'Context of each step' }).click({ position: { x: 80, y: 100 } });
  await shows(detailOf(page, 'Step 1'), 'content of file 1.');
});

test('of 5,000 steps only those in sight exist, and links, keys and a search reach any', async (t) => {
  const page = await openSession(t, conversation('long', 5000), '&step=4321');
  const list = page.getByRole('listbox');
  await shows(detailOf(page, 'Step 4,321'), 'content of file 4321.');
  await isInSight(list.getByRole('option', { selected: true }));
  assert.ok((await list.getByRole('option').count()) <= 100);

  await page.keyboard.press('ArrowDown');
  await shows(page, 'content of file 4322.');
  await page.keyboard.press('End');
  await isInSight(list.getByRole('option', { name: 'file-5000.ts' }));
  await page.keyboard.press('Home');
  await shows(detailOf(page, 'Turn 1'), 'Go on.');

  await page.getByLabel('Find in all text').fill('CONTENT OF FILE 777.');
  await eventually(() => list.getByRole('option').count(), 1);
  await list.getByRole('option').click();
  await shows(page, 'content of file 777.');
  await page.getByLabel('Find in all text').fill('');
  await page.getByRole('heading', { name: 'Steps 5,000' }).waitFor();
  await page.getByRole('button', { name: 'Costliest' }).click();
  await list.press('Home');
  await shows(page, 'content of file 5000.');
});

test('markup in a session stays text', async (t) => {
  const markup = '<img src=x><b id="made">bold</b>';
  const world = createWorld(t);
  const document = conversation('marked', 20, {
    largeAt: 2,
    result: markup.repeat(5000),
    prompt: markup,
    tool: markup,
  });
  world.store.writeTranscript(document);
  world.store.addSession('marked', [], { title: markup, working_directory: markup });
  const page = await openStatic(t);
  await drop(page, world.store.path);
  await page.getByRole('table', { name: 'Sessions' }).getByRole('link', { name: markup }).click();
  await page.getByRole('heading', { name: markup }).waitFor();
  await page.getByRole('region', { name: 'Findings' }).getByRole('link').first().click();
  await shows(detailOf(page, 'Step 2'), markup + markup);
  await page.getByRole('slider', { name: /^Steps/ }).press('ArrowRight');
  await page.locator('.tip').waitFor();
  assert.equal(await page.locator('#made, main img').count(), 0);
});

test('a session that is not there is named', async (t) => {
  const page = await openStatic(t, '#demo=1&session=no-such-one&step=x&zoom=9-1');
  await eventually(() => page.getByRole('alert').textContent(), /no-such-one/);
  await page.getByRole('link', { name: 'All sessions' }).click();
  await page.getByRole('table', { name: 'Sessions' }).waitFor();
});
