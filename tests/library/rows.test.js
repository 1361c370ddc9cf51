// Rows and bytes as the real sql.js gives them, and rows as better-sqlite3 does.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initSqlJs from 'sql.js';
import { call, calls, NOON, stepV17, storedReply, transcript } from '../support/records.js';
import { SCHEMA, seconds } from '../support/store.js';
import { assertHas, createWorld } from '../support/world.js';
import { callsBy, codesOf, ledgerFor } from './support.js';

const SQL = await initSqlJs();

/** Two calls of a visible session, each stored twice, and one of a hidden session. */
function sampleDatabase(t) {
  const database = new SQL.Database();
  t.after(() => database.close());
  database.run(SCHEMA);
  const session = 'INSERT INTO sessions (id, working_directory, created_at, hidden) VALUES (?, ?, ?, ?)';
  database.run(session, ['a', '/work/café', seconds(NOON), 0]);
  database.run(session, ['secret', '/work/other', seconds(NOON), 1]);
  const node = 'INSERT INTO message_nodes (session_id, node_id, chat_message, created_at) VALUES (?, ?, ?, ?)';
  const [one, two, hidden] = calls(3, { acu: 0.5 }).map((made) => JSON.stringify(storedReply(made)));
  for (const [id, message] of [one, one, two, two].entries()) database.run(node, ['a', id, message, seconds(NOON)]);
  database.run(node, ['secret', 1, hidden, seconds(NOON)]);
  return database;
}

function assertSample(ledger) {
  const { rows, audit, diagnostics } = ledger.report({ by: 'project' });
  assertHas(rows[0], { key: '/work/café', calls: 2, acu: 1, totalTokens: 221 });
  assertHas(audit, { duplicateCalls: 2, hiddenSessions: 1, hiddenCalls: 1 });
  assert.deepEqual([rows.length, diagnostics], [1, []]);
}

function* objectsOf(database, query, config) {
  const statement = database.prepare(query);
  while (statement.step()) yield statement.getAsObject(null, config);
  statement.free();
}

const shapes = {
  'what exec() returns': (database, query) => database.exec(query),
  '{ columns, values }': (database, query) => database.exec(query)[0],
  'row objects': (database, query) => [...objectsOf(database, query)],
  'an iterator of row objects with BigInts': (database, query) => objectsOf(database, query, { useBigInt: true }),
};

for (const [shape, select] of Object.entries(shapes)) {
  test(`rows may be ${shape}`, async (t) => {
    const [database, ledger] = [sampleDatabase(t), await ledgerFor(t)];
    ledger.addMessageRows(select(database, 'SELECT * FROM message_nodes'));
    ledger.addSessionRows(select(database, 'SELECT * FROM sessions'));
    assertSample(ledger);
  });
}

test('the bytes that sql.js exports are a database', async (t) => {
  const ledger = await ledgerFor(t);
  assert.equal(ledger.addFile('sessions.db', sampleDatabase(t).export()), 'database');
  assertSample(ledger);
});

test('rows may come in lots, with only the columns that matter, and with blobs', async (t) => {
  const [database, ledger] = [sampleDatabase(t), await ledgerFor(t)];
  ledger.addSessionRows(database.exec('SELECT hidden, working_directory, id FROM sessions'));
  for (const offset of [0, 3, 6]) {
    const columns = 'CAST(chat_message AS BLOB) AS chat_message, node_id, session_id';
    ledger.addMessageRows(database.exec(`SELECT ${columns} FROM message_nodes LIMIT 3 OFFSET ${offset}`));
  }
  assertSample(ledger);
});

test('rows and the database that they are from count once', async (t) => {
  const { store } = createWorld(t);
  store.addSession('a', calls(2));
  store.addNode('a', { metadata: { committed_acu_cost: 1 } });
  const ledger = await ledgerFor(t);
  ledger.addMessageRows(store.database.prepare('SELECT * FROM message_nodes').iterate());
  ledger.addFile('sessions.db', store.database.serialize());
  assert.deepEqual(callsBy(ledger, 'session'), { a: 3 });
});

test('session rows enrich and hide transcripts, whichever comes first', async (t) => {
  const [database, ledger] = [sampleDatabase(t), await ledgerFor(t)];
  ledger.addFile('1.json', JSON.stringify(transcript('a', [{ metadata: { committed_acu_cost: 1 } }])));
  ledger.addSessionRows(database.exec('SELECT * FROM sessions'));
  ledger.addFile('2.json', JSON.stringify(transcript('secret', [stepV17(call())])));
  assert.deepEqual(callsBy(ledger, 'project'), { '/work/café': 1 });
  assert.deepEqual(callsBy(ledger, 'day'), { '2026-12-20': 1 });
});

test('a caller may have parsed the values already', async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addSessionRows([{ id: 'a', hidden: false, last_activity_at: new Date(NOON) }]);
  ledger.addMessageRows([{ session_id: 'a', node_id: 1, chat_message: storedReply(call({ time: null })) }]);
  assert.deepEqual(callsBy(ledger, 'day'), { '2026-12-20': 1 });
});

test('half a surrogate pair in a message costs nothing', async (t) => {
  const ledger = await ledgerFor(t);
  const raw = JSON.stringify(storedReply(call({ text: '@' }))).replace('@', '\ud83d');
  ledger.addMessageRows([{ session_id: 'a', node_id: 1, chat_message: raw }]);
  assert.deepEqual([callsBy(ledger, 'session'), codesOf(ledger)], [{ a: 1 }, []]);
});

test('a bad row costs only itself, and says which it is', async (t) => {
  const ledger = await ledgerFor(t);
  const good = { session_id: 'a', node_id: 1, chat_message: JSON.stringify(storedReply(call())) };
  ledger.addMessageRows([null, { ...good, node_id: 7, chat_message: '{"cut' }, good, { node_id: 3 }]);
  ledger.addSessionRows([{ id: 'a', title: 'Kept' }, { title: 'No id' }]);
  assert.deepEqual(callsBy(ledger, 'project'), { Kept: 1 });
  const places = ledger.report().diagnostics.map(({ message }) => message.match(/Row \d|node \d/)?.[0]);
  assert.deepEqual(places, ['Row 1', 'Row 4', 'node 7', 'Row 2']);
});
