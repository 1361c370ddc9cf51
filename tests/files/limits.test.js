import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createWorld } from '../support/world.js';

const SCRIPT = fileURLToPath(new URL('./under-cap.js', import.meta.url));
const PAGES_PER_MIB = 16;

for (const [input, capInMiB, expectedCalls, code, message] of [
  ['a transcript past 1 GiB', 32, 0, 'file-too-large', /1 GiB/],
  ['a large file of another kind', 32, 0, 'unrecognised-file', /neither JSON nor/],
  ['a transcript that there is no memory for', 32, 0, 'unreadable-file', /memory/],
  ['millions of empty steps', 96, 0, 'file-too-large', /million steps/],
  ['millions of empty steps, cut off', 32, 0, 'file-too-large', /million steps/],
  ['millions of tool calls', 192, 1, 'bad-step', /position 1/],
  ['text nested a million deep', 32, 1],
  ['brackets that never close', 32, 1, 'truncated-transcript', /ends early/],
  ['a log that is one endless line', 320, 0, 'bad-row', /128 MiB/],
  ['an export nested a million deep', 32, 0, 'unrecognised-file', /export is broken/],
]) {
  test(`${input}: ${code ?? 'read'} within ${capInMiB} MiB, and the ledger goes on working`, () => {
    const cap = `--wasm-max-mem-pages=${capInMiB * PAGES_PER_MIB}`;
    const { calls, diagnostics, callsAfter } = JSON.parse(execFileSync(process.execPath, [cap, SCRIPT, input]));
    assert.deepEqual([calls, callsAfter, diagnostics[0]?.code], [expectedCalls, expectedCalls + 1, code]);
    if (message) assert.match(diagnostics[0].message, message);
  });
}

test('a config that is nested past all reason is refused by name', (t) => {
  const world = createWorld(t);
  world.write(world.configPath, `{"devin":{"acuUsdRate":2},"other":${'['.repeat(1e5)}${']'.repeat(1e5)}}`);
  const [{ code, path }] = world.json('daily').diagnostics;
  assert.deepEqual([code, path], ['invalid-config', world.configPath]);
});
