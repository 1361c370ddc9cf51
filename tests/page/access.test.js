// Every view in both themes and on a phone, and the way through them by keyboard.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { assertUsable, drop, eventually, openStatic, openView, PHONE, shows } from './support.js';

for (const [name, options] of Object.entries({ light: {}, dark: { colorScheme: 'dark' }, phone: PHONE })) {
  test(`axe finds nothing in any view, and none is too wide: ${name}`, async (t) => {
    const page = await openStatic(t, '', options);
    await assertUsable(page);
    await page.getByRole('link', { name: 'Try the demo' }).click();
    await page.getByRole('slider').locator('svg').waitFor();
    await assertUsable(page);
    await openView(page, 'Causes');
    for (const level of ['Causes', 'Subjects', 'Sessions']) {
      await page
        .getByRole('list', { name: `${level} by size` })
        .getByRole('link')
        .first()
        .waitFor();
      await assertUsable(page);
      if (level === 'Causes') await page.getByRole('table').getByRole('link', { name: 'Results of exec' }).click();
      if (level === 'Subjects') await page.getByRole('table').getByRole('link').first().click();
    }
    await page.getByRole('link', { name: 'Compare' }).click();
    await page.getByRole('table', { name: 'By model' }).waitFor();
    await assertUsable(page);
    await page.getByRole('link', { name: 'Overview' }).click();
    await page.getByRole('link', { name: 'Fix the flaky refund test' }).click();
    await page.getByRole('region', { name: 'Findings' }).getByRole('link').first().click();
    await page.locator('.tool-call').first().waitFor();
    await assertUsable(page);
  });
}

test('long names fit a phone in every view, and those that are cut have a tooltip', async (t) => {
  const world = createWorld(t);
  const long = (what) => `${what}_${'with_a_long_name_'.repeat(8)}`;
  const store = world.storeAt(long('folder'));
  const made = calls(2, { model: long('model'), tools: [long('tool')], text: long('text') });
  store.addSession(long('id'), made, { title: long('title'), working_directory: `/work/${long('project')}` });
  const page = await openStatic(t, '', PHONE);
  const cutWithoutTooltip = () =>
    [...document.querySelectorAll('main *')]
      .filter((element) => getComputedStyle(element).textOverflow === 'ellipsis')
      .filter((element) => element.scrollWidth > element.clientWidth && !element.closest('[title]'))
      .map((element) => element.outerHTML);
  const assertFits = async (sign) => {
    await sign.waitFor();
    await assertUsable(page);
    assert.deepEqual(await page.evaluate(cutWithoutTooltip), []);
  };
  await drop(page, store.path, world.write(`${long('note')}.txt`, 'Buy milk.'));
  await assertFits(page.getByRole('slider').locator('svg'));
  await page.getByRole('button', { name: 'Dismiss' }).tap();
  await page.getByRole('link', { name: long('project') }).tap();
  await openView(page, 'Causes');
  await assertFits(page.getByRole('list', { name: 'Causes by size' }).getByRole('link').first());
  await openView(page, 'Compare');
  await assertFits(page.getByRole('table', { name: 'By model' }));
  await openView(page, 'Sources');
  await assertFits(page.getByText('2 calls'));
  await openView(page, 'Overview');
  await page.getByRole('link', { name: long('title') }).tap();
  await page.getByRole('listbox').getByRole('option').last().tap();
  await assertFits(page.locator('.tool-call'));
});

test('the keyboard alone gets from the empty page to a tool result, and back out', async (t) => {
  const page = await openStatic(t);
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  const tabTo = async (locator) => {
    for (let presses = 0; !(await hasFocus(locator)); presses++) {
      assert.ok(presses < 60, `Tab does not reach ${locator}`);
      await page.keyboard.press('Tab');
    }
  };
  const links = [
    page.getByRole('link', { name: 'Try the demo' }),
    page.getByRole('link', { name: 'Fix the flaky refund test' }),
    page.getByRole('link', { name: /Large tool result/ }).first(),
  ];
  await tabTo(page.getByLabel('Choose a folder'));
  for (const link of links) {
    await tabTo(link);
    await page.keyboard.press('Enter');
  }
  await shows(page, 'waiting for the mock gateway');
  await eventually(() => hasFocus(page.getByRole('listbox')), true);
  await tabTo(page.locator('summary', { hasText: 'Result' }));
  await page.keyboard.press('Escape');
  await shows(page, 'Choose a step');
  assert.ok(await hasFocus(page.getByRole('listbox')));
});
