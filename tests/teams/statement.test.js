// `--format html`, as its reader sees it in Chromium.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { statementHtml } from 'devin-ledger';
import { exportOf, ledgerOf, on } from '../money/support.js';
import { newPage } from '../support/browser.js';
import { call, calls } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { repository } from './support.js';

async function opened(t, world, ...args) {
  const { status, stdout, stderr } = world.run(...args, '--format', 'html');
  assert.equal(status, 0, stderr);
  const [page, requests] = [await newPage(t), []];
  page.on('request', (request) => requests.push(request.url()));
  const url = pathToFileURL(world.write('statement.html', stdout)).href;
  await page.goto(url);
  assert.deepEqual(requests, [url]);
  const texts = (selector) => page.locator(selector).allTextContents();
  const table = (title) => texts(`h2:text-is("${title}") + .table tbody td:first-child`);
  return { page, texts, table, html: stdout };
}

test('it has the totals, a chart, the breakdowns and the advice, and loads nothing', async (t) => {
  const world = createWorld(t);
  const { page, texts, table } = await opened(t, world, 'weekly', '--demo');
  const [{ totals, rows }, { advice }] = ['weekly', 'advice'].map((command) => world.json(command, '--demo'));
  assert.deepEqual(await texts('.totals div:has(dt:text-is("Cost")) dd'), [`$${totals.costUsd.toFixed(2)}`]);
  assert.deepEqual(
    await table('By week'),
    rows.map(({ label }) => label),
  );
  for (const title of ['By project', 'By model', 'By cause', 'By session'])
    assert.ok((await table(title)).length > 1, title);
  assert.deepEqual(await table('By person'), []);
  assert.equal(await page.locator('ol li').count(), advice.length);
  assert.match(...(await texts('.warnings')), /synthetic/);
  assert.equal(await page.locator('script, [src], [href]').count(), 0);
});

test('a bar is as high as its cost, and a day with no calls keeps its place', async (t) => {
  const world = createWorld(t);
  const made = [
    ['12-20', 1],
    ['12-21', 3],
    ['12-24', 2],
  ].map(([day, acu]) => call({ time: on(day), acu }));
  world.store.addSession('s', made);
  const { page } = await opened(t, world, '--rate', '2');
  const [first, ...others] = await Promise.all((await page.locator('svg rect').all()).map((bar) => bar.boundingBox()));
  assert.deepEqual(
    others.map(({ height }) => Math.round(height / first.height)),
    [3, 2],
  );
  assert.equal(Math.round((others[1].x - first.x) / (others[0].x - first.x)), 4);
});

test("one client's has nothing of another's, no path, and its names as text", async (t) => {
  const world = createWorld(t);
  const title = '<img src=x onerror=alert(1)> </style> Grüße & "co"';
  const [acme, globex] = ['acme', 'globex'].map((name) =>
    repository(world, `${name}/api`, `git@example.com:${name}/api`),
  );
  world.store.addSession('ours', calls(2, { acu: 1, model: '<b>m</b>' }), { working_directory: acme, title });
  world.store.addSession('tools', calls(1), { working_directory: repository(world, 'acme/tools') });
  world.store.addSession('theirs', calls(3, { acu: 1 }), { working_directory: globex, title: 'For globex' });
  world.configure({
    groups: [
      { name: 'Acme', projects: ['*/acme/*'] },
      { name: 'Globex', repos: ['globex/*'] },
    ],
  });
  const { page, table, html } = await opened(t, world, 'groups', '--group', 'Acme');
  assert.doesNotMatch(html, /globex|theirs|[^\n -~]/i);
  assert.ok(!html.includes(world.home));
  assert.deepEqual(await table('By group'), ['Acme']);
  assert.equal((await table('By session'))[0], `${title} ours`);
  assert.equal(await page.locator('img, b').count(), 0);
});

test('it shows a warning to its reader, and is whole with no calls', async (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1, { time: on('01-05') }));
  const path = exportOf(world, world.store, 'Ada', 'ada.json', '--until', '2026-01-06');
  const { texts } = await opened(t, world, path, '--since', '2026-02-01');
  assert.match(...(await texts('main')), /ada\.json: The exports of Ada end on 2026-01-07.*There are no calls/s);
});

test('the library makes one of the options of a report', async (t) => {
  const ledger = await ledgerOf(
    t,
    { a: calls(2, { acu: 1 }), b: calls(1, { acu: 5, model: 'other' }) },
    { acuUsdRate: 2 },
  );
  assert.match(statementHtml(ledger, { model: 'test-model' }), /Selected: model test-model.*<dd>\$4\.00</s);
  assert.throws(() => statementHtml(ledger, { modle: 'other' }), { code: 'invalid-option' });
});
