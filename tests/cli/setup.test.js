import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { calls, stepV14, stepV17, transcript } from '../support/records.js';
import { assertHas, createWorld } from '../support/world.js';

test('config set saves the rate, and keeps every other key as it was written', (t) => {
  const world = createWorld(t);
  world.write(world.configPath, '{"big": 12345678901234567890, "devin": {"mine": [1.0]}}');
  assert.equal(world.run('config', 'set', 'acuUsdRate', '2.25').status, 0);
  assert.match(readFileSync(world.configPath, 'utf8'), /12345678901234567890.*"mine": \[1\.0\].*"acuUsdRate": 2\.25/s);
  assert.deepEqual(readdirSync(dirname(world.configPath)), ['config.json']);
  assert.equal(world.run('config', 'get', 'acuUsdRate').stdout, '2.25\n');
  world.run('config', 'unset', 'acuUsdRate');
  assert.equal(JSON.parse(world.run('config', 'get').stdout).acuUsdRate, null);
});

test('config set refuses a bad value or key, and leaves a broken file alone', (t) => {
  const world = createWorld(t);
  for (const [key, value] of [
    ['acuUsdRate', '0'],
    ['acuUsdRate', 'two'],
    ['rate', '2'],
  ]) {
    assert.equal(world.run('config', 'set', key, value).status, 2);
  }
  world.write(world.configPath, '{"devin": ');
  const { status, stderr } = world.run('config', 'set', 'acuUsdRate', '2');
  assert.ok(status === 1 && stderr.includes(world.configPath));
  assert.equal(readFileSync(world.configPath, 'utf8'), '{"devin": ');
});

test("the rate is --rate, then ours, then codeburn's, whose file is never written", (t) => {
  const world = createWorld(t);
  world.store.addSession('a', calls(1, { acu: 1 }));
  const codeburn = world.write('.config/codeburn/config.json', '{"devin":{"acuUsdRate":3}}');
  assertHas(world.json('doctor').rate, { acuUsdRate: 3, from: codeburn });

  world.env.XDG_CONFIG_HOME = join(world.home, 'xdg');
  const ours = join(world.home, 'xdg', 'devin-ledger', 'config.json');
  assert.equal(world.run('config', 'path').stdout, `${ours}\n`);
  world.run('config', 'set', 'acuUsdRate', '5');
  assertHas(world.json('doctor').rate, { acuUsdRate: 5, from: ours });
  assert.deepEqual([world.json().totals.costUsd, world.json('--rate', '7').totals.costUsd], [5, 7]);
  assert.equal(readFileSync(codeburn, 'utf8'), '{"devin":{"acuUsdRate":3}}');
});

test('doctor shows each place, what was there, and every diagnostic', (t) => {
  const world = createWorld(t);
  world.store.addSession('a', calls(1));
  world.store.writeTranscript(transcript('b', [...calls(1).map(stepV14), ...calls(1).map(stepV17)]));
  for (let number = 0; number < 25; number++)
    world.write(join(world.store.path, `transcripts/bad-${number}.json`), '[]');
  const text = world.run('doctor').stdout.replace(/\s+/g, ' ');
  assert.match(text, /1 database; schema 17/);
  assert.match(text, /1 transcript; schema ATIF-v1\.7; dialect v1\.4, v1\.7; written by Devin 3000\.11\.3/);
  assert.match(text, /cli-next does not exist/);
  assert.equal(text.match(/error unrecognised-file/g).length, 25);
  assert.match(world.run().stderr, /There are 5 more/);
});

test("doctor shows where Devin's own totals differ from its calls", (t) => {
  const world = createWorld(t);
  world.store.addSession('agrees', calls(2, { acu: 0.25 }), { metadata: '{"total_acu_cost": 0.5}' });
  world.store.addSession('differs', calls(2, { acu: 0.25 }), { metadata: '{"total_acu_cost": 4}' });
  const totals = { total_prompt_tokens: 999, total_completion_tokens: 21 };
  world.store.writeTranscript(transcript('cut', calls(2).map(stepV17), { final_metrics: totals }));
  const text = world.run('doctor').stdout.replace(/\s+/g, ' ');
  assert.match(text, /2 of 4 agree/);
  assert.match(text, /session differs .* is 4, and its calls come to 0\.5/);
  assert.match(text, /total_prompt_tokens is 999, and its calls come to 200/);
});
