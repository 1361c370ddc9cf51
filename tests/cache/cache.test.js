import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { readLedger } from 'devin-ledger/node';
import { calls, minutesAfter, NOON, stepV17, storedReply, transcript } from '../support/records.js';
import { settle } from '../support/settle.js';
import { CLI, createWorld } from '../support/world.js';

const SECRET = 'the launch code is swordfish. ';
const wordy = (count, day) =>
  calls(count, { acu: 0.5, text: SECRET.repeat(300), time: minutesAfter(NOON, day * 1440) });

async function populated(t) {
  const world = createWorld(t);
  world.store.addSession('stored', wordy(4, 0), { copies: 2, title: SECRET });
  world.store.writeTranscript(transcript('exported', wordy(4, 1).map(stepV17)));
  world.store.writeFileStore('logged', wordy(4, 2).map(storedReply), { title: SECRET.repeat(900) });
  world.cache = join(world.home, '.cache', 'devin-ledger');
  world.entries = () => readdirSync(world.cache).map((name) => join(world.cache, name));
  process.env.HOME = world.home;
  for (const name of ['XDG_CACHE_HOME', 'XDG_CONFIG_HOME']) delete process.env[name];
  await settle(world.store.path);
  return world;
}

async function read(world, cache) {
  let bytesRead = 0;
  const onProgress = (progress) => ({ bytesRead } = progress);
  const ledger = await readLedger({ paths: [world.store.path], cache, onProgress });
  const report = ledger.report({ by: 'call' });
  ledger.dispose();
  return { report, bytesRead };
}

test('a second run reads much less, and gives the same report', async (t) => {
  const world = await populated(t);
  world.store.addSession('more', wordy(100, 3));
  world.store.close();
  await settle(world.store.path);
  const [first, second] = [await read(world, true), await read(world, true)];
  assert.deepEqual(second.report, first.report);
  assert.ok(second.bytesRead < first.bytesRead / 5, `${second.bytesRead} of ${first.bytesRead}`);
});

test('the cache is private and holds no text, and --no-cache keeps nothing', async (t) => {
  const world = await populated(t);
  world.json('--no-cache');
  assert.ok(!existsSync(world.cache));
  world.json();
  assert.ok(world.entries().length >= 3);
  for (const path of [world.cache, ...world.entries()]) assert.equal(statSync(path).mode & 0o077, 0, path);
  for (const path of world.entries()) assert.ok(!readFileSync(path).includes('swordfish'), path);
});

test('the rate, the zone and session rows are applied afresh', async (t) => {
  const world = await populated(t);
  assert.equal(world.json('--rate', '1').totals.costUsd, 6);
  assert.equal(world.json('--rate', '3').totals.costUsd, 18);
  assert.equal(world.json('--timezone', 'Pacific/Auckland').rows[0].key, '2026-12-21');
  world.store.addSession('exported', [], { hidden: 1 });
  assert.equal(world.json().totals.calls, 8);
});

test('every command answers for a period as it does without the cache', async (t) => {
  const world = await populated(t);
  const shared = wordy(3, 3);
  world.store.addSession('parent', shared, { copies: 2, hidden: 1 });
  world.store.writeTranscript(
    transcript('fork', [...shared.slice(0, 2), ...calls(20, { time: minutesAfter(NOON, 4500) })].map(stepV17)),
  );
  world.store.writeTranscript(
    transcript('stored', calls(2, { output: 77, time: minutesAfter(NOON, -60) }).map(stepV17)),
  );
  world.store.writeTranscript(
    transcript(
      'undated',
      calls(3, { input: 7 }).map((made) => stepV17({ ...made, time: null })),
    ),
  );
  await settle(world.store.path);
  const billed = world.write('billed.json', JSON.stringify({ consumption_by_date: [{ date: '2026-12-20', acus: 9 }] }));
  const days = ['--since', '2026-12-20', '--until', '2026-12-23', '--rate', '2.255'];
  for (const command of [
    ['weekly'],
    ['projects'],
    ['people'],
    ['budget', '--usd', '99'],
    ['compare'],
    ['reconcile', billed],
  ]) {
    const [cached, fresh] = [[], ['--no-cache']].map((flags) => ({
      ...world.json(...command, ...days, ...flags),
      now: 0,
    }));
    assert.deepEqual(cached, fresh, command[0]);
  }
  assert.deepEqual(world.json().audit, { duplicateCalls: 9, unmatchedSteps: 2, hiddenSessions: 1, hiddenCalls: 1 });
});

