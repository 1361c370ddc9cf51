import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readLedger, watchLedger } from 'devin-ledger/node';
import { call, calls, stepV17, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';
import { eventually, withWatch } from './support.js';

function isolated(t) {
  const world = createWorld(t);
  Object.assign(process.env, { HOME: world.home, XDG_CACHE_HOME: '', XDG_CONFIG_HOME: '', XDG_STATE_HOME: '' });
  return world;
}

test('watchLedger yields each new call and then the totals, until its signal aborts', async (t) => {
  const { store } = isolated(t);
  store.addSession('a', calls(2));
  const [stopping, added, seen] = [new AbortController(), call({ output: 77 }), []];
  for await (const event of watchLedger({ paths: [store.path], model: 'test-model', signal: stopping.signal })) {
    seen.push(event.type === 'call' ? event.call.requestId : event.totals.calls);
    if (seen.length === 1) store.addCalls('a', [call({ model: 'other' }), added], 2);
    // It is waiting for a change by then.
    if (seen.at(-1) === 3) setImmediate(() => stopping.abort());
  }
  assert.deepEqual([...new Set(seen)], [2, added.id, 3]);
  assert.equal(seen.filter((item) => item === added.id).length, 1);
});

test("it keeps a caller's ledger up to date, and leaves it open", async (t) => {
  const { store } = isolated(t);
  store.addSession('a', calls(1));
  const ledger = await readLedger({ paths: [store.path] });
  for await (const event of watchLedger({ ledger, status: true, lastCalls: 1 })) {
    if (event.type !== 'status') continue;
    if (event.status.session.sessionId === 'b') break;
    if (ledger.report().totals.calls === 1)
      store.writeTranscript(transcript('b', [stepV17(call({ time: '2026-12-21T00:00:00Z' }))]));
  }
  assert.equal(ledger.report().totals.calls, 2);
  ledger.dispose();
});

test('it refuses bad options, and yields nothing if it is aborted already', async (t) => {
  const { home } = isolated(t);
  await assert.rejects(watchLedger({ sinse: 'today' }).next(), { code: 'invalid-option' });
  await assert.rejects(watchLedger({ paths: [join(home, 'none')] }).next(), { code: 'path-not-found' });
  assert.deepEqual(await watchLedger({ signal: AbortSignal.abort() }).next(), { done: true, value: undefined });
});

test('refresh follows the config, unless the caller has given settings', async (t) => {
  const world = isolated(t);
  const ledger = await readLedger({ paths: [world.home] });
  const rateAfter = (acuUsdRate) => {
    world.configure({ acuUsdRate });
    ledger.refresh();
    return ledger.settings().acuUsdRate;
  };
  assert.deepEqual([rateAfter(2), rateAfter(3)], [2, 3]);
  ledger.configure({ acuUsdRate: 9 });
  assert.equal(rateAfter(4), 9);
});

test('piped, watch writes events, says each warning once, and ends cleanly on a signal', async (t) => {
  const world = createWorld(t);
  world.store.addSession('a', [call({ cacheWrite: 30_000 })]);
  world.write(join(world.store.path, 'transcripts', 'README'), '');
  symlinkSync('nowhere', join(world.store.path, 'transcripts', 'broken.json'));
  await withWatch(world, ['--rate', '2'], async (watch) => {
    world.store.addCalls('a', calls(1, { time: '2026-12-20T13:00:00Z', cacheWrite: 31_000, acu: 1 }));
    await eventually(() => assertHas(watch.of('totals').at(-1), { calls: 2, costUsd: 2 }));
    const announced = watch.events.find(({ type }) => type === 'call');
    assert.deepEqual(announced.call, world.json('calls', '--rate', '2').rows[1]);
    assert.deepEqual(
      announced.flags.map(({ kind }) => kind),
      ['cache-miss'],
    );
    watch.child.kill('SIGTERM');
    assert.deepEqual(await watch.exit, [0, null]);
    assert.equal(watch.stderr.match(/broken\.json: /g).length, 1);
  });
});

test('watch ends when its reader has gone, and refuses a bad flag', async (t) => {
  const world = createWorld(t);
  await withWatch(world, ['--json'], async (watch) => {
    watch.child.stdout.destroy();
    world.store.addSession('a', calls(1));
    assert.deepEqual(await watch.exit, [0, null]);
  });
  assert.equal(world.run('watch', '--since', 'soon').status, 2);
});
