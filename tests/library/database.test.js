import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { call, calls, stepV17, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { callsBy, codesOf, ledgerFor } from './support.js';

/** Two calls in the main file, and one more in the WAL. */
function filesOf(t, fields) {
  const { store } = createWorld(t);
  store.addSession('a', calls(2, fields));
  store.database.pragma('wal_checkpoint(TRUNCATE)');
  store.addCalls('a', [call()]);
  return { main: readFileSync(store.databasePath), wal: readFileSync(`${store.databasePath}-wal`) };
}

function paged(bytes, reads = []) {
  const read = (into, offset) => {
    reads.push(into.length);
    return bytes.copy(into, 0, offset);
  };
  return { size: bytes.length, read };
}

test('a database is read in pieces, with its WAL', async (t) => {
  const [{ main, wal }, ledger, reads] = [filesOf(t, { text: '.'.repeat(6e6) }), await ledgerFor(t), []];
  assert.equal(ledger.addDatabase('sessions.db', { main: paged(main, reads), wal: paged(wal) }), 'database');
  assert.deepEqual([callsBy(ledger, 'project'), codesOf(ledger)], [{ '/work/api': 3 }, []]);
  assert.ok(Math.max(...reads) < main.length / 2);
});

test('its files may be plain bytes, and the WAL may be missing or empty', async (t) => {
  const { main, wal } = filesOf(t);
  for (const [files, expected] of [
    [{ main, wal }, 3],
    [{ main }, 2],
    [{ main, wal: null }, 2],
    [{ main, wal: paged(Buffer.alloc(0)) }, 2],
  ]) {
    const ledger = await ledgerFor(t);
    ledger.addDatabase('sessions.db', files);
    assert.deepEqual([callsBy(ledger, 'session'), codesOf(ledger)], [{ a: expected }, []]);
  }
});

test('a database reads the same with features that our SQLite is built without', async (t) => {
  const [{ store }, ledger] = [createWorld(t), await ledgerFor(t)];
  store.addSession('a', calls(3, { text: '.'.repeat(6e6) }));
  store.database.exec(`
    CREATE TABLE notes (session TEXT REFERENCES sessions (id) ON DELETE CASCADE, body TEXT CHECK (json_valid(body)));
    PRAGMA auto_vacuum = FULL;
    VACUUM;
  `);
  assert.equal(store.database.pragma('auto_vacuum', { simple: true }), 1);
  store.close();
  ledger.addDatabase('sessions.db', { main: readFileSync(store.databasePath) });
  assert.deepEqual([callsBy(ledger, 'project'), codesOf(ledger)], [{ '/work/api': 3 }, []]);
});

test('a read that fills what it is given need not return a count', async (t) => {
  const [{ main, wal }, ledger] = [filesOf(t), await ledgerFor(t)];
  const filling = (bytes) => ({
    size: bytes.length,
    read: (into, offset) => into.set(bytes.subarray(offset, offset + into.length)),
  });
  ledger.addDatabase('sessions.db', { main: filling(main), wal: filling(wal) });
  assert.deepEqual(callsBy(ledger, 'session'), { a: 3 });
});

test('a size past 4 GiB is not cut down to 32 bits', async (t) => {
  const [{ main }, ledger] = [filesOf(t), await ledgerFor(t)];
  const read = (into, offset) => {
    into.fill(0).set(main.subarray(offset, offset + into.length));
    return into.length;
  };
  ledger.addDatabase('sessions.db', { main: { size: 2 ** 33, read } });
  assert.deepEqual([callsBy(ledger, 'session'), codesOf(ledger)], [{ a: 2 }, []]);
});

test('a read that throws gives a warning with its reason, and transcripts still count', async (t) => {
  const ledger = await ledgerFor(t);
  const read = () => {
    throw new Error('The disk is gone');
  };
  assert.equal(ledger.addDatabase('sessions.db', { main: { size: 8192, read } }), null);
  ledger.addFile('a.json', JSON.stringify(transcript('a', [stepV17(call())])));
  const { totals, diagnostics } = ledger.report();
  assert.deepEqual([totals.calls, codesOf(ledger)], [1, ['unreadable-database']]);
  assert.match(diagnostics[0].message, /The disk is gone/);
});
