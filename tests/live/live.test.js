import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { readLedger } from 'devin-ledger/node';
import { calls, stepV17, storedReply, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';

const codesOf = (report) => report.diagnostics.map(({ code }) => code);

function isolated(t) {
  const world = createWorld(t);
  Object.assign(process.env, { HOME: world.home, XDG_CACHE_HOME: '', XDG_CONFIG_HOME: '' });
  return world;
}

for (const [pace, pause, journalMode] of [
  ['busy', 10, 'WAL'],
  ['flat out', 0, 'WAL'],
  ['with a rollback journal', 10, 'DELETE'],
]) {
  test(`100 reports in a row are right while Devin writes, ${pace}`, async (t) => {
    const { store } = isolated(t);
    for (let number = 0; number < 40; number++) {
      store.addSession(`steady-${number}`, calls(20, { text: 'word '.repeat(100 * (number % 20)) }), { copies: 2 });
    }
    store.addSession('steady-hidden', calls(20), { hidden: 1 });
    store.writeTranscript(transcript('exported', calls(30, { input: 7, text: 'x'.repeat(1000) }).map(stepV17)));
    store.close();

    const writer = fork(new URL('./writer.js', import.meta.url), [store.path, String(pause), journalMode]);
    const exit = once(writer, 'exit');
    try {
      await once(writer, 'message');
      for (let run = 0; run < 100; run++) {
        const ledger = await readLedger({ paths: [store.path], cache: run % 2 === 0 });
        const report = ledger.report({ model: 'test-model' });
        assert.deepEqual(report.diagnostics, [], `run ${run}`);
        assertHas(report.totals, { calls: 830, inputTokens: 80_210 });
        ledger.dispose();
      }
      writer.send('stop');
      const [rounds] = await Promise.race([once(writer, 'message'), exit]);
      assert.ok(rounds > 20, `the writer made ${rounds} rounds`);
      assert.deepEqual(await exit, [0, null]);
    } finally {
      writer.kill();
      await exit;
    }
  });
}

test('a database that never stands still is read with a warning', async (t) => {
  const { store } = createWorld(t);
  store.addSession('a', calls(3));
  store.close();
  const [ledger, main] = [await createLedger(), readFileSync(store.databasePath)];
  let changes = 0;
  ledger.addDatabase('sessions.db', { open: () => ({ main }), stamp: () => String(changes++) });
  assert.deepEqual([ledger.report().totals.calls, codesOf(ledger.report())], [3, ['unstable-database']]);
});

test('a write with a hot journal counts only once it is committed, with or without the cache', (t) => {
  const world = createWorld(t);
  const { database } = world.store;
  database.pragma('journal_mode = DELETE');
  world.store.addSession('a', calls(30, { text: 'x'.repeat(3000) }));
  database.pragma('cache_size = 1');
  database.exec('BEGIN');
  database.exec(`UPDATE message_nodes SET chat_message = json_set(chat_message, '$.metadata.metrics.input_tokens', 1)`);
  const inputs = () => [world.json(), world.json()].map((report) => [report.totals.inputTokens, codesOf(report)]);
  assert.deepEqual(inputs(), Array(2).fill([3000, []]));
  database.exec('COMMIT');
  assert.deepEqual(inputs(), Array(2).fill([30, []]));
});

test('a half-written last line of a log costs only itself', (t) => {
  const world = createWorld(t);
  const log = world.store.writeFileStore('a', calls(3).map(storedReply));
  appendFileSync(log, '{"kind":"node","node":{"id":4,"mess');
  const report = world.json();
  assert.deepEqual([report.totals.calls, codesOf(report)], [3, ['truncated-log']]);
});

test('files that vanish or shrink during the read are named, and the rest count', async (t) => {
  const { store } = isolated(t);
  const write = (id, input) => store.writeTranscript(transcript(id, calls(10, { input }).map(stepV17)));
  const [, vanishing, shrinking] = [write('a', 1), write('b', 2), write('c', 3)];
  const onProgress = () => {
    rmSync(vanishing, { force: true });
    truncateSync(shrinking, 2000);
  };
  const report = (await readLedger({ paths: [store.path], onProgress })).report({ by: 'session' });
  const problems = report.diagnostics.map(({ code, path }) => [code, path]);
  assert.deepEqual(problems, [
    ['unreadable-file', vanishing],
    ['truncated-transcript', shrinking],
  ]);
  assertHas(report.rows[0], { key: 'a', calls: 10 });
});

test('files that cannot be opened are named, and the rest count', (t) => {
  const world = createWorld(t);
  world.store.writeTranscript(transcript('a', calls(2).map(stepV17)));
  // Permissions do not stop root, and these stop everyone.
  symlinkSync('loop.json', join(world.store.path, 'transcripts', 'loop.json'));
  world.store.addSession('b', calls(1));
  world.store.close();
  mkdirSync(`${world.store.databasePath}-wal`);
  const report = world.json();
  assert.deepEqual([report.totals.calls, codesOf(report)], [2, ['unreadable-file', 'unreadable-database']]);
});
