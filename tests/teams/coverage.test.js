// How far exports reach, and what a report says when that is not far enough.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { ledgerOf, on } from '../money/support.js';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';

const UTC = { timezone: 'UTC' };

/** Ada's file after an export with each of these options. */
async function exported(t, ...steps) {
  const ledger = await ledgerOf(t, { s: [call({ id: 'r', time: on('11-10') })] });
  const step = (content, options) =>
    ledger.export({ as: 'Ada', ...UTC, ...options }, content && { path: 'a', content }).text;
  return steps.reduce(step, undefined);
}

async function team(files) {
  const ledger = await createLedger();
  for (const [path, text] of Object.entries(files)) ledger.addFile(path, text);
  return ledger;
}

const codes = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity !== 'info').map(({ code }) => code);

test('a report warns once an export is days old, or ends within days that are over', async (t) => {
  const ledger = await team({ 'ada.json': await exported(t, { now: on('11-29') }) });
  const at = (day, options) => codes(ledger.report({ ...UTC, now: on(day), ...options }));
  assert.deepEqual(at('12-02'), []);
  assert.deepEqual(at('12-06'), ['stale-export']);
  assert.deepEqual(at('12-06', { since: '2d' }), ['stale-export']);
  assert.deepEqual(at('12-01', { until: '2026-11-30' }), ['stale-export']);
  assert.deepEqual(at('12-20', { until: '2026-11-28' }), []);
  assert.deepEqual(at('12-20', { person: 'Bob' }), []);
  const later = { ...UTC, now: on('12-20') };
  assertHas(ledger.report(later).diagnostics[0], {
    path: 'ada.json',
    message: 'The exports of Ada end on 2026-11-29, so later calls are missing. Ask for a new export.',
  });
  for (const answer of [ledger.budget({ ...later, acu: 5 }), ledger.compare(later), ledger.advice(later)]) {
    assert.ok(codes(answer).includes('stale-export'), answer.schema);
  }
});

test('an export with no new call still covers further, unless that is only minutes', async (t) => {
  const first = { now: on('11-29') };
  assert.equal(await exported(t, first, { now: '2026-11-29T12:30:00Z' }), await exported(t, first));
  const report = (await team({ a: await exported(t, first, { now: on('12-19') }) })).report({
    by: 'person',
    now: on('12-20'),
  });
  assertHas(report.rows[0], { lastExportAt: '2026-12-19T12:00:00.000Z', coveredUntil: '2026-12-19T12:00:00.000Z' });
  assert.deepEqual(codes(report), []);
});

test('days that no export took are named, until some file has them', async (t) => {
  const text = await exported(t, { now: on('11-12'), since: '7d' }, { now: on('11-30'), since: '7d' });
  const now = { ...UTC, now: on('11-30') };
  const lacking = (ledger, options) =>
    ledger.report({ ...now, ...options }).diagnostics.map(({ message }) => message.match(/lack (.*?),/)[1]);
  const ledger = await team({ text });
  assert.deepEqual(lacking(ledger), ['2026-11-12 to 2026-11-23']);
  assert.deepEqual(lacking(ledger, { since: '2026-11-24' }), []);
  assert.deepEqual(lacking(ledger, { since: '2026-11-01', until: '2026-11-11' }), ['2026-11-01 to 2026-11-05']);
  assert.deepEqual(lacking(await team({ text, rest: await exported(t, { ...now, until: '2026-11-23' }) })), []);
});

test("passing an export on does not make it newer, and one's own files make up for it", async (t) => {
  const old = await exported(t, { now: on('11-12') });
  const later = { now: on('12-20') };
  const { text } = (await team({ old })).export({ as: 'Ada', ...later });
  assert.deepEqual(codes((await team({ text })).report(later)), ['stale-export']);
  const own = await ledgerOf(t, { s: [call({ time: on('11-10') })] });
  own.addFile('own.json', own.export({ as: 'Ada', now: on('11-12') }).text);
  assert.deepEqual(codes(own.report(later)), []);
});

test('an export that could not read the database covers nothing', (t) => {
  const world = createWorld(t);
  world.store.writeFileStore('s', []);
  const coverage = () => JSON.parse(world.run('export', '--as', 'Ada', '-o', '-').stdout).coverage;
  assert.equal(coverage().length, 1);
  world.write(world.store.databasePath, `SQLite format 3\0${'broken'.repeat(999)}`);
  assert.deepEqual(coverage(), []);
});

test('people shows the last export, and --strict fails on a stale one', async (t) => {
  const world = createWorld(t);
  const path = world.write('ada.json', await exported(t, { now: '2026-01-05T09:00:00Z' }));
  const { status, stdout, stderr } = world.run('people', path, '--strict');
  assert.equal(status, 1);
  assert.match(stdout, /Last export.*\nAda +2026-01-05/s);
  assert.match(stderr, /ada\.json: The exports of Ada end on 2026-01-05/);
  const csv = world.run('people', path, '--format', 'csv').stdout;
  assert.match(csv, /^key,label,calls,.*,unpricedCalls,lastExportAt,coveredUntil\nAda,.*,2026-01-05T09:00:00\.000Z\n$/);
});
