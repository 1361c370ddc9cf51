// Loads the core with V8 tuned for the run ahead. Only the CLI may do so: the library's process is not ours.

import { setFlagsFromString } from 'node:v8';
import { loadCore } from '../core.js';
import { Cache } from '../node/cache.js';
import { type DiskInput, findInputs } from '../node/find.js';
import { expectRead } from '../node/helper.js';
import { defaultLocations } from '../node/locations.js';
import { totalSize } from '../node/read.js';

/** V8's default optimisation only pays off on at least this much JSON. */
const WORTH_OPTIMISING_BYTES = 300e6;
/** A later V8 may not know our flags, and would complain on stderr. */
const NEWEST_TRIED_V8 = 13;
/** Up to this version, a module keeps the flags that it was compiled with, so they can be reset afterwards. */
const NEWEST_V8_TO_KEEP_FLAGS = 12;

/**
 * By default V8 soon optimises large functions, and Node waits for that before it exits. With these flags it optimises
 * only those that scripts/build/tier-hints.ts names. Without them, the benchmark's cold run takes half as long again.
 * `paths` are those that the user named.
 */
export async function loadTunedCore(paths: string[]): Promise<void> {
  const version = Number.parseInt(process.versions.v8, 10);
  if (version > NEWEST_TRIED_V8 || hasMuchJson(paths)) return loadCore();
  setFlagsFromString('--wasm-lazy-validation --experimental-wasm-compilation-hints --no-wasm-dynamic-tiering');
  const loading = loadCore();
  // The core is compiled, so reset the flags: changed V8 flags disable the code cache of Node's own modules.
  if (version <= NEWEST_V8_TO_KEEP_FLAGS) {
    setFlagsFromString('--no-wasm-lazy-validation --no-experimental-wasm-compilation-hints --wasm-dynamic-tiering');
  }
  await loading;
}

/** If nothing is cached, starts the helper thread now, so that its start-up overlaps with loading the core. */
export function prepareToRead(paths: string[], { cache, measures }: { cache: boolean; measures: boolean }): void {
  if (!cache || new Cache(measures).isNew()) expectRead(totalSize(roughInputs(paths)));
}

function hasMuchJson(paths: string[]): boolean {
  return paths.length > 0 && totalSize(roughInputs(paths).filter((it) => !it.isDatabase)) > WORTH_OPTIMISING_BYTES;
}

/**
 * Lists the inputs without the core, which is not loaded yet. This misses the archive and renamed databases, which is
 * fine for an estimate of size.
 */
function roughInputs(paths: string[]): DiskInput[] {
  const places = paths.length > 0 ? paths : defaultLocations();
  return findInputs(places, { mayBeMissing: true, isDatabase: () => false }).inputs.filter(({ skipped }) => !skipped);
}
