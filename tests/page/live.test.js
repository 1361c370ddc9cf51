// The page under `devin-ledger web`, while Devin writes and the server comes and goes.

import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { QUOTA_PATH, quotaFile } from '../support/account-prices.js';
import { calls, minutesAfter, NOON } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { fillStore, oneCall } from './fixtures.js';
import {
  assertUsable,
  detailOf,
  download,
  eventually,
  openPage,
  openView,
  PHONE,
  pickFiles,
  shows,
  showsFigure,
  startWeb,
} from './support.js';

const SERVER_ERRORS = { expected: /net::ERR_|403/ };
const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const showsMark = (page, text) => eventually(() => page.locator('.live-mark').textContent(), text);
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

test('the overview follows calls, files and the config, and keeps its filters, its place and Undo', async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  world.configure({ acuUsdRate: 2 });
  const url = `${(await startWeb(t, world, '--port', '0')).url}#model=test-model`;
  const page = await openPage(t, url, { viewport: { width: 1280, height: 500 } });
  await showsFigure(page, 'Cost', '$5.00');
  await showsMark(page, 'Live');
  assert.equal(await page.getByRole('region', { name: 'Quota' }).count(), 0);
  await page.getByRole('slider').locator('svg').waitFor();
  await page.evaluate(() => scrollTo(0, 200));

  world.store.addCalls('search', [...calls(1, { acu: 1 }), ...calls(1, { acu: 7, model: 'big-model' })]);
  await showsFigure(page, 'Cost', '$7.00');
  world.configure({ acuUsdRate: 4 });
  await showsFigure(page, 'Cost', '$14.00');
  const next = world.storeAt('.local/share/devin/cli-next');
  next.addSession('next', calls(1, { acu: 0.5 }));
  await showsFigure(page, 'Cost', '$16.00');
  next.close();
  rmSync(next.path, { recursive: true });
  await showsFigure(page, 'Cost', '$14.00');
  assert.deepEqual([page.url(), await page.evaluate(() => scrollY)], [url, 200]);
  const expected = world.json('sessions', '--model', 'test-model');
  assert.deepEqual(JSON.parse(await download(page, 'Sessions as JSON')), expected);

  await pickFiles(page, oneCall(world, 'more.json', 10));
  await showsFigure(page, 'Cost', '$54.00');
  await openView(page, 'Sources');
  await page.getByRole('button', { name: /Remove.*more\.json/ }).click();
  await openView(page, 'Overview');
  world.store.addCalls('search', calls(1, { acu: 1 }));
  await showsFigure(page, 'Cost', '$18.00');
  await page.getByRole('button', { name: 'Undo' }).click();
  await showsFigure(page, 'Cost', '$58.00');
});

test('a hidden page lets go of its connection, and catches up when it is shown', async (t) => {
  const world = createWorld(t);
  world.store.addSession('a', calls(1, { acu: 1 }));
  const page = await openPage(t, (await startWeb(t, world, '--port', '0')).url);
  // A headless browser hides no page.
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await showsFigure(page, 'ACUs', '1.00');
  const open = new Set();
  page.on('request', (request) => request.url().includes('wait=1') && open.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => open.delete(request));
  world.store.addCalls('a', calls(1, { acu: 1 }));
  await showsFigure(page, 'ACUs', '2.00');
  await eventually(() => open.size, 1);

  await page.evaluate(setHidden, true);
  await eventually(() => open.size, 0);
  world.store.addCalls('a', calls(1, { acu: 1 }));
  await page.evaluate(setHidden, false);
  await showsFigure(page, 'ACUs', '3.00');
});

test('an open step stays open, unfolded and in its place as its session grows', async (t) => {
  const world = createWorld(t);
  const made = calls(60, { acu: 1, tools: ['read', 'exec'] }).map((call, index) => ({
    ...call,
    text: `Reply number ${index + 1}.`,
  }));
  world.store.addSession('long', made);
  const page = await openPage(t, `${(await startWeb(t, world, '--port', '0')).url}#session=long&step=40`);
  await shows(detailOf(page, 'Step 40'), 'Reply number 40.');
  const fold = detailOf(page, 'Step 40').locator('details').first();
  await fold.locator('summary').click();
  const row = page.getByRole('option', { selected: true });
  await page.evaluate(() => scrollBy(0, 70));
  const top = await topOf(row);

  for (const count of [61, 62]) {
    world.store.addCalls('long', calls(1, { acu: 1, time: minutesAfter(NOON, 100 + count), text: `Late ${count}.` }));
    await showsFigure(page, 'Steps', String(count));
  }
  assert.deepEqual([await topOf(row), await fold.evaluate(({ open }) => open)], [top, false]);

  world.store.addCalls('long', calls(1, { acu: 1, time: minutesAfter(NOON, 5.5), text: 'Stored late.' }));
  await shows(detailOf(page, 'Step 41'), 'Reply number 40.');
  await page.getByRole('listbox').press('End');
  await shows(detailOf(page, 'Step 63'), 'Late 62.');
});

