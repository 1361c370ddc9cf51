// Reads the user's files for the page and then follows them, in a thread.

import { setTimeout as pause } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { freeing, loadCore } from '../core.js';
import { Ledger } from '../ledger.js';
import { readConfig } from '../node/config.js';
import { LocalLedger } from '../node/local-ledger.js';
import { readQuota } from '../node/quota.js';
import type { Progress } from '../node/read.js';
import { findRepositories } from '../node/repositories.js';
import { watchLedger } from '../node/watch.js';
import type { ServedConfig } from './protocol.js';
import type { Change } from './snapshot.js';
import type { Reading, WorkerMessage } from './usage.js';

const PROGRESS_MS = 100;
/** The page redraws at most this often, so reading more often would only take CPU from Devin. */
const MIN_PAUSE_MS = 500;

const { paths, cache }: Reading = workerData;
const post = (message: WorkerMessage) => parentPort?.postMessage(message);

let nextProgressAt = 0;
function onProgress(progress: Progress): void {
  if (Date.now() < nextProgressAt) return;
  nextProgressAt = Date.now() + PROGRESS_MS;
  post({ type: 'progress', ...progress });
}

/** Uses an empty ledger, so that its only diagnostics are about the config and the quota. */
function servedConfig(): ServedConfig {
  const empty = new Ledger();
  try {
    freeing(readConfig(), (config) => empty.core.configure(config));
    readQuota(empty.core);
    return {
      settings: empty.settings(),
      accountPrices: empty.core.accountPrices(),
      repositories: ledger.ask((core) => core.repositories()),
      notes: empty.report().diagnostics,
      quotaReadings: empty.core.keptQuota('', undefined, undefined),
      quotaNotes: empty.status().diagnostics.filter(({ code }) => code === 'bad-quota-file'),
    };
  } finally {
    empty.dispose();
  }
}

await loadCore();
const unposted: Change['inputs'] = [];
const ledger = new LocalLedger(paths, {
  sessionsOnly: false,
  measures: true,
  cache,
  lazy: false,
  onProgress,
  onInput({ file: { path }, origin, isDatabase = false }, parsed) {
    unposted.push({
      head: { path, origin, isDatabase, isDevins: parsed.kind() !== null },
      parts: parsed.encodeParts(),
    });
  },
});

function postChange(): void {
  const paths = ledger.diskInputs.map(({ file }) => file.path);
  post({ type: 'change', paths, inputs: unposted.splice(0), config: servedConfig() });
}

// Scan local disks first, so that the page opens even if a remote mount hangs.
const isComplete = findRepositories(ledger.core, { need: 'branches', keeps: cache, onlyLocal: true });
postChange();
if (!isComplete) {
  ledger.core.expectLook();
  postChange();
}
// The page computes its own totals, so watch the cheapest report (one day). `status` saves the quota readings.
for await (const { type } of watchLedger({ ledger, since: 'today', status: true })) {
  if (type === 'totals') postChange();
  if (type === 'status') await pause(MIN_PAUSE_MS);
}
