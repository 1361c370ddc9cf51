import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The rule of `isSettled` in js/node/cache.ts, with a margin. Importing that would need js/generated to be built. */
function isSettled({ ctimeMs, mtimeMs, mtimeNs }) {
  const waitMs = mtimeNs % 1_000_000_000n === 0n ? 2120 : 50;
  return [ctimeMs, mtimeMs].every((time) => Math.abs(Date.now() - Number(time)) > waitMs);
}

/**
 * Waits until a file, or everything in a folder, is old enough to be cached. That takes 50 ms after the last change, or
 * about two seconds on a file system with whole-second times.
 */
export async function settle(path) {
  const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  const files = [path, ...names.map((name) => join(path, name))].map((file) => statSync(file, { bigint: true }));
  for (const deadline = Date.now() + 120_000; !files.every(isSettled); await sleep(10)) {
    assert.ok(Date.now() < deadline, `${path} never settled`);
  }
}
