// The list of sources: adding, joining, removing and undoing.

import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { ACCOUNT_PRICES_PATH, accountPrices } from '../support/account-prices.js';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { oneCall, startUncommittedWrite } from './fixtures.js';
import {
  drop,
  eventually,
  holdRequest,
  isInSight,
  openStatic,
  openView,
  pickFiles,
  pickFolder,
  shows,
  showsFigure,
  sourceRows,
  typeOver,
} from './support.js';

const press = (page, name) => page.getByRole('button', { name }).click();

/** A database with one call of `checkpointed` ACUs in its main file, and one of `recent` ACUs in its WAL. */
function splitStore(world, path, checkpointed, recent) {
  const store = world.storeAt(path);
  store.addSession(`${checkpointed}`, calls(1, { acu: checkpointed }));
  store.database.pragma('wal_checkpoint(TRUNCATE)');
  store.addSession(`${recent}`, calls(1, { acu: recent }));
  return store;
}

test("a second machine's cli never displaces the first, and a newer copy of the first does", async (t) => {
  const world = createWorld(t);
  const [laptop, desktop] = [world.storeAt('laptop/cli'), world.storeAt('desktop/cli')];
  laptop.addSession('same-id', calls(1, { acu: 1 }));
  desktop.addSession('same-id', calls(3, { acu: 10 }));
  const page = await openStatic(t);
  await pickFolder(page, laptop.path);
  await showsFigure(page, 'ACUs', '1.00');
  laptop.addCalls('same-id', calls(1, { acu: 2 }));
  await pickFolder(page, desktop.path);
  await showsFigure(page, 'ACUs', '31.00');
  await shows(page, '(2)/cli was added beside cli.');
  await pickFolder(page, laptop.path);
  await showsFigure(page, 'ACUs', '33.00');
  await shows(page, '(3)/cli has every call of cli, and took its place.');

  await openView(page, 'Sources');
  await eventually(() => sourceRows(page), ['(2)/cli: 3 calls in 1 file', '(3)/cli: 2 calls in 1 file']);
  await press(page, 'Remove (2)/cli');
  await openView(page, 'Overview');
  await showsFigure(page, 'ACUs', '3.00');
  await press(page, 'Undo');
  await showsFigure(page, 'ACUs', '33.00');

  await openView(page, 'Sources');
  await press(page, 'Start over');
  await shows(page, 'Where the folder is');
  await drop(page, laptop.path, desktop.path);
  await showsFigure(page, 'ACUs', '33.00');
});

test('with two databases of one name, the page asks whose a WAL is', async (t) => {
  const world = createWorld(t);
  const [first, second] = [splitStore(world, 'a', 1, 2), splitStore(world, 'b', 10, 20)];
  const page = await openStatic(t);
  await pickFiles(page, first.databasePath);
  await pickFiles(page, second.databasePath);
  await pickFiles(page, `${second.databasePath}-wal`, `${second.databasePath}-shm`);
  await shows(page, 'Which database does sessions.db-wal belong to?');
  await showsFigure(page, 'ACUs', '11.00');
  await press(page, /^\(2\)\/sessions\.db/);
  await showsFigure(page, 'ACUs', '31.00');

  await openView(page, 'Sources');
  await pickFiles(page, `${first.databasePath}-wal`);
  await press(page, /^sessions\.db/);
  await eventually(() => sourceRows(page), ['sessions.db: 2 calls', '(2)/sessions.db: 2 calls']);
  assert.equal(await page.locator('.sources .notice').count(), 0);
});

test('a WAL joins the folder that came without it, and may come first', async (t) => {
  const world = createWorld(t);
  const store = splitStore(world, 'live', 1, 2);
  copyFileSync(store.databasePath, world.write('copy/cli/sessions.db', ''));
  const page = await openStatic(t);
  await pickFolder(page, join(world.home, 'copy/cli'));
  await shows(page, 'recent sessions may be missing');
  await pickFiles(page, `${store.databasePath}-wal`);
  await showsFigure(page, 'ACUs', '3.00');
  await shows(page, 'sessions.db-wal was added to cli/sessions.db.');

  await openView(page, 'Sources');
  await press(page, 'Start over');
  await shows(page, 'Where the folder is');
  await pickFiles(page, `${store.databasePath}-wal`);
  await shows(page, 'It is of no use without sessions.db.');
  await pickFiles(page, store.databasePath);
  await showsFigure(page, 'ACUs', '3.00');
});

