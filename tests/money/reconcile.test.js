import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, stepV17, transcript } from '../support/records.js';
import { seconds } from '../support/store.js';
import { assertHas, createWorld } from '../support/world.js';
import { assertFits, ledgerOf, on } from './support.js';

const billed = (day, terminal, devin = 0) => ({
  date: seconds(`2026-${day}T08:00:00Z`),
  acus: terminal + devin,
  acus_by_product: { devin, cascade: 0, terminal },
});
const answer = (days, fields) => JSON.stringify({ consumption_by_date: days, ...fields });
const causesOf = ({ causes }) => Object.fromEntries(causes.map(({ code, acu }) => [code, acu]));

test('a billing day starts at 08:00 UTC, in summer too, however its date is written', async (t) => {
  const times = ['2026-07-02T07:59:59Z', '2026-07-02T08:00:00Z'];
  const ledger = await ledgerOf(t, { s: times.map((time, index) => call({ time, acu: index + 1 })) });
  for (const date of [seconds(times[1]), Date.parse(times[1]), '2026-07-02', '2026-07-02T00:00:00-08:00']) {
    const { days } = ledger.reconcile('bill.json', answer([billed('07-01', 1), { date, acus: 2 }]));
    const figures = days.map((day) => [day.date, day.localAcu, day.remainderAcu, day.causes.length]);
    assert.deepEqual(figures, [
      ['2026-07-01', 1, 0, 0],
      ['2026-07-02', 2, 0, 0],
    ]);
  }
});

test('the likely causes add up to the remainder', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', [
    call({ acu: 4 }),
    call({ output: 11 }),
    call({ acu: 2, output: 12, time: on('12-21') }),
  ]);
  world.store.addSession('unseen', [call({ acu: 3 })], { hidden: 1 });
  world.store.writeTranscript(transcript('s', [stepV17(call({ acu: 0.5, output: 99 }))]));
  const bill = world.write('bill.json', answer([billed('12-20', 9, 20), billed('12-21', 1), billed('12-22', 0.001)]));

  const { days, totals } = world.json('reconcile', bill, '--rate', '2', '--timezone', 'Asia/Tokyo');
  assertHas(days[0], { billedAcu: 29, terminalAcu: 9, localAcu: 4, remainderAcu: 25, remainderUsd: 50 });
  const causes = { 'other-products': 20, 'hidden-sessions': 3, 'unmatched-steps': 0.5, 'calls-without-acus': null };
  assert.deepEqual(days.map(causesOf), [{ ...causes, 'not-local': 1.5 }, { 'not-billed': -1 }, { rounding: 0.001 }]);
  assertHas(totals, { billedAcu: 30.001, localAcu: 6, remainderAcu: 24.001 });
  assert.equal(world.json('reconcile', bill, '--include-hidden').days[0].localAcu, 7);

  const { stdout } = world.run('reconcile', bill, world.store.path, '--rate', '2');
  assertFits(stdout);
  assert.match(
    stdout,
    /2026-12-20 +29\.00 +4\.00 +\+25\.00 +\+\$50\.00 +other-products \+20\.00\n +hidden-sessions \+3\.00/,
  );
});

test("it covers the file's days, with those that the file skips, or the days asked for", async (t) => {
  const ledger = await ledgerOf(t, { s: ['12-01', '12-11', '12-20'].map((day) => call({ time: on(day), acu: 1 })) });
  const bill = answer([billed('12-10', 1), billed('12-12', 1)]);
  const days = (options) => ledger.reconcile('bill.json', bill, options).days.map((day) => [day.date, day.billedAcu]);
  assert.deepEqual(days(), [
    ['2026-12-10', 1],
    ['2026-12-11', null],
    ['2026-12-12', 1],
  ]);
  assert.deepEqual(days({ since: '2026-12-12', until: '2026-12-31' }), [
    ['2026-12-12', 1],
    ['2026-12-20', null],
  ]);
});

test('it warns of a total that its days do not make, and of calls with no day', async (t) => {
  const ledger = await ledgerOf(t, { s: [call({ time: undefined, acu: 1 })] });
  const { diagnostics } = ledger.reconcile('bill.json', answer([billed('12-10', 1)], { total_acus: 5 }));
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    ['inconsistent-consumption', 'undated-calls'],
  );
});

test('a file that is no such answer is refused by name', (t) => {
  const world = createWorld(t);
  assert.equal(world.run('reconcile', 'missing.json').status, 2);
  const twice = answer([billed('12-10', 1), billed('12-10', 1)]);
  for (const content of [{ detail: 'Unauthorized' }, answer([{ date: 'today', acus: 1 }]), twice]) {
    const { status, stderr } = world.run('reconcile', world.write('bill.json', content));
    assert.equal(status, 1);
    assert.match(stderr, /bill\.json is no daily consumption.*consumption\/daily/);
  }
});
