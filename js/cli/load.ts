// The start and the end of every command that reads usage.

import { LedgerError } from '../errors.js';
import type { Diagnostic } from '../generated/types.js';
import { createLedger, type Ledger } from '../ledger.js';
import type { Location } from '../node/find.js';
import { readLedger } from '../node/local-ledger.js';
import { loadTunedCore } from './engine.js';
import { type FilterFlags, type InputFlags, reportOptions } from './flags.js';
import { EXIT, printDiagnostics, printNote } from './output.js';
import { progressBar } from './progress.js';
import { inert } from './text.js';

export interface Loaded {
  ledger: Ledger;
  /** Each place that was looked at. The demo has none. */
  locations: Location[];
  /** Whether the user named the places. */
  isNamed: boolean;
}

export async function loadLedger(paths: string[], flags: InputFlags & FilterFlags): Promise<Loaded> {
  await loadTunedCore();
  const ledger = await createLedger();
  // A bad date, zone or rate is refused now, and not after a long read.
  ledger.report(reportOptions(flags));
  if (flags.demo) {
    if (paths.length > 0) throw new LedgerError('invalid-option', '--demo reads no files. Drop it, or the paths.');
    (await import('../demo/index.js')).addDemo(ledger);
    return { ledger, locations: [], isNamed: false };
  }
  ledger.dispose();
  const bar = progressBar();
  try {
    const local = await readLedger({
      paths,
      source: flags.source,
      cache: flags.cache,
      lazy: true,
      onProgress: bar?.update,
    });
    return { ledger: local, locations: local.locations, isNamed: paths.length > 0 };
  } finally {
    bar?.clear();
  }
}

/** Prints the warnings, says where it looked if there was nothing, and sets the exit code. */
export function conclude(loaded: Loaded, flags: InputFlags, diagnostics: Diagnostic[]): void {
  const isWorthSaying = ({ severity, code }: Diagnostic) => severity !== 'info' || /^(no-match|demo-data)$/.test(code);
  printDiagnostics(diagnostics.filter(isWorthSaying));
  setExitCode(loaded, flags, diagnostics);
  if (process.exitCode !== EXIT.failed && foundNothing(loaded)) {
    const places = loaded.locations.map(({ path }) => `  ${inert(path)}`);
    const remedy = 'Give the path of a Devin cli folder or a transcript, or try --demo.';
    printNote(['No Devin data was found. It looked in:', ...places, remedy].join('\n'));
  }
}

export function setExitCode(loaded: Loaded, flags: InputFlags, diagnostics: Diagnostic[]): void {
  const problems = diagnostics.filter(({ severity }) => severity !== 'info');
  const isAboutInput = ({ code }: Diagnostic) => /-(file|database)$|^file-|^newer-/.test(code);
  const nothingWasRead = loaded.isNamed && problems.some(isAboutInput) && foundNothing(loaded);
  if (nothingWasRead || (flags.strict && problems.length > 0)) process.exitCode = EXIT.failed;
}

export function foundNothing({ ledger }: Loaded): boolean {
  return !ledger.core.hasInput();
}
