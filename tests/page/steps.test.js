// A session's search, its links and its open step go by what is shown.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Script, tool, writeDatabase } from '../explain/script.js';
import { NOON } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { conversation } from './fixtures.js';
import {
  detailOf,
  eventually,
  hasFocus,
  isInSight,
  openSession,
  openStatic,
  PHONE,
  pickFiles,
  pickFolder,
  shows,
  typeOver,
} from './support.js';

const LOG = 'a line of the log\n'.repeat(12_000);
const rowsOf = (page) => page.getByRole('listbox').getByRole('option');

/** Searches, and opens the only hit, whose match must then be marked and in sight. */
async function openOnlyHit(page, text, step) {
  await typeOver(page.getByLabel('Find in all text'), text);
  await eventually(() => rowsOf(page).locator('.step-number').allTextContents(), [String(step)]);
  await rowsOf(page).click();
  const mark = detailOf(page, `Step ${step}`).locator('mark').first();
  await isInSight(mark);
  assert.equal((await mark.textContent()).toLowerCase(), text.toLowerCase());
}

test('the search finds any text as it is shown, and an opened hit shows its match', async (t) => {
  const document = conversation('search', 8, { largeAt: 7, result: `${LOG}a needle (deep)\n${LOG}` });
  const step = (number) => document.steps[number];
  step(1).tool_calls[0].arguments = { command: 'git commit -m "fix login"' };
  step(2).tool_calls[0].arguments = { content: `${'x\n'.repeat(2000)}C:\\Users\\dev` };
  step(3).reasoning_content = 'Perhaps the mutex.';
  step(4).observation.results[0].content = '\u001b[31mFAILED\u001b[0m twice';
  step(5).tool_calls[0].arguments = { id: 'LARGE', filter: { ids: ['LARGE'] } };
  document.steps.splice(6, 0, { step_id: 99, source: 'system', timestamp: NOON, message: 'Summary: a walrus.' });
  const path = createWorld(t).write('s.json', JSON.stringify(document).replaceAll('"LARGE"', '12345678901234567891'));
  const page = await openStatic(t, '#session=search');
  await pickFiles(page, path);

  await openOnlyHit(page, '"fix login"', 1);
  await openOnlyHit(page, 'C:\\Users\\dev', 2);
  await openOnlyHit(page, 'MUTEX', 3);
  await openOnlyHit(page, 'failed twice', 4);
  assert.equal(await page.locator('.fold pre').last().textContent(), 'FAILED twice');
  await openOnlyHit(page, '12345678901234567891', 5);
  assert.equal(await page.locator('mark').count(), 2);
  await openOnlyHit(page, 'walrus', 6);
  await openOnlyHit(page, 'needle (deep)', 7);

  await page.getByRole('button', { name: 'after this. Show more' }).click();
  await hasFocus(page.locator('.fold pre').last());
});

test('the tallest bar points at the result that caused it', async (t) => {
  const page = await openSession(t, conversation('tall', 6, { largeAt: 3, result: LOG }));
  const chart = page.getByRole('slider', { name: 'Context of each step' });
  await chart.locator('svg').waitFor();
  const { width } = await chart.boundingBox();
  const pointers = page.getByRole('list', { name: 'Large results in its context' });
  await chart.click({ position: { x: width * 0.95, y: 100 } });
  await shows(pointers, /^Sent again: .* the result of read in step 3/);
  await chart.click({ position: { x: width * 0.6, y: 100 } });
  await shows(pointers, /^New in this step: ≈ 60\.0K tokens/);
  await pointers.getByRole('link').click();
  await isInSight(detailOf(page, 'Step 3').getByText('a line of the log'));
  assert.equal(await pointers.count(), 0);
});

test('a finding leads to its step each time, and Escape, the search and the order work from there', async (t) => {
  const page = await openSession(t, conversation('long', 200, { largeAt: 150, result: LOG }));
  const finding = page.getByRole('region', { name: 'Findings' }).getByRole('link', { name: /Large tool result/ });
  const selected = page.getByRole('listbox').getByRole('option', { selected: true });
  for (const _ of ['first', 'again']) {
    await page.mouse.wheel(0, -100_000);
    await eventually(() => page.evaluate(() => scrollY), 0);
    await finding.click();
    await isInSight(selected);
  }
  await isInSight(page.getByLabel('Find in all text'));

  await page.keyboard.press('Escape');
  await shows(page, 'Choose a step');
  await hasFocus(page.getByRole('listbox'));
  await page.keyboard.press('ArrowUp');
  await detailOf(page, 'Step 149').waitFor();

  await page.getByRole('button', { name: 'Costliest' }).click();
  await isInSight(rowsOf(page).filter({ hasText: 'file-151.ts' }).and(page.locator('[aria-posinset="1"]')));
  await page.getByRole('button', { name: 'Close' }).click();
  await hasFocus(page.getByRole('listbox'));
});

test('on a phone, a tap on the timeline opens its step and presses nothing in the sheet', async (t) => {
  const page = await openSession(t, conversation('tapped', 3), '', PHONE);
  const timeline = page.getByRole('slider', { name: /^Steps, as wide as/ });
  await timeline.locator('svg').waitFor();
  for (const button of ['Previous', 'Close']) {
    await rowsOf(page).last().tap();
    const target = await page.getByRole('button', { name: button }).boundingBox();
    const [x, y] = [target.x + target.width / 2, target.y + target.height / 2];
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.locator('.detail-body').waitFor({ state: 'detached' });
    // The slices are brought to where that button will be.
    await timeline.evaluate((chart, y) => scrollBy(0, chart.getBoundingClientRect().bottom - 10 - y), y);
    await page.touchscreen.tap(x, y);
    await shows(detailOf(page, 'Step 3'), 'content of file 3.');
    await page.getByRole('button', { name: 'Close' }).tap();
  }
});

test("a fork's finding about an inherited result opens that result, in the parent", async (t) => {
  const { store } = createWorld(t);
  const run = tool('exec', 30_000, { arguments: { command: 'make test' } });
  const script = new Script('parent').prompt().work(2);
  writeDatabase(store, script.reply([tool('grep'), run]), { created_at: 1_700_000_000 });
  writeDatabase(store, Object.assign(script, { id: 'fork' }).work(4));
  const page = await openStatic(t, '#session=fork&step=1');
  await pickFolder(page, store.path);
  const finding = page.getByRole('region', { name: 'Findings' }).getByRole('link', { name: /make test/ });
  for (const link of [finding, page.getByRole('link', { name: 'Open the inherited result' })]) {
    await link.click();
    await isInSight(detailOf(page, 'Step 3').locator('.wanted').getByText('make test'));
    assert.equal(new URL(page.url()).hash, '#session=parent&step=3&tool=2');
    await page.goBack();
  }
});
