// Reads the user's files for the page, in a thread, and posts each `UsageLine`.

import { parentPort, workerData } from 'node:worker_threads';
import { askCore, core, freeing } from '../core.js';
import { createLedger } from '../ledger.js';
import { readConfig } from '../node/config.js';
import { findInputs } from '../node/find.js';
import { type Progress, readFacts } from '../node/read.js';
import type { Reading } from './data.js';
import type { UsageLine } from './protocol.js';

const PROGRESS_MS = 100;

const { paths, cache }: Reading = workerData;
const post = (line: UsageLine) => parentPort?.postMessage(line);

let nextProgressAt = 0;
function onProgress(progress: Progress): void {
  if (Date.now() < nextProgressAt) return;
  nextProgressAt = Date.now() + PROGRESS_MS;
  post({ type: 'progress', ...progress });
}

const ledger = await createLedger();
freeing(readConfig(), (config) => ledger.core.configure(config));
const { inputs } = findInputs(paths);

readFacts(inputs, { sessionsOnly: false, cache, onProgress }, ({ file, origin, isDatabase = false }, facts) => {
  const encoded = Buffer.from(facts.encode()).toString('base64');
  const kind = freeing(new core.CoreLedger(), (scratch) => askCore(() => scratch.add(facts, origin)));
  post({ type: 'input', path: file.path, origin, isDatabase, isDevins: kind !== null, facts: encoded });
});
// An empty ledger has only the config to complain of.
post({ type: 'end', settings: ledger.settings(), notes: ledger.report().diagnostics });
