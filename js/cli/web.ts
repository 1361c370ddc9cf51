// `devin-ledger web`: checks the flags, serves the page and opens a browser.

import open from 'open';
import { freeing } from '../core.js';
import { parseDollars } from '../dollars.js';
import { LedgerError } from '../errors.js';
import { createLedger } from '../ledger.js';
import { readSettings } from '../node/config.js';
import { findInputs } from '../node/find.js';
import { servePage } from '../web/server.js';
import { printNote, writeLines } from './output.js';

interface WebFlags {
  port: number | undefined;
  open: boolean;
  timezone?: string;
  rate?: string;
  cache: boolean;
  demo?: boolean;
}

export async function runWeb(paths: string[], flags: WebFlags): Promise<void> {
  const { demo = false, timezone, rate, cache, port } = flags;
  // A bad zone, rate or path is refused here, and not in the browser.
  const ledger = await createLedger();
  const options = { timezone, acuUsdRate: parseDollars('--rate', rate) };
  ledger.report(options);
  if (demo && paths.length > 0)
    throw new LedgerError('invalid-option', '--demo reads no files. Drop it, or the paths.');
  if (paths.length > 0) findInputs(paths);

  freeing(readSettings(), (config) => ledger.core.configure(config));
  const { acuUsdRate: configuredRate, rates } = ledger.settings();
  const launch = { demo, options, hasConfiguredRate: configuredRate !== null || rates.length > 0 };
  const address = await servePage({ port, launch, reading: demo ? undefined : { paths, cache } });
  await writeLines([address]);
  printNote('The page is at that address, for this machine alone. Press Ctrl-C to stop.');
  if (flags.open) {
    const sayFailed = () => printNote('No browser could be opened. Open the address yourself.');
    await open(address).then((opener) => opener.on('error', sayFailed), sayFailed);
  }
}
