// Getting files into the page, on a static host.

import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { calls, stepV17, storedReply, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { fillStore, oneCall } from './fixtures.js';
import {
  column,
  download,
  drop,
  eventually,
  holdRequest,
  listen,
  openStatic,
  pickFiles,
  pickFolder,
  shows,
  showsFigure,
} from './support.js';

test("a picked folder gives the command line's report, byte for byte as CSV", async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  world.store.writeFileStore('filed', calls(2, { acu: 1, input: 3 }).map(storedReply));
  const page = await openStatic(t);
  await pickFolder(page, world.store.path);
  await page.getByLabel('Dollars per ACU').fill('2');
  await showsFigure(page, 'Cost', '$13.00');

  assert.deepEqual(JSON.parse(await download(page, 'Daily as JSON')), world.json('daily', '--rate', '2'));
  assert.equal(await download(page, 'Models as CSV'), world.run('models', '--rate', '2', '--format', 'csv').stdout);
});

test('a drop takes the parent of cli, opens no other file, and later drops add to it', async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  const parent = dirname(world.store.path);
  // If these were read, they would count.
  const token = oneCall(world, join(parent, 'credentials.toml'), 100);
  oneCall(world, join(world.store.path, 'logs', 'other.json'), 200);
  const page = await openStatic(t);
  await drop(page, parent);
  await showsFigure(page, 'ACUs', '4.50');

  await drop(page, oneCall(world, 'exported.txt', 10), token, world.store.path);
  await shows(page, /credentials\.toml: .*never read/);
  await showsFigure(page, 'ACUs', '14.50');
});

test('subfolders and a renamed database are read, and what is skipped is named', async (t) => {
  const world = createWorld(t);
  const store = world.storeAt('all/ada');
  fillStore(store);
  store.close();
  renameSync(store.databasePath, join(store.path, 'ada.sqlite'));
  oneCall(world, 'all/a/b/c/d/chat.md', 10);
  oneCall(world, 'all/a/b/c/d/e/chat.md', 100);
  oneCall(world, 'all/node_modules/chat.md', 200);
  const page = await openStatic(t);
  await drop(page, join(world.home, 'all'));
  await shows(page, /d\/e: .*not searched/);
  await showsFigure(page, 'ACUs', '14.50');
});

test("two machines' folders of the same name both count", async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  for (const [machine, count, total] of [
    ['laptop', 1, '1.00'],
    ['desktop', 2, '3.00'],
  ]) {
    const store = world.storeAt(`${machine}/cli`);
    store.addSession('same-id', calls(count, { acu: 1 }));
    await pickFolder(page, store.path);
    await showsFigure(page, 'ACUs', total);
  }
  await showsFigure(page, 'Sessions', '2');
});

test('a wrong file is named, and the rest still load', async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  await pickFiles(page, world.write('notes.txt', 'Buy milk.'));
  await shows(page, /notes\.txt: This is neither JSON nor/);
  await shows(page, 'Where the folder is');

  mkdirSync(join(world.home, 'nothing'));
  await drop(page, join(world.home, 'nothing'));
  await shows(page, 'There is no file in that.');
  await pickFolder(page, dirname(world.write('photos/cat.png', 'meow')));
  await shows(page, "There is nothing of Devin's in this folder.");

  await pickFiles(page, world.write('package.json', { name: 'x' }), oneCall(world, 'good.json', 3));
  await showsFigure(page, 'ACUs', '3.00');
  await eventually(() => page.locator('.load-notices').textContent(), /^package\.json: This JSON has no list of steps/);
});

test('a database without its WAL gets a note, which adding the WAL answers', async (t) => {
  const { store } = createWorld(t);
  store.addSession('old', calls(1, { acu: 1 }));
  store.database.pragma('wal_checkpoint(TRUNCATE)');
  store.addSession('recent', calls(1, { acu: 2 }));
  const page = await openStatic(t);
  await pickFiles(page, store.databasePath);
  await showsFigure(page, 'ACUs', '1.00');
  await shows(page, 'recent sessions may be missing');

  await pickFiles(page, `${store.databasePath}-wal`);
  await showsFigure(page, 'ACUs', '3.00');
  assert.equal(await page.getByText('recent sessions may be missing').count(), 0);
});

