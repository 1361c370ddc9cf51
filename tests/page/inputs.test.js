// Dates, the rate and the chart, as a person types, drags and taps them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { oneCall } from './fixtures.js';
import {
  column,
  eventually,
  hasFocus,
  openStatic,
  openView,
  PHONE,
  pickFiles,
  pickFolder,
  shows,
  showsFigure,
  typeOver,
} from './support.js';

/** The 7th, 14th and 21st of December 2026 are Mondays. */
const ACUS_BY_DAY = { '10-05': 64, '11-10': 32, '12-07': 1, '12-09': 2, '12-14': 4, '12-21': 8, '12-23': 16 };

async function openDays(t, fragment, options) {
  const { store } = createWorld(t);
  for (const [day, acu] of Object.entries(ACUS_BY_DAY)) {
    store.addSession(day, calls(1, { acu, time: `2026-${day}T12:00:00.000Z` }));
  }
  const page = await openStatic(t, fragment, options);
  await page.clock.setFixedTime('2026-12-24T12:00:00Z');
  await pickFolder(page, store.path);
  await page.getByLabel('Totals').waitFor();
  return page;
}

const dayField = (page, name) => page.getByLabel(name, { exact: true });
const routeOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

async function typeDay(page, name, keys) {
  await dayField(page, name).focus();
  await page.keyboard.type(keys);
}

