import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readLedger } from 'devin-ledger/node';
import { calls, minutesAfter, NOON, stepV14, transcript } from '../support/records.js';
import { settle } from '../support/settle.js';
import { createWorld } from '../support/world.js';
import { callsBy, codesOf, enter, ledgerFor, refusal } from './support.js';

const textOf = (id, made) => JSON.stringify(transcript(id, made.map(stepV14)));
const filesOf = ({ databasePath }) => ({ main: readFileSync(databasePath), wal: readFileSync(`${databasePath}-wal`) });

async function read(t, options) {
  const ledger = await readLedger(options);
  t.after(() => ledger.dispose());
  return ledger;
}

test('a file that is replaced or removed takes its calls and its warnings with it', async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', textOf('a', calls(3)).slice(0, -20));
  ledger.addFile('b.json', textOf('b', calls(1)), { origin: 'work' });
  assert.deepEqual(codesOf(ledger), ['truncated-transcript']);

  assert.equal(ledger.addFile('a.json', textOf('a', calls(5)), { replace: true }), 'transcript');
  assert.deepEqual([callsBy(ledger, 'session'), codesOf(ledger)], [{ a: 5, b: 1 }, []]);
  assert.equal(ledger.remove('b.json', { origin: 'home' }), false);
  assert.equal(ledger.remove('b.json'), true);
  assert.deepEqual([callsBy(ledger, 'session'), ledger.inputs().length], [{ a: 5 }, 1]);
  assert.throws(() => ledger.remove('a.json', { orgin: 'work' }), refusal('invalid-option'));
});

test('rows that are replaced take the place of all earlier lots', async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', textOf('a', calls(2)));
  ledger.addSessionRows([{ id: 'a', hidden: 1 }]);
  assert.equal(ledger.report().totals.calls, 0);
  ledger.addSessionRows([{ id: 'a', hidden: 0 }], { replace: true });
  assert.equal(ledger.report().totals.calls, 2);
});

test('a database that is replaced again and again answers as a new ledger of it does', async (t) => {
  const { store } = createWorld(t);
  store.database.transaction(() => store.addSession('long', calls(1200), { copies: 2 }))();
  const ledger = await ledgerFor(t);
  for (const change of [
    () => {},
    () => store.addSession('new', calls(2)),
    () => store.database.exec(`UPDATE message_nodes SET chat_message = replace(chat_message, ':100', ':200')`),
    () => store.database.exec('DELETE FROM message_nodes WHERE row_id < 1500; PRAGMA wal_checkpoint(TRUNCATE)'),
  ]) {
    change();
    const fresh = await ledgerFor(t);
    fresh.addDatabase('sessions.db', filesOf(store));
    ledger.addDatabase('sessions.db', filesOf(store), { replace: true });
    assert.deepEqual(ledger.report({ by: 'session' }), fresh.report({ by: 'session' }));
  }
});

for (const cache of [true, false]) {
  test(`refresh follows files as they come, change and go, ${cache ? 'with' : 'without'} the cache`, async (t) => {
    const { store } = enter(t, createWorld(t));
    const write = (id, count) => store.writeTranscript(transcript(id, calls(count).map(stepV14)));
    const [, leaving] = [write('growing', 1), write('leaving', 2)];
    await settle(store.path);
    const ledger = await read(t, { cache });
    store.addSession('stored', calls(4));
    write('growing', 3);
    rmSync(leaving);
    assert.deepEqual(callsBy(ledger, 'session'), { growing: 1, leaving: 2 });

    ledger.refresh();
    assert.deepEqual(callsBy(ledger, 'session'), { growing: 3, stored: 4 });
    store.addCalls('stored', calls(1));
    ledger.refresh();
    const fresh = await read(t, { cache: false });
    assert.deepEqual(
      [ledger.report({ by: 'call' }), ledger.locations],
      [fresh.report({ by: 'call' }), fresh.locations],
    );
    assert.equal(ledger.explain('stored').totals.calls, 5);
  });
}

test('a lazy ledger needs the entries of a period alone, and reads a file again if its entry has gone', async (t) => {
  const world = enter(t, createWorld(t));
  const cacheFolder = join(world.home, '.cache', 'devin-ledger');
  const write = (id, day) => {
    const made = calls(3, { input: 100 + day, text: 'x'.repeat(9000), time: minutesAfter(NOON, day * 1440) });
    world.store.writeTranscript(transcript(id, made.map(stepV14)));
    return settle(world.store.path);
  };
  await write('old', -40);
  await read(t);
  const [oldEntry] = readdirSync(cacheFolder).filter((name) => name.includes('.calls'));
  await write('new', 0);
  await read(t);

  let reads = 0;
  const ledger = await read(t, { lazy: true, onProgress: () => reads++ });
  rmSync(join(cacheFolder, oldEntry));
  assert.deepEqual([callsBy(ledger, 'session', { since: '2026-12-01' }), reads], [{ new: 3 }, 0]);
  assert.deepEqual(callsBy(ledger, 'session'), { old: 3, new: 3 });
  assert.ok(reads > 0);
});
