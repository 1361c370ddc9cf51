// The start and the end of every command that reads usage.

import { LedgerError } from '../errors.js';
import type { Diagnostic, ReportOptions } from '../generated/types.js';
import { createLedger, type Ledger } from '../ledger.js';
import type { Location } from '../node/find.js';
import { type LocalLedger, needsCauses, readAndArchive } from '../node/local-ledger.js';
import { loadTunedCore, prepareToRead } from './engine.js';
import { type FilterFlags, type InputFlags, type RowFlags, reportOptions } from './flags.js';
import { noDataNote } from './no-data.js';
import { EXIT, printDiagnostics, printNote } from './output.js';
import { progressBar } from './progress.js';

export interface Loaded {
  ledger: Ledger | LocalLedger;
  /** Each place that was looked at. The demo has none. */
  locations: Location[];
  /** Whether the user named the places. */
  isNamed: boolean;
}

/**
 * `checked` has further report options to validate before reading, such as the grouping. `isForPrompt` (a shell prompt)
 * skips that validation and the progress bar.
 */
export async function loadLedger(
  paths: string[],
  flags: InputFlags & FilterFlags & RowFlags,
  {
    checked,
    measures = false,
    isForPrompt = false,
  }: { checked?: ReportOptions; measures?: boolean; isForPrompt?: boolean } = {},
): Promise<Loaded> {
  const causes = measures || needsCauses({ splitBy: flags.splitBy, ...checked });
  if (!flags.demo) prepareToRead(paths, { cache: flags.cache !== false, measures: causes });
  await loadTunedCore(flags.demo ? [] : paths);
  const ledger = await createLedger();
  // Reject a bad date, zone or rate before the slow read. `asModel` is checked later, as it needs the config's prices.
  const options = { ...reportOptions(flags), asModel: undefined, ...checked };
  if (!isForPrompt) ledger.report(options);
  if (flags.demo) {
    if (paths.length > 0) throw new LedgerError('invalid-option', '--demo reads no files. Drop it, or the paths.');
    (await import('../demo/index.js')).addDemo(ledger);
    return { ledger, locations: [], isNamed: false };
  }
  ledger.dispose();
  const bar = isForPrompt ? undefined : progressBar();
  try {
    const local = await readAndArchive(
      {
        paths,
        source: flags.source,
        cache: flags.cache,
        lazy: true,
        causes,
        onProgress: bar?.update,
      },
      isForPrompt,
    );
    return { ledger: local, locations: local.locations, isNamed: paths.length > 0 };
  } finally {
    bar?.clear();
  }
}

/** The key of the session that `--session` names, in any of the ways that `session ID` takes. */
export function sessionKey(loaded: Loaded, { session, source }: InputFlags & { session?: string }): string | undefined {
  if (session === undefined || foundNothing(loaded)) return session;
  return loaded.ledger.ask((ledger) => ledger.sessionKey(session, source ?? 'all'));
}

/** The files that a question about text must be given. A ledger of real files finds them by itself. */
export async function textFiles(flags: InputFlags): Promise<(readonly [path: string, text: string])[]> {
  return flags.demo
    ? (await import('../demo/index.js')).demoFiles().map(({ path, text }) => [path, text] as const)
    : [];
}

/** Prints the warnings, says where it looked if there was nothing, and sets the exit code. */
export function conclude(loaded: Loaded, flags: InputFlags, diagnostics: Diagnostic[]): void {
  const isWorthSaying = ({ severity, code }: Diagnostic) =>
    severity !== 'info' || /^(no-match|no-groups|unknown-branch|demo-data|unsearched-prompts)$/.test(code);
  printDiagnostics(diagnostics.filter(isWorthSaying));
  setExitCode(loaded, flags, diagnostics);
  if (foundNothing(loaded) && !nothingWasRead(loaded, diagnostics)) {
    printNote(noDataNote(loaded.locations, loaded.isNamed));
  }
}

export function setExitCode(loaded: Loaded, flags: InputFlags, diagnostics: Diagnostic[]): void {
  const hasProblems = diagnostics.some(({ severity }) => severity !== 'info');
  if (nothingWasRead(loaded, diagnostics) || (flags.strict && hasProblems)) process.exitCode = EXIT.failed;
}

/** Whether the user named files, and none of them was usable. */
function nothingWasRead(loaded: Loaded, diagnostics: Diagnostic[]): boolean {
  const isAboutInput = ({ severity, code }: Diagnostic) =>
    severity !== 'info' && /-(file|database)$|^file-|^newer-|^(never-read|lone-wal)$/.test(code);
  return loaded.isNamed && diagnostics.some(isAboutInput) && foundNothing(loaded);
}

export function foundNothing({ ledger }: Loaded): boolean {
  return !ledger.core.hasInput();
}
