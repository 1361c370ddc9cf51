// `devin-ledger web`: the page with the user's own data, and what its server refuses.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { ACCOUNT_PRICES_PATH, accountPrices } from '../support/account-prices.js';
import { calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { fillStore, oneCall, startUncommittedWrite } from './fixtures.js';
import {
  detailOf,
  download,
  eventually,
  forward,
  listen,
  openPage,
  openView,
  pickFiles,
  shows,
  showsFigure,
  sourceRows,
  startWeb,
  startWebAndBrowser,
} from './support.js';

/** Unlike fetch, this sends the path and the Host as they are given. */
async function get(url, route, options = {}) {
  const { pathname, port } = new URL(url);
  const [response] = await once(
    request({ host: '127.0.0.1', port, path: pathname + route, ...options }).end(),
    'response',
  );
  return { status: response.statusCode, body: await text(response) };
}

test('it opens with the data and the config, reads text from a live database, and reloads afresh', async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  world.configure({ acuUsdRate: 2, rates: [{ from: '2026-12-01', acuUsdRate: 4 }] });
  const before = readdirSync(world.store.path, { recursive: true });
  const page = await openPage(t, (await startWeb(t, world)).url);
  await showsFigure(page, 'Cost', '$14.00');
  assert.deepEqual(JSON.parse(await download(page, 'Sessions as JSON')), world.json('sessions'));

  world.store.addSession('new', calls(1, { acu: 1, text: 'Written just now.' }), { title: 'The newest' });
  world.store.database.pragma('wal_checkpoint(TRUNCATE)');
  await page.getByRole('link', { name: 'Add search' }).click();
  await page.getByRole('listbox').getByRole('option').last().click();
  await shows(page, 'Done.');
  await page.getByRole('link', { name: 'All sessions' }).click();

  await page.reload();
  await showsFigure(page, 'Cost', '$18.00');
  await pickFiles(page, oneCall(world, 'more.json', 10));
  await showsFigure(page, 'Cost', '$58.00');
  await page.getByRole('link', { name: 'The newest' }).click();
  await shows(page, 'Written just now.');
  assert.deepEqual(readdirSync(world.store.path, { recursive: true }), before);
});

test("it estimates at the account's prices, and gives their date", async (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1, { model: 'swe-2-high', input: 1e6, output: 0 }));
  world.write(ACCOUNT_PRICES_PATH, accountPrices({ 'swe-2-high': { Input: 0.75 } }));
  const page = await openPage(t, (await startWeb(t, world)).url);
  await showsFigure(page, 'Estimate', '~$0.75');
  await shows(page, 'at account prices of 2026-12-19');
  assert.deepEqual(JSON.parse(await download(page, 'Sessions as JSON')), world.json('sessions'));
});

test('it takes paths, a rate and a zone, tells of a bad config, and says when it has stopped', async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  world.configure({ cycleStartDay: 'never' });
  // Not the usual port, which the next server to start on this machine would take over.
  const flags = ['--port', '0', '--rate', '3', '--timezone', 'Pacific/Auckland'];
  const web = await startWeb(t, world, oneCall(world, 'one.json', 2), ...flags);
  const page = await openPage(t, web.url, { expected: /net::ERR_/ });
  await showsFigure(page, 'Cost', '$6.00');
  await shows(page, 'Dec 21, 2026, 01:00');
  await shows(page.locator('.load-notices'), /config\.json: .*cycleStartDay/);

  await web.stop();
  await page.getByRole('link', { name: 'one.json' }).click();
  await shows(page, 'devin-ledger web has stopped');
  await showsFigure(page, 'Cost', '$6.00');

  await page.goBack();
  await pickFiles(page, oneCall(world, 'later.json', 5));
  await showsFigure(page, 'Cost', '$21.00');
});

test("the first reading can be cancelled and started again, and the machine's data removed and read again", async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  const { url } = await startWeb(t, world);
  const { pathname, port } = new URL(url);
  // It stands before the server, and never answers the first request for the usage.
  const asked = [];
  const front = await listen(t, ({ url: path }, response) => {
    if (path.endsWith('data/usage') && asked.push(path) === 1) return;
    forward(path, port, response);
  });
  const page = await openPage(t, front + pathname);
  await eventually(() => asked.length, 1);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Read it now' }).click();
  await showsFigure(page, 'ACUs', '4.50');

  await openView(page, 'Sources');
  await eventually(() => sourceRows(page), ["This machine's Devin data: 9 calls in 3 files"]);
  await page.getByRole('button', { name: 'Start over' }).click();
  await page.getByRole('button', { name: 'Read it now' }).click();
  await showsFigure(page, 'ACUs', '4.50');
});

