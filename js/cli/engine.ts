// Tunes V8 for the run ahead. Only the CLI may: the library's process is not ours.

import { setFlagsFromString } from 'node:v8';

/** Below this, optimising the wasm code takes longer than it saves, and Node waits for it before it exits. */
const WORTH_OPTIMISING_BYTES = 500e6;
/** A later V8 may lack a flag, and would say so on stderr. */
const NEWEST_TRIED_V8 = 12;

/** Must come before the core is loaded. `readsOver` says whether the run is more work than reading so many bytes. */
export function tuneEngine(readsOver: (bytes: number) => boolean): void {
  const v8 = Number.parseInt(process.versions.v8, 10);
  if (v8 > NEWEST_TRIED_V8) return;
  const flags = ['--wasm-lazy-validation'];
  if (!readsOver(WORTH_OPTIMISING_BYTES)) flags.push('--no-wasm-tier-up', '--no-wasm-dynamic-tiering');
  // SQLite's interpreter is one huge function, and all else waits its turn while that is optimised.
  else if (v8 === 11) flags.push('--turbo-force-mid-tier-regalloc');
  setFlagsFromString(flags.join(' '));
}
