// Loads the core with V8 tuned for the run ahead. Only the CLI may do so: the library's process is not ours.

import { setFlagsFromString } from 'node:v8';
import { loadCore } from '../core.js';
import { findInputs } from '../node/find.js';
import { totalSize } from '../node/read.js';

/** V8's optimiser pays only on this much JSON. */
const WORTH_OPTIMISING_BYTES = 300e6;
/** A later V8 may lack a flag, and would say so on stderr. */
const NEWEST_TRIED_V8 = 12;

/**
 * By default V8 soon optimises SQLite's interpreter, and Node waits for that before it exits. Without these flags, the
 * benchmark's cold run takes two fifths longer. `paths` are those that the user named.
 */
export async function loadTunedCore(paths: string[]): Promise<void> {
  if (Number.parseInt(process.versions.v8, 10) > NEWEST_TRIED_V8 || hasMuchJson(paths)) return loadCore();
  setFlagsFromString('--wasm-lazy-validation --no-wasm-tier-up --no-wasm-dynamic-tiering');
  await loadCore();
}

function hasMuchJson(paths: string[]): boolean {
  // Telling a database by its content needs the core, and one that has another name makes little odds here.
  const { inputs = [] } = paths.length > 0 ? findInputs(paths, { mayBeMissing: true, isDatabase: () => false }) : {};
  return totalSize(inputs.filter(({ isDatabase, skipped }) => !isDatabase && !skipped)) > WORTH_OPTIMISING_BYTES;
}
