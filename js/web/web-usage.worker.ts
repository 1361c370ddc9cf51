// Reads the user's files for the page, in a thread, and posts each `UsageLine`.

import { parentPort, workerData } from 'node:worker_threads';
import { freeing } from '../core.js';
import { createLedger } from '../ledger.js';
import { readConfig } from '../node/config.js';
import { findInputs } from '../node/find.js';
import { type Progress, readInputs } from '../node/read.js';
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

for (const [input, parsed] of readInputs(inputs, { sessionsOnly: false, cache, lazy: false, onProgress })) {
  const { file, origin, isDatabase = false } = input;
  const [kind, bytes] = freeing(parsed, () => [parsed.kind(), parsed.encode()]);
  const facts = Buffer.from(bytes).toString('base64');
  post({ type: 'input', path: file.path, origin, isDatabase, isDevins: kind !== null, facts });
}
// An empty ledger has only the config to complain of.
const notes = ledger.report().diagnostics;
post({ type: 'end', settings: ledger.settings(), accountPrices: ledger.core.accountPrices(), notes });
