// Runs every *.test.js under tests/, or under the folders that are given. Node 20's runner takes no globs.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** These drive browsers, bundlers, git and servers, whose timing is not ours. No other test gets a second try. */
const MAY_BE_RETRIED = /^tests\/(hosts|mcp|page|runner)\/.*\.test\.js$/;
const RESULTS = 'build/results.tap';

function run(files: string[]): number {
  const reporter = (name: string, to: string) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`];
  const flags = ['--test', '--test-concurrency=2', ...reporter('spec', 'stdout'), ...reporter('tap', RESULTS)];
  mkdirSync('build', { recursive: true });
  return spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1;
}

/** Only a failure has its location in the results. */
function failedFiles(): string[] {
  const locations = readFileSync(RESULTS, 'utf8').matchAll(/^ +location: '(.*):\d+:\d+'$/gm);
  return [...new Set([...locations].map(([, path = '']) => relative('.', path)))];
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ['tests'];
process.exitCode = run(
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.test.js'))
      .map((path) => join(folder, path)),
  ),
);

const failed = process.exitCode === 0 ? [] : failedFiles();
if (failed.length > 0 && failed.every((path) => MAY_BE_RETRIED.test(path))) {
  console.log(`\nTrying once more: ${failed.join(', ')}. If that passes, a test there has a race that wants fixing.\n`);
  process.exitCode = run(failed);
}