test('it says when the server is silent or gone, and goes on with the next run of the same command', async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  const first = await startWeb(t, world, '--port', '0');
  const page = await openPage(t, `${first.url}#project=shop`, SERVER_ERRORS);
  await showsFigure(page, 'ACUs', '2.25');

  first.child.kill('SIGSTOP');
  try {
    await showsMark(page, 'Offline');
  } finally {
    first.child.kill('SIGCONT');
  }
  await showsMark(page, 'Live');

  await first.stop();
  await shows(page, /Not updated since \d\d:\d\d\. The connection to devin-ledger web is lost/);
  await assertUsable(page);
  world.store.addCalls('search', calls(1, { acu: 1, time: minutesAfter(NOON, 30), text: 'While it was down.' }));
  const port = ['--port', new URL(first.url).port];
  const other = await startWeb(t, world, oneCall(world, 'other.json', 9), ...port);
  await shows(page, 'A different devin-ledger web has this port');
  await showsFigure(page, 'ACUs', '2.25');
  await other.stop();

  const second = await startWeb(t, world, ...port);
  await showsFigure(page, 'ACUs', '3.25');
  await showsMark(page, 'Live');
  assert.notEqual(second.url, first.url);
  assert.equal(page.url(), `${second.url}#project=shop`);
  assert.equal(await page.getByText('Not updated since').count(), 0);
  await page.getByRole('link', { name: 'Add search' }).click();
  await page.getByRole('listbox').getByRole('option').last().click();
  await shows(detailOf(page, 'Step 4'), 'While it was down.');
});

test('it shows the quota with its age and an estimate, and drops a figure at its reset with no server', async (t) => {
  const world = createWorld(t);
  const reading = (daily, weekly, at) => quotaFile({ daily: [daily, ago(-60)], weekly: [weekly, resetsAt] }, at);
  const resetsAt = ago(-5000);
  world.store.addSession('busy', calls(2, { acu: 1, time: ago(100) }), { title: 'The busy one' });
  world.write(QUOTA_PATH, reading(80, 62, ago(125)));
  const web = await startWeb(t, world, '--port', '0');
  const page = await openPage(t, web.url, { ...PHONE, ...SERVER_ERRORS });
  const quota = () => page.getByRole('region', { name: 'Quota' }).textContent();
  await eventually(quota, /^Daily quota80% leftIt was read 2h \d+m ago, and resets at .*Weekly quota62% left/);

  await eventually(() => existsSync(join(world.home, '.local/state/devin-ledger/quota.json')), true);
  world.write(QUOTA_PATH, reading(70, 58, ago(5)));
  await eventually(quota, /Weekly quota58% leftIt was read \d+m ago.* Estimate: ~58% left now.*The busy one~4\.0%$/);
  await assertUsable(page);
  const sent = await (await fetch(`${web.url}data/usage`)).text();
  assert.doesNotMatch(sent, /ada@example|payload/);

  await web.stop();
  await page.clock.setSystemTime(new Date(ago(-61)));
  await eventually(quota, /^Daily quotaUnknownIt has reset since it was read 1h \d+m ago\.Weekly quota58% left/);
});

test('an update carries only the parts of a database that changed', async (t) => {
  const world = createWorld(t);
  world.store.database.transaction(() => world.store.addSession('long', calls(2500)))();
  const { url } = await startWeb(t, world, '--port', '0');
  const linesOf = async (query) =>
    (await (await fetch(`${url}data/usage?${query}`)).text()).trim().split('\n').map(JSON.parse);
  const size = (lines) => JSON.stringify(lines.filter(({ type }) => type === 'input')).length;
  const whole = await linesOf('');
  world.store.addCalls('long', calls(1));
  // A new look at the repositories is an update too, and may come first.
  const next = (lines) => linesOf(`after=${lines.at(-1).version}&wait=1`);
  let update = await next(whole);
  while (!update.some(({ type }) => type === 'input')) update = await next(update);
  assert.ok(size(update) > 100 && size(update) < size(whole) / 2, `${size(update)} of ${size(whole)} bytes`);
});
