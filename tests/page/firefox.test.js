// The main path in Firefox. Playwright drives only its own build of it, so this goes over WebDriver BiDi.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from 'puppeteer-core';
import { programPath } from '../support/browser.js';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { conversation, fillStore } from './fixtures.js';
import { eventually, PATIENCE_MS, startWeb } from './support.js';

test('in Firefox: read, add, price, filter, compare, remove, and follow a finding to its result', async (t) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX || programPath('firefox-esr'),
    defaultViewport: { width: 1280, height: 800 },
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const world = createWorld(t);
  fillStore(world.store);
  const other = world.storeAt('other');
  other.addSession('picked', calls(2, { acu: 5 }));
  const costly = conversation('costly', 20, { largeAt: 10, result: 'a line of the log\n'.repeat(12_000) });
  const added = [other.databasePath, `${other.databasePath}-wal`, world.write('costly.json', costly)];

  // In the first tab the address bar keeps the focus, and a date field then does not move on to its next part.
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const problems = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
  const shows = (selector, pattern) => eventually(async () => (await texts(selector)).join('|'), pattern);
  const showsCost = (...args) => {
    const { costUsd } = world.json('daily', '--rate', '2.25', ...args).totals;
    return eventually(async () => (await texts('.figure .value'))[0], `$${costUsd.toFixed(2)}`);
  };
  const click = async (selector) => (await page.waitForSelector(selector)).click();

  await page.goto((await startWeb(t, world, '--timezone', 'UTC')).url);
  await shows('.figure .value', /^4\.50\|/);
  await (await page.$('input[type=file]:not([webkitdirectory])')).uploadFile(...added);
  await page.type('#rate', '2,25');
  await showsCost(world.store.path, ...added);
  await page.waitForSelector('.chart rect');

  await page.type('[aria-label="First day"]', '12012026');
  await showsCost(world.store.path, ...added, '--since', '2026-12-01');
  await page.evaluate(() => history.back());
  await showsCost(world.store.path, ...added);

  await click('button.download');
  await page.waitForSelector('#downloads:popover-open');
  await page.keyboard.press('Escape');
  await click('nav [href="#view=compare"]');
  await shows('.figure dt', /^Before: .*\|Now: /);
  await click('nav [href="#view=sources"]');
  await click('[aria-label="Remove sessions.db"]');
  await click('nav a');
  await showsCost(world.store.path, added[2]);

  await click('[href="#session=search"]');
  await click('.step-list .step:last-child');
  await shows('.detail pre', /Done\./);
  await click('.back');
  await click('[href="#session=costly"]');
  await click('.finding[href*="tool=1"]');
  await shows('.detail pre', /a line of the log/);
  assert.deepEqual(problems, []);
});
