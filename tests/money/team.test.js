// The counting rules, applied to exports.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, calls, stepV14, stepV17, transcript } from '../support/records.js';
import { seconds } from '../support/store.js';
import { assertHas, createWorld } from '../support/world.js';
import { column, exportOf, on } from './support.js';

/** Twins, a fork, a hidden session, and steps that match, are unmatched, come later, look alike or have no time. */
function fill(store) {
  const [shared, own] = [calls(3, { acu: 0.1, tools: ['read'] }), calls(2, { time: on('12-21'), input: 7 })];
  store.addSession('parent', shared, { copies: 2 });
  store.addSession('fork', [...shared, ...own], { created_at: seconds(on('12-21')), working_directory: '/work/web' });
  store.addSession('unseen', [shared[0], call({ output: 77 })], { hidden: 1 });
  const unmatched = call({ output: 88, time: on('12-19') });
  const laterWithKnownCounts = { ...shared[0], id: 'later', time: on('12-22') };
  store.writeTranscript(transcript('parent', [unmatched, ...shared, laterWithKnownCounts].map(stepV17)));
  store.writeTranscript(
    transcript(
      'fork',
      own.map((made) => stepV17({ ...made, acu: 0.25 })),
    ),
  );
  store.writeTranscript(
    transcript(
      'twins',
      [1, 2].map(() => stepV17(call({ output: 55 }))),
    ),
  );
  store.writeTranscript(
    transcript(
      'undated',
      [1, 2].map(() => stepV17(call({ output: 66, time: undefined }))),
    ),
  );
}

const figures = ({ rows, totals, audit: { duplicateCalls: _, ...audit } }) => ({
  rows: rows.map(({ key, calls, totalTokens, acu }) => [key, calls, totalTokens, acu]),
  totals,
  audit,
});

test('an export reports what its source does, alone or beside it', (t) => {
  const world = createWorld(t);
  fill(world.store);
  const path = exportOf(world, world.store, 'Ada', 'ada.json');
  assertHas(world.json().audit, { unmatchedSteps: 1, hiddenCalls: 1 });
  for (const args of [['sessions'], ['calls'], ['tools', '--include-hidden']]) {
    const expected = figures(world.json(...args));
    assert.deepEqual(figures(world.json(...args, path)), expected);
    assert.deepEqual(figures(world.json(...args, path, world.store.path)), expected);
  }
});

test('an export of some days or one project has just what the report of them has', (t) => {
  const world = createWorld(t);
  fill(world.store);
  const filters = [
    ['--until', '2026-12-19'],
    ['--until', '2026-12-20'],
    ['--since', '2026-12-21'],
    ['--project', 'web'],
  ];
  filters.forEach((flags, index) => {
    const path = exportOf(world, world.store, 'Ada', `${index}.json`, ...flags);
    assert.deepEqual(world.json(path).totals, world.json(...flags).totals, flags.join(' '));
  });
  assertHas(world.json('./1.json', './2.json', './3.json').totals, { calls: 8, sessions: 3 });
});

for (const step of [stepV14, stepV17]) {
  test(`a call exported from a transcript (${step.name}) and later from the database is one call`, (t) => {
    const world = createWorld(t);
    const made = calls(3, { tools: ['exec'] });
    const loose = world.write(
      's.json',
      transcript(
        's',
        made.slice(0, 2).map((one) => step({ ...one, acu: 0.5 })),
      ),
    );
    world.store.addSession('s', made);
    const early = exportOf(world, { path: loose }, 'Ada', 'early.json');
    const late = exportOf(world, world.store, 'Ada', 'late.json');
    const expect = (...paths) => assertHas(world.json(...paths).totals, { calls: 3, sessions: 1, acu: 1 });
    expect(early, late);
    expect(early, world.store.path);
    expect(loose, late);
    expect(exportOf(world, world.store, 'Ada', early));
    assert.deepEqual(
      world.json('calls', early).rows.map(({ source }) => source),
      ['database', 'database', 'database'],
    );
  });
}

test("two people's sessions that share an id stay apart, from each other and from live data", (t) => {
  const world = createWorld(t);
  const [adas, bobs] = ['ada/cli', 'bob/cli'].map(world.storeAt);
  adas.addSession('calm-otter', calls(2, { time: on('12-21') }), { hidden: 1 });
  bobs.writeTranscript(transcript('calm-otter', calls(3, { input: 5 }).map(stepV17)));
  world.store.addSession('calm-otter', calls(1, { time: on('12-22') }));
  const paths = [exportOf(world, adas, 'Ada', 'ada.json'), exportOf(world, bobs, 'Bob', 'bob.json'), world.store.path];
  assert.deepEqual(column(world.json('people', ...paths).rows, 'calls'), { Bob: 3, '(local)': 1 });
  assert.deepEqual(column(world.json('sessions', ...paths, '--include-hidden').rows, 'person'), {
    'calm-otter@Ada': 'Ada',
    'calm-otter@Bob': 'Bob',
    [`calm-otter@${world.store.path}`]: '(local)',
  });
  assert.equal(world.json(...paths, '--person', 'Bob').totals.calls, 3);
});

test("one person's sessions that share an id stay apart, in one export or in two", (t) => {
  const world = createWorld(t);
  const [laptop, desktop] = ['laptop/cli', 'desktop/cli'].map(world.storeAt);
  laptop.addSession('s', calls(2, { time: on('12-22') }));
  desktop.addSession('s', [], { created_at: seconds(on('12-01')), working_directory: '/work/web' });
  desktop.writeTranscript(transcript('s', calls(3, { input: 5 }).map(stepV17)));
  const both = () => exportOf(world, laptop, 'Ada', 'both.json', desktop.path);
  const apart = [exportOf(world, laptop, 'Ada', 'laptop.json'), exportOf(world, desktop, 'Ada', 'desktop.json')];
  for (const paths of [[both()], [both()], apart, [both(), ...apart, laptop.path, desktop.path]]) {
    assert.deepEqual(
      world.json('sessions', ...paths).rows.map((row) => [row.projectLabel, row.calls]),
      [
        ['api', 2],
        ['web', 3],
      ],
    );
  }
});

test('a session that went on after the export is still one, with its title and its person', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(2), { title: 'Fix it' });
  const path = exportOf(world, world.store, 'Ada', 'ada.json');
  world.store.addCalls('s', calls(1, { time: on('12-21') }));
  const { rows } = world.json('sessions', path, world.store.path);
  assert.equal(rows.length, 1);
  assertHas(rows[0], { key: 's', calls: 3, title: 'Fix it', person: 'Ada', project: '/work/api' });
});

test("exporting others' exports keeps their names", (t) => {
  const world = createWorld(t);
  const bobs = world.storeAt('bob/cli');
  bobs.addSession('theirs', calls(2));
  world.store.addSession('mine', calls(1));
  const all = exportOf(world, world.store, 'Ada', 'all.json', exportOf(world, bobs, 'Bob', 'bob.json'));
  assert.deepEqual(column(world.json('people', all).rows, 'calls'), { Ada: 1, Bob: 2 });
});

test('taking transcripts alone from an export of a store says what is missing', (t) => {
  const world = createWorld(t);
  fill(world.store);
  const { diagnostics } = world.json(exportOf(world, world.store, 'Ada', 'ada.json'), '--source', 'transcripts');
  assertHas(diagnostics[0], { severity: 'warning', code: 'export-of-store' });
});