test('a database that has all of its rows in the WAL is kept until that comes', async (t) => {
  const { store } = createWorld(t);
  store.addSession('new', calls(1, { acu: 2 }));
  const page = await openStatic(t);
  await pickFiles(page, store.databasePath);
  await eventually(() => sourceRows(page), ['sessions.db: Nothing is counted']);
  await pickFiles(page, `${store.databasePath}-wal`);
  await showsFigure(page, 'ACUs', '2.00');
});

test('a hot journal undoes its write, whether it comes with the database or after it', async (t) => {
  const { store } = createWorld(t);
  startUncommittedWrite(store);
  const page = await openStatic(t);
  await pickFiles(page, store.databasePath);
  await showsFigure(page, 'Sessions', '1');
  assert.notEqual(await page.locator('.figure .value').first().textContent(), '30.00');
  await pickFiles(page, `${store.databasePath}-journal`);
  await showsFigure(page, 'ACUs', '30.00');

  await page.reload();
  await pickFolder(page, store.path);
  await showsFigure(page, 'ACUs', '30.00');
});

test("an export that was saved over another person's is added beside it", async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  for (const [name, acu, total] of [
    ['Ada', 1, '1.00'],
    ['Grace', 2, '3.00'],
  ]) {
    const exported = world.run('export', oneCall(world, `${name}.json`, acu), '--as', name, '-o', `${name}.export`);
    assert.equal(exported.status, 0);
    copyFileSync(join(world.home, `${name}.export`), join(world.home, 'export.json'));
    await pickFiles(page, join(world.home, 'export.json'));
    await showsFigure(page, 'ACUs', total);
  }
});

test('Cancel adds nothing, however late it comes', async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  await pickFiles(page, oneCall(world, 'first.json', 1));
  await openView(page, 'Sources');
  await eventually(() => sourceRows(page), ['first.json: 1 call']);
  for (const request of ['add', 'contents']) {
    const release = await holdRequest(page, request, () => pickFiles(page, oneCall(world, 'late.json', 20)));
    await press(page, 'Cancel');
    await release();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    assert.deepEqual(await sourceRows(page), ['first.json: 1 call']);
  }
  await openView(page, 'Overview');
  await showsFigure(page, 'ACUs', '1.00');
});

test("a photo leaves the demo open, and real files get none of the demo's filters or its rate", async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t, '#demo=1');
  await page.getByRole('link', { name: 'storefront', exact: true }).click();
  await typeOver(page.getByLabel('Dollars per ACU'), '9');
  await shows(page, 'ACUs at $9.00');
  await page.getByLabel('Count hidden sessions').check();

  // The page is now scrolled to its foot.
  await drop(page, world.write('cat.png', 'meow'));
  await isInSight(page.getByText('cat.png:'));
  await shows(page, 'The data is made up');

  await drop(page, oneCall(world, 'mine.json', 7));
  await showsFigure(page, 'ACUs', '7.00');
  assert.equal(new URL(page.url()).hash, '');
  assert.equal(await page.getByLabel('Dollars per ACU').inputValue(), '');
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  await page.goBack();
  await shows(page, 'ACUs at $9.00');
  await page.getByRole('link', { name: 'Leave' }).click();
  await openView(page, 'Sources');
  await eventually(() => sourceRows(page), ['mine.json: 1 call']);
});

test("the account's prices are used while their file is a source, and a damaged one is named", async (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1, { model: 'swe-2-high', input: 1e6, output: 0 }));
  const estimate = () => `~$${world.json().totals.estimatedUsd.toFixed(2)}`;
  const atListPrices = estimate();
  const path = world.write(ACCOUNT_PRICES_PATH, accountPrices({ 'swe-2-high': { Input: 0.75 } }));
  assert.equal(estimate(), '~$0.75');
  const page = await openStatic(t);
  await pickFolder(page, world.store.path);
  await showsFigure(page, 'Estimate', atListPrices);
  await pickFiles(page, world.write('model_configs_v5.cut.bin', '{"version'));
  await shows(page, 'Estimates do not use its prices');

  // Devin calls its cache folder cli too.
  await drop(page, dirname(path));
  await showsFigure(page, 'Estimate', '~$0.75');
  await press(page, 'Undo');
  await showsFigure(page, 'Estimate', atListPrices);
  await pickFiles(page, path);
  await showsFigure(page, 'Estimate', '~$0.75');
  await openView(page, 'Sources');
  await eventually(() => sourceRows(page), ['cli: 1 call in 1 file', `${basename(path)}: Your account's prices`]);
});
