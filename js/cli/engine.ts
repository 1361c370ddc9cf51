// Tunes V8 for the run ahead. Only the CLI may: the library's process is not ours.

import { setFlagsFromString } from 'node:v8';
import { findInputs } from '../node/find.js';
import { totalSize } from '../node/read.js';

/**
 * V8's optimiser takes a quarter of a second over SQLite's interpreter alone, and Node waits for it before it exits.
 * It gains the scan of a database next to nothing, and pays only on this much JSON.
 */
const WORTH_OPTIMISING_BYTES = 300e6;
/** A later V8 may lack a flag, and would say so on stderr. */
const NEWEST_TRIED_V8 = 12;

/** Must come before the core is loaded. `paths` are those that the user named. */
export function tuneEngine(paths: string[]): void {
  if (Number.parseInt(process.versions.v8, 10) > NEWEST_TRIED_V8) return;
  // Telling a database by its content needs the core, and makes little odds here.
  const documents =
    paths.length > 0
      ? findInputs(paths, { isDatabase: () => false }).inputs.filter(({ isDatabase }) => !isDatabase)
      : [];
  const tiering =
    totalSize(documents) > WORTH_OPTIMISING_BYTES ? [] : ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
  setFlagsFromString(['--wasm-lazy-validation', ...tiering].join(' '));
}
