import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { readLedger } from 'devin-ledger/node';
import { calls, stepV14, storedReply, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { callsBy, enter, refusal } from './support.js';

function worldWithEveryStore(t) {
  const world = enter(t, createWorld(t));
  world.store.addSession('stored', calls(1, { acu: 2 }));
  world.store.writeFileStore('logged', calls(2).map(storedReply));
  const path = world.store.writeTranscript(transcript('exported', calls(3).map(stepV14)));
  return { ...world, transcriptPath: path };
}

async function read(t, options) {
  const ledger = await readLedger(options);
  t.after(() => ledger.dispose());
  return ledger;
}

test("with no paths it reads Devin's own folder, and gives what the command does", async (t) => {
  const world = worldWithEveryStore(t);
  world.configure({ acuUsdRate: 2.25 });
  const report = (await read(t)).report({ by: 'session', timezone: 'UTC' });
  assert.deepEqual([report.totals.calls, report.totals.costUsd], [6, 4.5]);
  assert.deepEqual(report, world.json('sessions'));
});

test('a path is a cli folder, its parent, a folder of transcripts, a database or a transcript', async (t) => {
  const { store, transcriptPath } = worldWithEveryStore(t);
  const all = { stored: 1, logged: 2, exported: 3 };
  for (const [paths, expected] of [
    [[store.path], all],
    [[join(store.path, '..')], all],
    [[join(store.path, 'transcripts')], { exported: 3 }],
    [[store.databasePath], { stored: 1 }],
    [[transcriptPath], { exported: 3 }],
    [[transcriptPath, store.path, store.databasePath], all],
  ]) {
    assert.deepEqual(callsBy(await read(t, { paths }), 'session'), expected, String(paths));
  }
});

test('nothing else in a cli folder is read, nor the credentials beside it', async (t) => {
  const { store, write } = worldWithEveryStore(t);
  const stray = transcript('stray', calls(1).map(stepV14));
  const names = ['../credentials.toml', 'a.json', 'transcripts/a.json.partial', 'transcripts/old/a.json'];
  for (const name of names) write(join(store.path, name), stray);
  const ledger = await read(t, { paths: [join(store.path, '..')] });
  assert.deepEqual(callsBy(ledger, 'session'), { stored: 1, logged: 2, exported: 3 });
});

test("a given rate comes before ours, and ours before codeburn's", async (t) => {
  const world = worldWithEveryStore(t);
  world.write('.config/codeburn/config.json', { devin: { acuUsdRate: 5 } });
  assert.equal((await read(t)).report().totals.costUsd, 10);
  world.configure({ acuUsdRate: 3 });
  assert.equal((await read(t)).report().totals.costUsd, 6);
  assert.equal((await read(t)).report({ acuUsdRate: 1 }).totals.costUsd, 2);
});

test('mistakes are refused with their codes', async (t) => {
  const { home } = enter(t, createWorld(t));
  await assert.rejects(readLedger({ paths: [join(home, 'nowhere')] }), refusal('path-not-found', /nowhere/));
  await assert.rejects(readLedger({ paths: home }), refusal('invalid-option', /list/));
  await assert.rejects(readLedger({ path: [home] }), refusal('invalid-option', /"path"/));
});
