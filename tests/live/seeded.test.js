// A real SQLite writer does all that Devin does, in a seeded order. After each step, the totals of a running `watch`
// must come to those of a fresh report, and in the end each call must have been announced once. SEED gives another order.

import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { readLedger } from 'devin-ledger/node';
import { call, minutesAfter, stepV17, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { eventually, setClock, withWatch } from './support.js';

const SETTINGS = { acuUsdRate: 2, cycleStartDay: 22, budgets: [{ usd: 1000, period: 'cycle' }] };

function randomNumbers(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

function standIn(world, random, child) {
  const { store } = world;
  const devin = { now: '2026-12-20T12:00:00.000Z', made: [] };
  /** The calls of each session. Those from `stored` on are only in its transcript so far. */
  const sessions = [];
  const pick = () => sessions[random(sessions.length)];
  const moveClock = (time) => {
    devin.now = time;
    setClock(world, time);
  };
  devin.waitAMinute = () => moveClock(minutesAfter(devin.now, 1));
  const make = (count, fields) =>
    Array.from({ length: count }, () => {
      devin.waitAMinute();
      const output = 10 + devin.made.length;
      devin.made.push(call({ time: devin.now, output, acu: 0.125, text: 'x'.repeat(random(9000)), ...fields }));
      return devin.made.at(-1);
    });
  const catchUp = (session) => {
    store.addCalls(session.id, session.calls.slice(session.stored), 2);
    session.stored = session.calls.length;
  };
  const append = (session = pick()) => {
    session.calls.push(...make(1 + random(3)));
    catchUp(session);
  };
  const writeTranscript = ({ id, calls }, first) =>
    store.writeTranscript(transcript(id, calls.slice(first).map(stepV17)));
  const nextMidnight = () => new Date(Date.parse(devin.now.slice(0, 10)) + 86_400_000).toISOString();

  devin.steps = {
    'a new session'() {
      sessions.push({ id: `session-${sessions.length}`, calls: [], stored: 0 });
      store.addSession(sessions.at(-1).id);
      append(sessions.at(-1));
    },
    'an append to the WAL': () => append(),
    'a checkpoint': () => store.database.pragma(`wal_checkpoint(${['PASSIVE', 'RESTART', 'TRUNCATE'][random(3)]})`),
    'an exit': () => store.close(),
    'a session saved again under new row ids'() {
      const session = pick();
      store.database.transaction(() => {
        store.database.prepare('DELETE FROM message_nodes WHERE session_id = ?').run(session.id);
        catchUp(Object.assign(session, { stored: 0 }));
      })();
    },
    'a transcript that is ahead of the store'() {
      const session = pick();
      session.calls.push(...make(2));
      writeTranscript(session, 0);
    },
    'a transcript rewritten at compaction'() {
      const session = pick();
      catchUp(session);
      writeTranscript(session, -1);
    },
    'a vacuum': () => store.database.exec('VACUUM'),
    'a database that is replaced'() {
      const copy = `${world.home}/copy.db`;
      append();
      store.database.prepare('VACUUM INTO ?').run(copy);
      store.close();
      rmSync(store.databasePath);
      renameSync(copy, store.databasePath);
    },
    'a folder that appears'() {
      world.storeAt('.local/share/devin/cli-next').addSession(`next-${devin.made.length}`, make(2));
    },
    'a sleep'() {
      child.kill('SIGSTOP');
      append();
      store.database.pragma('wal_checkpoint(TRUNCATE)');
      moveClock(minutesAfter(devin.now, 45));
      child.kill('SIGCONT');
    },
    'a new rate': () => world.configure({ ...SETTINGS, acuUsdRate: 3 + random(100) }),
    // The second is the end of the cycle.
    midnight: () => moveClock(nextMidnight()),
  };
  return devin;
}

for (const [name, seed, env] of [
  ['with file events', 1, {}],
  ['with every file event lost', 2, { LOSES_EVENTS: '1' }],
]) {
  test(`a watch keeps equal to a fresh report, ${name}`, async (t) => {
    const world = createWorld(t);
    Object.assign(process.env, { HOME: world.home, XDG_CONFIG_HOME: '', XDG_DATA_HOME: '', XDG_CACHE_HOME: '' });
    Object.assign(world.env, env);
    world.configure(SETTINGS);
    setClock(world, '2026-12-20T12:00:00Z');
    await withWatch(world, ['--since', 'yesterday', '--status'], async (watch) => {
      const random = randomNumbers(Number(process.env.SEED ?? 0) + seed * 7919);
      const devin = standIn(world, random, watch.child);
      const rest = Object.keys(devin.steps).flatMap((step) => [step, step]);
      const order = ['a new session'];
      while (rest.length > 0) order.push(...rest.splice(random(rest.length), 1));

      for (const step of [...order, 'an append to the WAL']) {
        const before = watch.of('status').length;
        devin.steps[step]();
        // A step may change no file, and a status is then due only because time has passed.
        devin.waitAMinute();
        const [fresh, at] = [await readLedger({ cache: false }), { now: devin.now, timezone: 'UTC' }];
        const totals = (since) => fresh.report({ ...at, since }).totals;
        const { used, since } = fresh.budget(at).budgets[0];
        const expected = { step, totals: totals('yesterday'), today: totals('today'), used, since };
        fresh.dispose();
        await eventually(() => {
          // A step that leaves the totals as they were must have been seen too.
          const {
            today,
            budgets: [{ used, since }],
          } = watch.of('status').slice(before).at(-1);
          assert.deepEqual({ step, totals: watch.of('totals').at(-1), today, used, since }, expected);
        });
      }
      const outputs = (calls, key) => calls.map((call) => call[key]).sort((one, other) => one - other);
      assert.deepEqual(outputs(watch.of('call'), 'outputTokens'), outputs(devin.made, 'output'));
      assert.equal(watch.of('status').at(-1).budgets[0].since, '2026-12-22');
    });
  });
}
