import assert from 'node:assert/strict';
import { readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readLedger } from 'devin-ledger/node';
import { exportOf } from '../money/support.js';
import { calls } from '../support/records.js';
import { settle } from '../support/settle.js';
import { createWorld } from '../support/world.js';
import { useHome } from './support.js';

async function read(path, options = {}) {
  await settle(path);
  let bytesRead = 0;
  const ledger = await readLedger({ paths: [path], onProgress: (progress) => ({ bytesRead } = progress), ...options });
  return { ledger, bytesRead, report: () => ledger.report({ by: 'session', splitBy: 'call' }) };
}

/** One file with two people, which is large enough to be cached. */
function teamFile(t) {
  const world = useHome(createWorld(t));
  for (const name of ['Ada', 'Bob']) {
    const store = world.storeAt(`${name}/cli`);
    store.addSession('s', calls(80, { acu: 0.25, tools: ['read'] }));
    world.file = exportOf(world, store, name, 'team.json', '--no-cache');
  }
  return world;
}

test('an unchanged export is not read again, and a changed one is', async (t) => {
  const world = teamFile(t);
  const [first, second] = [await read(world.file), await read(world.file, { lazy: true })];
  assert.deepEqual([first.bytesRead > 0, second.bytesRead], [true, 0]);
  assert.deepEqual(second.report(), first.report());
  world.store.addSession('new', calls(1));
  exportOf(world, world.store, 'Cy', world.file);
  assert.equal((await read(world.file)).report().totals.calls, 161);
});

test('a damaged export has its warning from the cache too', async (t) => {
  const { file } = teamFile(t);
  truncateSync(file, statSync(file).size - 9000);
  const [first, second] = [await read(file), await read(file)];
  assert.equal(second.bytesRead, 0);
  assert.equal(second.report().diagnostics[0].code, 'damaged-export');
  assert.deepEqual(second.report(), first.report());
});

test("an export is read again if one person's entry has gone", async (t) => {
  const world = teamFile(t);
  const expected = (await read(world.file)).report();
  const later = await read(world.file, { lazy: true });
  const cache = join(world.home, '.cache', 'devin-ledger');
  rmSync(
    join(
      cache,
      readdirSync(cache).find((name) => name.endsWith('.calls1')),
    ),
  );
  assert.deepEqual(later.report(), expected);
});