test('a cache that cannot be written changes nothing', async (t) => {
  const world = await populated(t);
  world.env.XDG_CACHE_HOME = world.write('a-file', '');
  assert.deepEqual(world.json('--strict'), world.json('--no-cache'));
});

test('runs at the same time agree', async (t) => {
  const world = await populated(t);
  const run = () => promisify(execFile)(process.execPath, [CLI, 'calls', '--json'], { env: world.env });
  const expected = world.json('calls', '--no-cache');
  for (const { stdout } of await Promise.all([run(), run(), run(), run()]))
    assert.deepEqual(JSON.parse(stdout), expected);
});

test('entries of files that are long gone are removed', async (t) => {
  const world = await populated(t);
  const [old, foreign] = ['0123456789abcdef.file', 'notes.txt'].map((name) => world.write(join(world.cache, name), ''));
  for (const path of [old, foreign]) utimesSync(path, 0, 0);
  world.json();
  assert.deepEqual([existsSync(old), existsSync(foreign)], [false, true]);
});

test('over random edits to the files and to the cache, a cached report equals a fresh one', async (t) => {
  const world = await populated(t);
  const { store } = world;
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const transcriptPath = join(store.path, 'transcripts', 'exported.json');
  const anyEntry = () => world.entries()[below(world.entries().length)];
  const anyRow = () => `(SELECT row_id FROM message_nodes LIMIT 1 OFFSET ${below(6)})`;
  const edits = [
    (day) => store.addCalls('stored', wordy(1, day), 2),
    (day) => store.addSession(`new-${day}`, wordy(2, day)),
    () => store.database.exec(`DELETE FROM message_nodes WHERE row_id = ${anyRow()}`),
    () => {
      const sameLength = `replace(chat_message, '"input_tokens":100', '"input_tokens":${200 + below(700)}')`;
      store.database.exec(`UPDATE message_nodes SET chat_message = ${sameLength} WHERE row_id = ${anyRow()}`);
    },
    () => store.database.exec("UPDATE sessions SET hidden = 1 - hidden WHERE id = 'stored'"),
    () => store.database.pragma(`wal_checkpoint(${below(2) ? 'TRUNCATE' : 'PASSIVE'})`),
    () => store.close(),
    (day) => store.writeFileStore('logged', wordy(2 + below(3), day).map(storedReply)),
    () => {
      // The same size and, as after `cp -p`, the same time.
      utimesSync(transcriptPath, 1.5, 1.5);
      const text = readFileSync(transcriptPath, 'utf8');
      writeFileSync(transcriptPath, text.replace(/"prompt_tokens": \d+/, `"prompt_tokens": ${100 + below(900)}`));
      utimesSync(transcriptPath, 1.5, 1.5);
    },
    () => {
      const path = anyEntry();
      const bytes = readFileSync(path);
      bytes[below(bytes.length || 1)] ^= 1 << below(8);
      writeFileSync(path, bytes);
    },
    () => writeFileSync(anyEntry(), readFileSync(anyEntry()).subarray(0, below(2000))),
    () => writeFileSync(anyEntry(), readFileSync(anyEntry())),
    () => rmSync(anyEntry()),
  ];
  await read(world, true);
  for (let round = 0; round < 150; round++) {
    edits[below(edits.length)](round + 3);
    if (below(2)) await settle(world.store.path);
    // The command line leaves calls in the cache until it needs them.
    if (round % 3 === 0)
      assert.deepEqual(world.json('sessions'), world.json('sessions', '--no-cache'), `round ${round}`);
    assert.deepEqual((await read(world, true)).report, (await read(world, false)).report, `round ${round}`);
  }
});
