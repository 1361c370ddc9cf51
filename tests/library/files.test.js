import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { calls, stepV14, stepV17, storedReply, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { callsBy, codesOf, ledgerFor } from './support.js';

const textOf = (session, made) => JSON.stringify(transcript(session, made.map(stepV14)));

test('a report is plain JSON data', async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', textOf('a', calls(2, { acu: 0.25, cacheRead: 5, cacheWrite: 7 })));
  const report = ledger.report({ by: 'day', timezone: 'UTC', acuUsdRate: 2.25 });
  const usage = {
    ...{ calls: 2, sessions: 1, inputTokens: 200, outputTokens: 21, cacheReadTokens: 10, cacheCreationTokens: 14 },
    ...{ totalTokens: 245, acu: 0.5, credits: null, costUsd: 1.125, estimatedUsd: null, unpricedCalls: 0 },
  };
  assertHas(report, { schema: 'devin-ledger.report.v1', timezone: 'UTC', diagnostics: [] });
  assertHas(report.totals, usage);
  assertHas(report.rows[0], { key: '2026-12-20', label: '2026-12-20', ...usage });
  assert.deepEqual(JSON.parse(JSON.stringify(report)), report);
});

test('a file may be text, or bytes in any form', async (t) => {
  const text = textOf('é', calls(2));
  const bytes = new TextEncoder().encode(text);
  const padded = Buffer.from(`###${text}###`);
  const forms = {
    text,
    'text with a byte-order mark': `\ufeff${text}`,
    Uint8Array: bytes,
    ArrayBuffer: bytes.buffer,
    'part of a Buffer': padded.subarray(3, -3),
    DataView: new DataView(bytes.buffer),
    "another realm's buffer": runInNewContext('new Uint8Array(bytes).buffer', { bytes }),
    'a source that gives a few bytes at a time': {
      size: bytes.length,
      read: (into, offset) => Buffer.from(bytes).copy(into, 0, offset, offset + 7),
    },
  };
  for (const [form, content] of Object.entries(forms)) {
    const ledger = await ledgerFor(t);
    assert.equal(ledger.addFile('a.json', content), 'transcript', form);
    assert.deepEqual(callsBy(ledger, 'session'), { é: 2 }, form);
  }
});

test('a file is told from its content', async (t) => {
  const { store } = createWorld(t);
  store.addSession('stored', calls(1));
  const log = store.writeFileStore('logged', calls(2).map(storedReply), { working_directory: '/work/site' });
  store.close();

  const ledger = await ledgerFor(t);
  assert.equal(ledger.addFile('export.md', textOf('exported', calls(3))), 'transcript');
  assert.equal(ledger.addFile('backup.json', readFileSync(store.databasePath)), 'database');
  assert.equal(ledger.addFile('sessions/logged/log.jsonl', readFileSync(log)), 'session-log');
  assert.equal(
    ledger.addFile('sessions/logged/meta.json', readFileSync(join(dirname(log), 'meta.json'))),
    'session-meta',
  );
  assert.equal(ledger.addFile('sessions.db', 'Not what its name says.'), null);
  assert.deepEqual(callsBy(ledger, 'project'), { '/work/api': 1, '/work/site': 2, devin: 3 });
  assert.deepEqual(codesOf(ledger), ['unrecognised-file']);
});

test('a report takes in what was added since the last, and ledgers share nothing', async (t) => {
  const [ledger, other] = [await ledgerFor(t), await ledgerFor(t)];
  const made = calls(3);
  ledger.addFile('a.json', textOf('a', made.slice(0, 2)));
  assert.equal(ledger.report().totals.calls, 2);
  ledger.addFile('a.json', textOf('a', made));
  assert.equal(ledger.report().totals.calls, 3);
  assert.equal(other.report().totals.calls, 0);
});

test('every add takes an origin', async (t) => {
  const { store } = createWorld(t);
  store.addSession('a', calls(1));
  store.close();
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', textOf('a', calls(2)), { origin: 'file' });
  ledger.addDatabase('sessions.db', { main: readFileSync(store.databasePath) }, { origin: 'database' });
  ledger.addSessionRows([{ id: 'a', hidden: 1 }], { origin: 'rows' });
  ledger.addMessageRows([{ session_id: 'a', chat_message: storedReply(calls(1)[0]) }], { origin: 'rows' });
  assert.deepEqual(callsBy(ledger, 'session'), { 'a@file': 2, 'a@database': 1 });
  assert.equal(ledger.report().audit.hiddenCalls, 1);
});

test('every grouping is there, and has the same total', async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', JSON.stringify(transcript('a', calls(3, { tools: ['read', 'exec'] }).map(stepV17))));
  for (const by of ['day', 'week', 'month', 'session', 'project', 'model', 'person', 'tool', 'call']) {
    const tokens = ledger.report({ by }).rows.reduce((sum, row) => sum + row.totalTokens, 0);
    assert.equal(tokens, 333, by);
  }
});

test("the default is by day, in the system's zone", async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', textOf('a', calls(1)));
  const before = process.env.TZ;
  t.after(() => (before === undefined ? delete process.env.TZ : Object.assign(process.env, { TZ: before })));
  process.env.TZ = 'Pacific/Auckland';
  const { timezone, rows } = ledger.report();
  assert.deepEqual([timezone, rows[0].key], ['Pacific/Auckland', '2026-12-21']);
});
