// Does one reading, and is then ended. To cancel, the page ends it early, and the ledger loses nothing.

import { expose } from 'comlink';
import { loadCore } from '../../js/core.js';
import { readAgain, readPicked } from './read-picked.js';
import { readServed } from './read-served.js';

const reader = {
  /** The module comes from the ledger's worker, so that files can be added after the page's server has stopped. */
  async useCore(module: WebAssembly.Module): Promise<void> {
    await loadCore(module);
  },
  readPicked,
  readAgain,
  readServed,
};

export type Reader = typeof reader;
expose(reader);