/** The middles of the chart's bars, from the left. */
async function barMiddles(page, count) {
  const bars = page.getByRole('slider').locator('rect');
  await eventually(() => bars.count(), count);
  await bars.first().scrollIntoViewIfNeeded();
  const boxes = await Promise.all((await bars.all()).map((bar) => bar.boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

test('a date in Compare can be typed key by key, with answers arriving between the keys', async (t) => {
  const page = await openDays(t, '#view=compare');
  await typeDay(page, 'First day', '1');
  await shows(page, /^Now: Jan 1/);
  await page.keyboard.type('2152');
  await shows(page, 'Finish the date');
  await page.keyboard.type('026');
  await showsFigure(page, /^Now: Dec 15\s–\s31/, '24.00 ACUs');
  assert.equal(await dayField(page, 'First day').inputValue(), '2026-12-15');
});

test('one Back undoes two typed dates, and a range that is the wrong way round is not applied', async (t) => {
  const page = await openDays(t);
  await typeDay(page, 'First day', '12072026');
  await showsFigure(page, 'ACUs', '31.00');
  await typeDay(page, 'Last day', '11092026');
  await shows(page, 'The first day is after the last.');
  await showsFigure(page, 'ACUs', '31.00');
  await dayField(page, 'Last day').blur();
  await typeDay(page, 'Last day', '12');
  await showsFigure(page, 'ACUs', '3.00');

  await page.goBack();
  await showsFigure(page, 'ACUs', '127.00');
  for (const name of ['First day', 'Last day']) assert.equal(await dayField(page, name).inputValue(), '');
});

test('a rate is read as on the command line, and one that is refused leaves the good one', async (t) => {
  const page = await openDays(t, '#until=2026-12-07&since=2026-12-07');
  const field = page.getByLabel('Dollars per ACU');
  for (const [typed, cost] of Object.entries({ '2,25': '$2.25', $3: '$3.00', '2.5 USD': '$2.50' })) {
    await typeOver(field, typed);
    await showsFigure(page, 'Cost', cost);
  }
  await field.press('Enter');
  await eventually(() => field.inputValue(), '2.50');
  await shows(page, '1.00 ACUs at $2.50');

  await typeOver(field, '7');
  await showsFigure(page, 'Cost', '$7.00');
  await field.pressSequentially(',000');
  await shows(page, 'which is ambiguous');
  await showsFigure(page, 'Cost', '$2.50');
  assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), ['2.5']);
});

test('a drag from Monday to an idle Sunday shows those days', async (t) => {
  const page = await openDays(t, '#since=2026-12-01');
  const [monday, , nextMonday] = await barMiddles(page, 5);
  await page.mouse.move(monday.x, monday.y);
  await page.mouse.down();
  await page.mouse.move(nextMonday.x - (nextMonday.x - monday.x) / 7, monday.y, { steps: 5 });
  await shows(page.locator('.tip'), 'Sunday, December 13');
  await page.mouse.up();
  await showsFigure(page, 'ACUs', '3.00');
  assert.deepEqual(routeOf(page), { since: '2026-12-07', until: '2026-12-13' });
});

test("a month's bar and its row name the days that they count", async (t) => {
  const page = await openDays(t, '#since=2026-12-07&until=2026-12-13&by=month');
  const [bar] = await barMiddles(page, 1);
  await page.mouse.move(bar.x, bar.y);
  await eventually(() => page.locator('.tip').textContent(), /^Dec 7\s–\s13, 2026.*3\.00 ACUs$/);
  await page.getByRole('button', { name: 'Show the table by month' }).click();
  assert.match(String(await column(page, 'Usage by month', 'Days')), /^Dec 7\s–\s13, 2026$/);

  await page.getByRole('link', { name: 'Clear' }).click();
  await eventually(() => column(page, 'Usage by month', 'ACUs'), ['31.00', '32.00', '64.00']);
  await page.getByRole('button', { name: 'Week', exact: true }).click();
  assert.deepEqual(await column(page, 'Usage by week', 'ACUs'), ['24.00', '4.00', '3.00', '32.00', '64.00']);
  await page.getByRole('button', { name: 'Day', exact: true }).click();
  await page.getByRole('table', { name: 'Usage by day' }).getByRole('link', { name: 'Dec 9' }).click();
  await showsFigure(page, 'ACUs', '2.00');
});

test("on a phone, a tap shows a bar's value, and a button in the tip filters", async (t) => {
  const page = await openDays(t, '#by=month', PHONE);
  const [, november] = await barMiddles(page, 3);
  await page.touchscreen.tap(november.x, november.y);
  await shows(page.locator('.tip'), '32.00 ACUs');
  assert.deepEqual(routeOf(page), { by: 'month' });
  await page.getByRole('button', { name: 'Show only these days' }).tap();
  await showsFigure(page, 'ACUs', '32.00');
});

test('Before follows the current range unless it is set, and 7d is seven days', async (t) => {
  const page = await openDays(t, '#view=compare');
  await typeDay(page, 'First day', '11012026');
  await typeDay(page, 'Last day', '11302026');
  await showsFigure(page, /^Before: Oct 1\s–\s31/, '64.00 ACUs');
  await typeDay(page, 'First day before', '10062026');
  await showsFigure(page, /^Before: Oct 6\s–\s31/, '0.00 ACUs');

  await openView(page, 'Overview');
  await shows(page, 'Still applied from Compare: the days 2026-11-01 to 2026-11-30.');
  await page.getByRole('button', { name: '7d' }).click();
  await openView(page, 'Compare');
  await showsFigure(page, /^Now: Dec 18\s–\s24/, '24.00 ACUs');
  await showsFigure(page, /^Before: Dec 11\s–\s17/, '4.00 ACUs');
  await shows(page, 'Still applied from Overview: the days from 2026-12-18.');
});

test('a filter that a view cannot use is named, and so is one that outlasts the adding of a file', async (t) => {
  const page = await openDays(t, '#until=2026-12-09');
  await page.getByLabel('Search titles').pressSequentially('12-');
  await eventually(() => routeOf(page).search, '12-');
  await openView(page, 'Compare');
  await shows(page, 'Not applied in this view: the days up to 2026-12-09 and the search for “12-”.');
  await page.getByRole('link', { name: '12-23' }).click();
  await shows(page, 'The filters do not apply here');
  await pickFiles(page, oneCall(createWorld(t), 'later.json', 1));
  await shows(page, 'The filters still apply');
});

test('with ACUs and no rate, Compare also ranks the estimates', async (t) => {
  const world = createWorld(t);
  for (let index = 1; index <= 12; index++) world.store.addSession(`paid-${index}`, calls(1, { acu: index / 100 }));
  world.store.addSession('mover', calls(1, { model: 'swe-2-high', input: 9e7 }));
  const page = await openStatic(t, '#view=compare');
  await pickFolder(page, world.store.path);
  assert.deepEqual(await column(page, 'Sessions that moved it most, in dollars', 'Session'), ['mover']);
  assert.equal((await column(page, 'Sessions that moved it most, in ACUs', 'Session'))[0], 'paid-12');
  await showsFigure(page, 'Change in dollars', `+\u2009~$${world.json().totals.estimatedUsd.toFixed(2)}`);

  await openView(page, 'Overview');
  await page.getByRole('button', { name: 'Show 3 more' }).press('Enter');
  await hasFocus(page.getByRole('table', { name: 'Sessions' }).getByRole('link').nth(10));
});

test('one of a thing is singular, and a tiny estimate has one sign', async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  await pickFiles(page, oneCall(world, 'tiny.json', 0, { model: 'swe-2-high', input: 100, output: 0 }));
  await eventually(() => page.locator('.value.estimate').textContent(), /^~\$0\.000+[1-9]$/);
  await pickFiles(page, oneCall(world, 'unpriced.json', 0, { model: 'unheard-of', time: '2026-11-01T00:00:00Z' }));
  await shows(page.getByRole('region', { name: 'What was left out' }), '1 call with no price');
  await openView(page, 'Compare');
  await page.getByRole('button', { name: 'Day', exact: true }).click();
  await shows(page, /^\+1 call, /);
});
