// budget, compare and reconcile as CSV and JSON lines.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { on } from './support.js';

const DECEMBER = ['--since', '2026-12-01', '--until', '2026-12-31'];

function twoMonths(t) {
  const world = createWorld(t);
  world.store.addSession('old', [call({ time: on('11-20'), acu: 4 })], { title: '=1+1, "x"' });
  world.store.addSession('new', [call({ time: on('12-20'), acu: 3 })]);
  world.store.addSession('small', [call({ time: on('12-21'), acu: 0.5 })]);
  const lines = (...args) =>
    world
      .run(...args)
      .stdout.split('\n')
      .slice(0, -1);
  const rows = (...args) => lines(...args, '--format', 'jsonl').map((line) => JSON.parse(line));
  return { world, rows, csv: (...args) => lines(...args, '--format', 'csv') };
}

test('a budget is a row, or one for each session, and still exits with 3', (t) => {
  const { world, rows, csv } = twoMonths(t);
  const budget = ['budget', '--acu', '2', ...DECEMBER];
  assertHas(rows(...budget)[0], { session: null, measure: 'acu', limit: 2, used: 3.5, left: -1.5, over: true });
  const [header, ...sessions] = csv(...budget, '--per-session');
  assert.equal(header, Object.keys(rows(...budget)[0]).join());
  assert.deepEqual(sessions, [
    ',,,,new,2026-12-01,2026-12-31,acu,2,3,-1,true,,0,,,,',
    ',,,,small,2026-12-01,2026-12-31,acu,2,0.5,1.5,false,,0,,,,',
  ]);
  assert.equal(world.run(...budget, '--format', 'csv').status, 3);
});

test("a comparison's rows add up to the change in each breakdown, and titles stay text", (t) => {
  const { rows, csv } = twoMonths(t);
  const sums = {};
  for (const row of rows('compare', '--rate', '2', ...DECEMBER)) sums[row.by] = (sums[row.by] ?? 0) + row.changeCostUsd;
  assert.deepEqual(sums, { project: -1, model: -1, person: -1, session: -1 });
  assert.match(csv('compare', ...DECEMBER).join('\n'), /^session,old,old,"'=1\+1, ""x""",1,0,-1,/m);
  assert.equal(csv('compare', '--since', '2020-01-01', '--until', '2020-01-31').length, 1);
});

test('a billing day is a row, with a column for each cause', (t) => {
  const { world, rows } = twoMonths(t);
  const day = { date: '2026-12-20', acus: 10, acus_by_product: { devin: 6, terminal: 4 } };
  const [row] = rows('reconcile', world.write('bill.json', { consumption_by_date: [day] }));
  assertHas(row, { date: '2026-12-20', billedAcu: 10, localAcu: 3, remainderAcu: 7, remainderUsd: null });
  assertHas(row, { otherProductsAcu: 6, notLocalAcu: 1, hiddenSessionsAcu: null, callsWithoutAcus: 0 });
});