test('a database of many blocks is read whole', async (t) => {
  const world = createWorld(t);
  world.store.addSession('long', calls(300, { acu: 0.5, text: 'word '.repeat(20_000) }));
  world.store.close();
  cpSync(world.store.databasePath, join(world.home, 'backup.sqlite'));
  const page = await openStatic(t);
  await pickFiles(page, join(world.home, 'backup.sqlite'));
  await showsFigure(page, 'ACUs', '150.00');
});

test('cancelling keeps what was there, and the next files load', async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  await pickFiles(page, oneCall(world, 'first.json', 1));
  await showsFigure(page, 'ACUs', '1.00');

  await holdRequest(page, 'readPicked', () => pickFiles(page, oneCall(world, 'cancelled.json', 20)));
  await page.getByRole('progressbar').waitFor();
  await page.getByLabel('Dollars per ACU').fill('3');
  await showsFigure(page, 'Cost', '$3.00');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await pickFiles(page, oneCall(world, 'third.json', 4));
  await showsFigure(page, 'Cost', '$15.00');
});

test('a database that changes before it is read is not half counted, and can be added again', async (t) => {
  const { store } = createWorld(t);
  store.addSession('busy', calls(1, { acu: 1 }));
  store.writeTranscript(transcript('other', calls(1, { acu: 10, input: 5 }).map(stepV17)));
  const page = await openStatic(t);
  const release = await holdRequest(page, 'readPicked', () => pickFolder(page, store.path));
  store.addCalls('busy', calls(1, { acu: 2 }));
  await release();
  await shows(page, /cli\/sessions\.db: It changed .*after you picked it.*Add it again.*devin-ledger web/);
  await showsFigure(page, 'ACUs', '10.00');

  await pickFolder(page, store.path);
  await showsFigure(page, 'ACUs', '13.00');
  assert.equal(await page.getByText('after you picked it').count(), 0);
});

test('a file that changes before its session is opened says so, and adding it again brings the text', async (t) => {
  const world = createWorld(t);
  const path = oneCall(world, 'run.json', 1, { text: 'The very words.' });
  const page = await openStatic(t);
  await pickFiles(page, path);
  await showsFigure(page, 'ACUs', '1.00');
  appendFileSync(path, '\n');
  await page.getByRole('link', { name: 'run.json' }).click();
  await shows(page, /run\.json: It changed .* its text cannot be shown\. Add it again/);
  await page.getByRole('listbox').press('End');
  await shows(page, 'Its text is not in these files.');
  await showsFigure(page, 'ACUs', '1.00');

  await pickFiles(page, path);
  await page.getByRole('option', { name: 'The very words.' }).waitFor();
  await shows(page.getByRole('region', { name: 'Step 1' }), 'The very words.');
  await showsFigure(page, 'Steps', '1');
});

test("the demo is the command line's, Back leaves it, and real files replace it", async (t) => {
  const world = createWorld(t);
  const page = await openStatic(t);
  await page.getByRole('link', { name: 'Try the demo' }).click();
  await shows(page, 'The data is made up');
  assert.deepEqual(JSON.parse(await download(page, 'Daily as JSON')).totals, world.json('--demo').totals);
  await page.goBack();
  await shows(page, 'Where the folder is');
  await page.goForward();
  await page.getByRole('link', { name: 'storefront', exact: true }).click();

  await pickFiles(page, oneCall(world, 'mine.json', 7));
  await showsFigure(page, 'ACUs', '7.00');
  assert.deepEqual(await column(page, 'Sessions', 'Session'), ['mine.json']);
});

test('the policy keeps the page and its worker from another origin, even on a host that sends none', async (t) => {
  const asked = [];
  const other = await listen(t, (request, response) => asked.push(request.url) && response.end());
  const page = await openStatic(t, '#demo=1', { expected: /Content Security Policy/ });
  await shows(page, 'The data is made up');
  await eventually(() => page.workers().length, 1);
  const attempt = (url) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'sent',
      () => 'refused',
    );
  const outcomes = await Promise.all([page, ...page.workers()].map((place) => place.evaluate(attempt, other)));
  assert.deepEqual(outcomes, ['refused', 'refused']);
  assert.deepEqual(asked, []);
});
