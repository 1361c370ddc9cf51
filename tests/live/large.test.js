import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { calls, minutesAfter, NOON, stepV17, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';

test('a database that is large enough for two threads is right, at rest and while Devin writes', async (t) => {
  const world = createWorld(t);
  const { store } = world;
  store.database.transaction(() => {
    for (let number = 0; number < 250; number++) {
      store.addSession(`steady-${number}`, calls(40, { text: 'word '.repeat(1100) }), { copies: 2 });
    }
  })();
  store.writeTranscript({ session_id: 'exported', steps: [] });
  store.close();
  const report = () => world.json('--model', 'test-model', '--no-cache', '--strict');
  const expected = { calls: 10_000, inputTokens: 1_000_000 };
  const atRest = report();
  assertHas(atRest.totals, expected);
  assert.equal(atRest.audit.duplicateCalls, 10_000);

  const writer = fork(new URL('./writer.js', import.meta.url), [store.path, '20']);
  const exit = once(writer, 'exit');
  try {
    await once(writer, 'message');
    for (let run = 0; run < 5; run++) assertHas(report().totals, expected);
    assert.equal(writer.exitCode, null);
  } finally {
    writer.kill();
    await exit;
  }
});

test('transcripts that are large enough for two threads each count once, and are each named when damaged', (t) => {
  const world = createWorld(t);
  for (let number = 0; number < 200; number++) {
    const made = calls(100, { text: 'word '.repeat(1100), time: minutesAfter(NOON, number * 200) });
    world.store.writeTranscript(transcript(`session-${number}`, made.map(stepV17)));
  }
  const damaged = ['a', 'z'].map((name) => world.write(join(world.store.path, 'transcripts', `${name}.json`), '{'));
  for (const args of [['sessions', '--no-cache'], ['sessions'], ['sessions'], ['tools']]) {
    const { totals, audit, diagnostics } = world.json(...args);
    assertHas({ ...totals, ...audit }, { calls: 20_000, sessions: 200, duplicateCalls: 0 });
    assert.deepEqual(
      diagnostics.map(({ path }) => path),
      damaged,
    );
  }
  const permissions = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  world.env.NODE_OPTIONS = `${permissions} --allow-fs-read=*`;
  assert.equal(world.json('--no-cache').totals.calls, 20_000, 'where threads are forbidden');
});
