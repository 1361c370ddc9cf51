// Runs the queries of docs/team.md in the real DuckDB.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DuckDBInstance } from '@duckdb/node-api';
import { call, calls, stepV17, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';
import { exportOf, on } from './support.js';

const DOCS = readFileSync(new URL('../../docs/team.md', import.meta.url), 'utf8');
const [JSONL_VIEW, QUERY, CSV_VIEW] = Array.from(DOCS.matchAll(/```sql\n(.*?)```/gs), (match) => match[1]);
const COLUMNS =
  'key,label,time,session,sessionId,origin,person,project,projectLabel,model,tools,source,requestId,calls,sessions,' +
  'inputTokens,outputTokens,cacheReadTokens,cacheCreationTokens,totalTokens,acu,credits,costUsd,estimatedUsd,unpricedCalls';

function team(world) {
  world.configure({ acuUsdRate: 2.25 });
  const [adas, bobs] = ['ada/cli', 'bob/cli'].map(world.storeAt);
  const tiny = call({ acu: 1.2345e-7, time: '2026-11-30T23:59:59Z' });
  adas.addSession('s', [tiny, ...calls(600, { acu: 0.1, tools: ['read', 'exec'] })], { working_directory: '/a, "b"' });
  bobs.writeTranscript(transcript('s', calls(3, { model: 'swe-2-high', input: 5, time: on('11-03') }).map(stepV17)));
  for (const [store, output] of [
    [adas, 1],
    [bobs, 2],
  ]) {
    store.writeTranscript(transcript('undated', [stepV17(call({ time: undefined, output }))]));
  }
  return [exportOf(world, adas, 'Ada', 'ada.json'), exportOf(world, bobs, 'Bob', 'bob.json')];
}

for (const [format, view] of [
  ['jsonl', JSONL_VIEW],
  ['csv', CSV_VIEW],
]) {
  test(`DuckDB gives the same totals from overlapping ${format} files`, async (t) => {
    const world = createWorld(t);
    const [ada, bob] = team(world);
    [[ada], [bob], [ada, '--since', '2026-12-01'], [bob, '--since', '2027-01-01']].forEach((args, index) => {
      world.write(`calls/${index}.${format}`, world.run('calls', ...args, '--format', format).stdout);
    });
    const instance = await DuckDBInstance.create(':memory:', { file_search_path: world.home });
    const connection = await instance.connect();
    t.after(() => {
      connection.closeSync();
      instance.closeSync();
    });
    await connection.run(view);
    const found = (await connection.runAndReadAll(QUERY)).getRowObjectsJson();

    const sums = ['calls', 'totalTokens', 'acu', 'costUsd', 'estimatedUsd', 'unpricedCalls'];
    const figures = (row) => sums.map((key) => (row[key] === null ? null : Number(row[key])));
    const expected = ['Ada', 'Bob'].flatMap((person) =>
      world.json('monthly', ada, bob, '--person', person).rows.map((row) => [person, row.key, ...figures(row)]),
    );
    assert.equal(expected.length, 5);
    assert.deepEqual(
      found.map((row) => [row.person, row.month, ...figures(row)]),
      expected,
    );
  });
}

test('the columns of calls are those promised, in both formats', (t) => {
  const world = createWorld(t);
  world.store.addSession('s', calls(1));
  assert.equal(world.run('calls', '--format', 'csv').stdout.split('\n')[0], COLUMNS);
  assert.equal(Object.keys(JSON.parse(world.run('calls', '--format', 'jsonl').stdout)).join(), COLUMNS);
});
