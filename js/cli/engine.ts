// Loads the core with V8 tuned for a short run. Only the CLI may do so: the library's process is not ours.

import { setFlagsFromString } from 'node:v8';
import { loadCore } from '../core.js';

/** A later V8 may lack a flag, and would say so on stderr. */
const NEWEST_TRIED_V8 = 12;
const DEFAULT_TIERING_BUDGET = 1_800_000;

/**
 * By default V8 soon optimises SQLite's interpreter, and Node waits for that before it exits. Without these flags, the
 * benchmark's cold run takes two fifths longer. They change when code is compiled, and never what it computes.
 */
export async function loadTunedCore(): Promise<void> {
  if (Number.parseInt(process.versions.v8, 10) > NEWEST_TRIED_V8) return loadCore();
  setFlagsFromString('--wasm-lazy-validation --wasm-tiering-budget=1000000000');
  await loadCore();
  // Node uses its cache of its own compiled modules only while every flag has its default.
  setFlagsFromString(`--no-wasm-lazy-validation --wasm-tiering-budget=${DEFAULT_TIERING_BUDGET}`);
}
