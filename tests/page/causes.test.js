// The view of causes, its advice, and a session's context by cause.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Script, tool, writeDatabase } from '../explain/script.js';
import { createWorld } from '../support/world.js';
import {
  column,
  detailOf,
  download,
  eventually,
  hasFocus,
  openPage,
  openStatic,
  openView,
  PHONE,
  pickFolder,
  shows,
  startWeb,
} from './support.js';

const run = (command, tokens) => tool('exec', tokens, { arguments: { command } });
const tilesOf = (page, level) => page.getByRole('list', { name: `${level} by size` });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** Sessions of the shop whose third step runs noisy tests, each noisier than the last, and a lean one elsewhere. */
function wasteful(t, sessions = 3) {
  const world = createWorld(t);
  for (let number = 1; number <= sessions; number++) {
    const script = new Script(`shop-${number}`).wait(number * 3600).prompt();
    script.work(1).reply([run('git status', 2000)]);
    script.reply([tool('grep'), run('npm test', 20_000 + number * 1000)]).work(6);
    writeDatabase(world.store, script, { title: `Task ${number}`, working_directory: '/work/shop' });
  }
  writeDatabase(world.store, new Script('tidy').prompt().work(2), { working_directory: '/work/lean' });
  return world;
}

async function openCauses(t, world, options) {
  return openPage(t, `${(await startWeb(t, world, '--rate', '100')).url}#view=causes`, options);
}

test("the causes are the command line's, and each tile's area is its share of the dollars", async (t) => {
  const world = wasteful(t);
  const page = await openCauses(t, world);
  const { rows } = world.json('causes', '--rate', '100');
  await eventually(
    () => column(page, 'Causes', 'Dollars'),
    rows.map(({ costUsd }) => (costUsd < 0.005 ? '<$0.01' : `$${costUsd.toFixed(2)}`)),
  );
  const whole = await page.locator('.treemap').boundingBox();
  for (const { label, share } of rows.slice(0, 3)) {
    const tile = tilesOf(page, 'Causes').locator('> li', { has: page.getByRole('link', { name: `${label}:` }) });
    const { width, height } = await tile.boundingBox();
    assert.ok(Math.abs((width * height) / (whole.width * whole.height) - share) < 0.002, label);
  }
  const csv = world.run('causes', '--subjects', '--rate', '100', '--format', 'csv').stdout;
  assert.equal(await download(page, 'Subjects as CSV'), csv);
});

for (const [action, options] of Object.entries({ click: {}, tap: PHONE })) {
  test(`a ${action} leads from a subject to its sessions and on to the result, and Back retraces it`, async (t) => {
    const page = await openCauses(t, wasteful(t), options);
    await tilesOf(page, 'Causes').getByRole('link', { name: 'npm test' })[action]();
    await heading(page, 'npm test').waitFor();
    await shows(page, 'from 3 results in 3 sessions');
    assert.deepEqual((await column(page, 'Sessions', 'Session')).sort(), ['Task 1', 'Task 2', 'Task 3']);
    await tilesOf(page, 'Sessions').getByRole('link', { name: 'Task 2' })[action]();
    await heading(page, 'Task 2').waitFor();
    await shows(detailOf(page, 'Step 3').locator('.wanted'), 'npm test');
    await page.goBack();
    await page.getByRole('navigation', { name: 'Levels above' }).getByRole('link').last()[action]();
    await eventually(() => column(page, 'Subjects', 'Subject'), ['npm test', 'git status']);
  });
}

test('the keyboard goes down the levels, and each takes the focus', async (t) => {
  const page = await openCauses(t, wasteful(t));
  await page.getByRole('group', { name: 'Measure' }).getByRole('button', { name: 'Tokens' }).focus();
  for (const [level, name] of [
    ['Causes', 'Results of exec'],
    ['Subjects', 'npm test'],
    ['Sessions', 'Task 3'],
  ]) {
    const tile = tilesOf(page, level).getByRole('link', { name });
    await tile.waitFor();
    for (let presses = 0; !(await tile.evaluate((link) => link === document.activeElement)); presses++) {
      assert.ok(presses < 6, `Tab does not reach ${name}`);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    if (level !== 'Sessions') await hasFocus(heading(page, name));
  }
  await detailOf(page, 'Step 3').waitFor();
});

test('advice leads to its evidence, and both it and the causes follow the filters', async (t) => {
  const world = wasteful(t);
  const page = await openCauses(t, world);
  const [expected] = world.json('advice', '--rate', '100').advice;
  const advice = page.getByRole('region', { name: /^Advice/ });
  await shows(advice, `~$${expected.savingUsd.toFixed(2)}`);
  await shows(advice, expected.action.replaceAll('`', ''));
  await advice.getByText('3 sessions, and what this assumes').first().click();
  await shows(advice, expected.assumption);
  await advice.getByRole('link', { name: 'Task 1, step 3' }).click();
  await shows(detailOf(page, 'Step 3').locator('.wanted'), 'npm test');
  await page.locator('.back', { hasText: 'Causes' }).click();

  await page.getByRole('table', { name: 'Causes' }).getByRole('link', { name: 'Results of exec' }).click();
  await page.getByLabel('Project', { exact: true }).selectOption('/work/lean');
  await shows(advice, 'This is a lean history');
  await shows(page, 'These calls have nothing of result:exec');
  const labels = world.json('causes', '--project', '/work/lean').rows.map(({ label }) => label);
  await eventually(() => column(page, 'Causes', 'Cause'), labels);
  await openView(page, 'Overview');
  await shows(page, 'Still applied from Causes');
});

test('picked files with no rate go by ACUs, and a subject says how many sessions it does not list', async (t) => {
  const world = wasteful(t, 12);
  const page = await openStatic(t, '#view=causes');
  await pickFolder(page, world.store.path);
  await tilesOf(page, 'Causes').getByRole('link', { name: 'npm test' }).click();
  await shows(page, 'Only the 10 costliest are listed');
  await shows(tilesOf(page, 'Sessions'), '2 smaller');
  assert.equal(await page.getByRole('link', { name: /^Task \d+: \d+%, 0\.0\d+ ACUs/ }).count(), 10);
});

test("a session's context is stacked by cause, or on request by cache", async (t) => {
  const world = wasteful(t, 1);
  const page = await openPage(t, `${(await startWeb(t, world)).url}#session=shop-1`);
  const context = page.getByRole('region', { name: 'Context' });
  const legend = () => context.getByRole('list', { name: 'Legend' }).getByRole('listitem').allTextContents();
  const { causeLabels } = world.json('session', 'shop-1');
  await eventually(async () => (await legend()).sort(), Object.values(causeLabels).sort());
  const chart = context.getByRole('slider');
  await chart.press('End');
  await eventually(() => chart.getAttribute('aria-valuetext'), /^Step 9, .*; Results of exec 23(\.0)?K; /);
  await context.getByRole('button', { name: 'By cache' }).click();
  await eventually(legend, ['Cached', 'Fresh']);
});
