// `devin-ledger session ID`: why one session cost what it did.

import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { parseDollars } from '../../dollars.js';
import { LedgerError } from '../../errors.js';
import type { ExplainOptions } from '../../explain.js';
import type { Explanation } from '../../generated/types.js';
import {
  type FormatFlags,
  type InputFlags,
  wholeNumberFrom,
  withAsModelFlag,
  withFormatFlags,
  withInputFlags,
  withPaths,
} from '../flags.js';
import { conclude, foundNothing, type Loaded, loadLedger, textFiles } from '../load.js';
import { EXIT, printDiagnostics, writeJson, writeLines } from '../output.js';

interface SessionFlags extends InputFlags, FormatFlags {
  top?: number;
  call?: number;
  textLimit?: number;
}

/** More than a line of the terminal can show. */
const PREVIEW_CHARACTERS = 400;

const EXAMPLES = `
Examples:
  devin-ledger session latest
  devin-ledger session latest --demo
  devin-ledger session calm-otter --call 12    one call, with all its text
  devin-ledger session latest ./export.json --json --text-limit 0`;

export function addSessionCommand(program: Command): void {
  const command = program.command('session').argument('<ID>', 'its id, the start of it, id@origin, or "latest"');
  withAsModelFlag(withInputFlags(withFormatFlags(withPaths(command), ['table', 'json'])))
    .description('why one session cost what it did')
    .helpGroup('Reports:')
    .option('--call <number>', 'show one call with all its text; the first is 1', wholeNumberFrom(1))
    .option('--top <count>', 'keep the costliest findings, turns and calls (default in JSON: all)', wholeNumberFrom(1))
    .option('--text-limit <characters>', 'cut each text; 0 leaves all text out', wholeNumberFrom(0))
    .addHelpText('after', EXAMPLES)
    .action(printSession);
}

async function printSession(id: string, paths: string[], flags: SessionFlags): Promise<void> {
  if (/[/\\]|\.(json|md|db)$/.test(id) && existsSync(id)) {
    throw new LedgerError('invalid-argument', `The session's id comes before the path, as in: session latest ${id}`);
  }
  const loaded = await loadLedger(paths, flags);
  if (foundNothing(loaded)) {
    conclude(loaded, flags, loaded.ledger.report().diagnostics);
    if (flags.format === 'json' && process.exitCode !== EXIT.failed) await writeJson(null);
    return;
  }
  const explanation = await explain(loaded, id, flags);
  const { calls } = explanation.totals;
  if (flags.call && flags.call > calls) {
    throw new LedgerError('invalid-option', `There is no call ${flags.call}: the session has ${calls}.`);
  }
  if (flags.format === 'json') {
    await writeJson(explanation);
  } else if (flags.call) {
    const { renderCall } = await import('../views/session-call.js');
    await writeLines(renderCall(explanation, flags.call - 1));
  } else {
    const { renderSession } = await import('../views/session.js');
    await writeLines(renderSession(explanation, flags.top));
  }
  conclude(loaded, flags, explanation.diagnostics);
}

async function explain(loaded: Loaded, id: string, flags: SessionFlags): Promise<Explanation> {
  const isJson = flags.format === 'json';
  const options: ExplainOptions = {
    files: await textFiles(flags),
    acuUsdRate: parseDollars('--rate', flags.rate),
    asModel: flags.asModel,
    timezone: flags.timezone,
    source: flags.source,
    textLimit: flags.textLimit ?? (isJson && !flags.call ? undefined : PREVIEW_CHARACTERS),
    expand: flags.call ? [flags.call - 1] : [],
    // The table's chart needs every call, so the view applies --top itself.
    top: isJson ? flags.top : undefined,
  };
  try {
    return loaded.ledger.explain(id, options);
  } catch (error) {
    // The session may be in a file that could not be read.
    if (error instanceof LedgerError && error.code === 'unknown-session') {
      printDiagnostics(loaded.ledger.report().diagnostics.filter(({ severity }) => severity !== 'info'));
    }
    throw error;
  }
}
