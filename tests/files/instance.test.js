// All the ledgers of a process share one wasm instance, which no failure may break and no use may fill.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { ledgerFor } from '../library/support.js';
import { calls, stepV17, storedReply, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';

const made = calls(3);
const TEXT = JSON.stringify(transcript('a', made.map(stepV17)));

function fail() {
  throw new Error('Failed on purpose');
}

/** A source reads straight into the wasm's memory, and so can see its size. */
async function memorySize() {
  const ledger = await createLedger();
  let size;
  const read = (into) => {
    size = into.buffer.byteLength;
    return 0;
  };
  ledger.addFile('probe', { size: 1, read });
  ledger.dispose();
  assert.ok(size > 2 ** 20);
  return size;
}

function circular() {
  const options = {};
  options.project = options;
  return options;
}

/** Each ends in an error or a diagnostic. */
const failures = {
  'a bad option': (ledger) => ledger.report({ by: 'nothing' }),
  'an option that holds itself': (ledger) => ledger.report(circular()),
  'an option that throws when it is read': (ledger) =>
    ledger.report({
      by: {
        get x() {
          return fail();
        },
      },
    }),
  'an option that is nested deep': (ledger) => ledger.report({ by: JSON.parse('['.repeat(2000) + ']'.repeat(2000)) }),
  'a read that throws': (ledger) => ledger.addFile('b.json', { size: 100, read: fail }),
  'a read that claims too much': (ledger) => ledger.addFile('b.json', { size: 100, read: () => 1e12 }),
  'a read that gives no number': (ledger) => ledger.addFile('b.json', { size: 100, read: () => 5n }),
  'a read that disposes of the ledger': async () => {
    const other = await createLedger();
    other.addFile('b.json', { size: 100, read: () => other.dispose() ?? 0 });
  },
  'a database that cannot be opened': (ledger) => ledger.addDatabase('b.db', { open: fail, stamp: fail }),
  'a database of noise': (ledger) => ledger.addFile('b.db', `SQLite format 3\0${'~'.repeat(9000)}`),
  'rows that throw': (ledger) => ledger.addMessageRows({ [Symbol.iterator]: fail }),
  'an unknown session': (ledger) => ledger.explain('nobody', { files: [] }),
};

for (const [failure, cause] of Object.entries(failures)) {
  test(`after ${failure}, old and new ledgers work`, async (t) => {
    const ledger = await ledgerFor(t);
    ledger.addFile('a.json', TEXT);
    // Often enough to use up the wasm's stack, were each failure to leave some of it behind.
    for (let round = 0; round < 300; round++) {
      const error = await (async () => cause(ledger))().catch((thrown) => thrown);
      assert.ok(!(error instanceof WebAssembly.RuntimeError), error);
      assert.ok(error instanceof Error || ledger.report().diagnostics.length > 0);
    }
    const fresh = await ledgerFor(t);
    for (const each of [ledger, fresh]) {
      each.addFile('again.json', TEXT);
      assert.equal(each.report().totals.calls, 3);
    }
  });
}

test('1,000 ledgers that are made, used and disposed of do not grow its memory', async (t) => {
  const { store } = createWorld(t);
  store.addSession('a', made);
  const files = { main: readFileSync(store.databasePath), wal: readFileSync(`${store.databasePath}-wal`) };
  // What one ledger might leave behind, a thousand times over, is more than the memory has to spare.
  const title = 'A long title. '.repeat(1000);
  async function useLedgers(count) {
    for (let round = 0; round < count; round++) {
      const ledger = await createLedger();
      ledger.addFile('a.json', TEXT);
      ledger.addDatabase('sessions.db', files);
      ledger.addSessionRows([{ id: 'a', title }]);
      ledger.addMessageRows([{ session_id: 'a', node_id: 1, chat_message: storedReply(made[0]) }]);
      assert.equal(ledger.report({ by: 'session', timezone: 'Europe/Berlin' }).totals.calls, 3);
      assert.throws(() => ledger.report({ since: title }));
      for (const _ of ledger.lines('csv')) break;
      ledger.dispose();
    }
  }
  await useLedgers(20);
  const before = await memorySize();
  await useLedgers(1000);
  assert.equal(await memorySize(), before);
});
