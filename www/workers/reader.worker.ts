// Reads one batch of files, and is then ended. To cancel, the page ends it early, and the ledger loses nothing.

import { expose } from 'comlink';
import { loadCore } from '../../js/core.js';
import type { OnProgress, PickedFile } from './inputs.js';
import { readPicked } from './read-picked.js';
import { readServed } from './read-served.js';

const reader = {
  readServed,
  async readPicked(picked: PickedFile[], place: string, onProgress: OnProgress) {
    await loadCore();
    return readPicked(picked, place, onProgress);
  },
};

export type Reader = typeof reader;
expose(reader);
