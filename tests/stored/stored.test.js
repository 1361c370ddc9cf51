// What a release stored opens whole. Each folder of golden/ was written by that release, with the stand-in for Devin,
// and must never change. Its answers.json has what the release itself then answered. export-answers.json has the rows of
// its reports of export.json, less the estimates, which follow the list prices.

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite } from '../runner/support.js';
import { createWorld, ROOT } from '../support/world.js';

const GOLDEN = join(ROOT, 'tests', 'stored', 'golden');
const CENTURY_DAYS = 36_500;

/** `actual` less the keys that `expected` lacks, at any depth, since a later version may say more. */
function within(actual, expected) {
  if (Array.isArray(actual)) return actual.map((item, at) => within(item, expected?.[at]));
  if (Object(actual) !== actual || Object(expected) !== expected) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, within(actual[key], expected[key])]));
}

const assertStill = (actual, expected) => assert.deepEqual(within(actual, expected), expected);

for (const release of readdirSync(GOLDEN)) {
  const stored = (name) => join(GOLDEN, release, name);
  const answers = JSON.parse(readFileSync(stored('answers.json'), 'utf8'));

  test(`the config of ${release} is read whole, and stays whole when a setting is changed`, (t) => {
    const site = createSite(t);
    cpSync(stored('config.json'), site.configPath);
    const { stdout, stderr } = site.run('config', 'get');
    assertStill(JSON.parse(stdout), answers.settings);
    assert.equal(stderr, '');
    assert.equal(site.run('config', 'set', 'cycleStartDay', '3').status, 0);
    assertStill(JSON.parse(site.run('config', 'get').stdout), { ...answers.settings, cycleStartDay: 3 });
  });

  test(`the jobs and sessions of ${release} give the answers that they gave then`, async (t) => {
    const settings = { persistence: { retentionDays: CENTURY_DAYS } };
    const site = createSite(t, { settings, env: { SESSION_TTL: String(CENTURY_DAYS * 86_400) } });
    cpSync(stored('runner'), join(site.state, 'runner'), { recursive: true });
    const server = await site.serve();
    for (const { name, input, answer } of answers.tools) assertStill(await server.json(name, input), answer);
    assert.equal(server.stderr(), '');
  });

  test(`the export of ${release} gives the figures that it gave then, also once it is upgraded`, (t) => {
    const world = createWorld(t);
    const upgraded = world.write('upgraded.json', readFileSync(stored('export.json')));
    assert.equal(world.json('export', upgraded, '--as', 'Cy', '-o', upgraded, '--upgrade').version, 2);
    for (const [command, rows] of Object.entries(JSON.parse(readFileSync(stored('export-answers.json'), 'utf8')))) {
      for (const path of [stored('export.json'), upgraded]) {
        assertStill(world.json(command, path, '--rate', '2.25', '--strict').rows, rows);
      }
    }
  });

  test(`the runs of ${release} count in reports, under their project`, (t) => {
    const site = createSite(t);
    cpSync(stored('config.json'), site.configPath);
    cpSync(stored('devin-transcripts'), site.exports, { recursive: true });
    assertStill(site.json('projects', '--strict').rows, answers.projects);
  });
}
