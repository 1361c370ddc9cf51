// A user's project, with the package installed from its tarball, and a home with one fixture in all three stores.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import { Script, tool, writeDatabase, writeFileStore, writeTranscript } from '../explain/script.js';
import { createWorld, ROOT } from '../support/world.js';

/** examples/native.rs has the same. */
export const OPTIONS = { acuUsdRate: 2.25, timezone: 'Europe/Berlin' };
export const NODE_TYPES = join(ROOT, 'node_modules', '@types');
export const TOOLS = join(ROOT, 'node_modules', '.bin');

/** It lasts for the test file. */
export function createProject() {
  const world = createWorld({ after });
  const folder = join(world.home, 'my project é');
  const path = [join(folder, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // The package has no dependencies, so npm has no reason to ask a registry.
  const npm = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  const env = { ...world.env, ...npm, PATH: path, TZ: OPTIONS.timezone };

  const attempt = (program, args, options) =>
    spawnSync(program, args, { cwd: folder, env, encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  /** Returns the output of a program, which must succeed. */
  const run = (...command) => {
    const { status, stdout, stderr, error } = attempt(...command);
    assert.equal(status, 0, `${error ?? ''}${stdout}${stderr}`);
    return stdout.trim();
  };
  const write = (name, content) => world.write(join(folder, name), content);

  write('package.json', { name: 'consumer', private: true, type: 'module' });
  cpSync(new URL('./app', import.meta.url), folder, { recursive: true });
  // With this flag npm packs the folder and installs the tarball, in one process.
  run('npm', ['install', '--install-links', ROOT]);

  const fixture = writeFixture(world);
  write('public/data/fixture.json', fixture);
  for (const [index, path] of fixture.paths.entries()) write(`public/data/${index}.bin`, readFileSync(path));
  world.configure({ acuUsdRate: OPTIONS.acuUsdRate });

  const answer = (...args) => JSON.parse(run('devin-ledger', [...args, '--json']));
  /** What the installed command says, which every other host must say too. */
  const expected = () => {
    const [report, explanation] = [answer('sessions'), answer('session', 'latest')];
    assert.deepEqual([report.totals.calls, report.totals.costUsd, explanation.findings.length], [17, 0.315, 3]);
    return JSON.stringify({ report, explanation });
  };
  return { world, folder, env, fixture, attempt, run, write, answer, expected };
}

function writeFixture(world) {
  const { store } = world;
  const latest = new Script('calm-otter').prompt('Réparez le test 😀').reply([tool('exec', 9000)]);
  latest.aside(() => latest.prompt().work(2));
  // Its last calls are on the next day in Berlin, and not in UTC.
  latest.wait(11.5 * 3600).dropCache();
  writeDatabase(store, latest.prompt().work(4), { title: 'Fix the test' });
  store.close();
  const log = writeFileStore(store, new Script('brisk-heron').wait(60).prompt().work(5), world);
  const loose = new Script('amber-lynx').wait(120).prompt().work(2);
  for (const _ of [1, 2, 3]) loose.reply([], { model: 'swe-2-high', acu: undefined });
  const transcripts = [latest, loose].map((script) => writeTranscript(store, script));
  const paths = [store.databasePath, log, join(log, '..', 'meta.json'), ...transcripts];
  return { origin: store.path, paths, options: OPTIONS };
}