test('the text of a session leaves out a write that has a hot journal', async (t) => {
  const world = createWorld(t);
  startUncommittedWrite(world.store);
  const page = await openPage(t, `${(await startWeb(t, world)).url}#session=a&step=1`);
  await shows(detailOf(page, 'Step 1'), /^committed/);
});

test('a typed rate is remembered from run to run, until the config has one', async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  // A browser keeps the rate for one port. This one forwards to every run, so that no port is freed and taken again.
  const runs = [];
  const origin = await listen(t, ({ url: path }, response) => {
    const { port } = runs.find(({ pathname }) => path.startsWith(pathname)) ?? runs[0];
    forward(path, port, response);
  });
  const nextRun = async () => {
    runs.push(new URL((await startWeb(t, world, '--port', '0')).url));
    return origin + runs.at(-1).pathname;
  };
  const page = await openPage(t, await nextRun());
  await page.getByLabel('Dollars per ACU').fill('10');
  await showsFigure(page, 'Cost', '$45.00');
  await page.goto(await nextRun());
  await showsFigure(page, 'Cost', '$45.00');
  world.configure({ acuUsdRate: 2 });
  await page.goto(await nextRun());
  await showsFigure(page, 'Cost', '$9.00');
});

test('it opens the browser at its address', { skip: process.platform !== 'linux' }, async (t) => {
  const world = createWorld(t);
  const opened = world.write('opened.txt', '');
  chmodSync(world.write('bin/xdg-open', `#!/bin/sh\nprintf %s "$1" > '${opened}'`), 0o755);
  world.env.PATH = join(world.home, 'bin');
  const { url } = await startWebAndBrowser(t, world);
  await eventually(() => readFileSync(opened, 'utf8'), url);
});

test('with no data it says so, and with --demo it serves none', async (t) => {
  const world = createWorld(t);
  await shows(await openPage(t, (await startWeb(t, world)).url), 'No Devin data was found.');

  fillStore(world.store);
  const { url } = await startWeb(t, world, '--demo');
  await shows(await openPage(t, url), 'Fix the flaky refund test');
  assert.equal((await get(url, 'data/usage')).status, 404);
});

test('it answers only to its token and a loopback Host', async (t) => {
  const world = createWorld(t);
  const [{ url }, other] = [await startWeb(t, world), await startWeb(t, world)];
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const statusOf = async (route, options) => (await get(url, route, options)).status;
  assert.equal(await statusOf(''), 200);
  assert.equal(await statusOf('', { headers: { host: 'localhost:8080' } }), 200);
  for (const host of ['elsewhere.example', 'localhost.elsewhere.example']) {
    assert.equal(await statusOf('data/usage', { headers: { host } }), 403);
  }
  for (const path of ['/', '/page.js', '/data/usage', new URL(other.url).pathname]) {
    assert.equal(await statusOf('', { path }), 403);
  }
  assert.equal(await statusOf('', { method: 'POST' }), 405);
  assert.equal(await statusOf('../cli.js'), 404);
});

test("it serves Devin's files, and no other", async (t) => {
  const world = createWorld(t);
  fillStore(world.store);
  const others = [
    world.write(join(dirname(world.store.path), 'credentials.toml'), 'token = "made up"'),
    world.write(join(world.store.path, 'transcripts', 'keys.json'), { key: 'made up' }),
    `${world.store.databasePath}-shm`,
    `${world.store.path}/transcripts/../../credentials.toml`,
  ];
  const { url } = await startWeb(t, world);
  await get(url, 'data/usage');
  const bytesOf = (path, length = 6) => get(url, `data/bytes?${new URLSearchParams({ path, offset: 0, length })}`);
  assert.deepEqual(await bytesOf(world.store.databasePath), { status: 200, body: 'SQLite' });
  for (const length of [-1, 1e12, 'many']) assert.equal((await bytesOf(world.store.databasePath, length)).status, 400);
  for (const path of others) {
    assert.equal((await bytesOf(path)).status, 404);
    assert.equal((await get(url, `data/state?${new URLSearchParams({ path })}`)).status, 404);
  }
});

test('wrong usage and a port in use are refused before it starts', async (t) => {
  const world = createWorld(t);
  for (const args of [['--port', '70000'], ['missing/'], ['--rate', '0'], ['--timezone', 'Mars'], ['--demo', '.']]) {
    assert.equal(world.run('web', '--no-open', ...args).status, 2, args.join(' '));
  }
  const { port } = new URL(await listen(t, () => {}));
  const { status, stderr } = world.run('web', '--no-open', '--port', port);
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`Port ${port} cannot be used`));
});
