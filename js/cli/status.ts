// Runs status and quota.

import { LedgerError } from '../errors.js';
import type { Diagnostic, Status } from '../generated/types.js';
import { createLedger } from '../ledger.js';
import { keepQuota, readQuota, type TypedQuota } from '../node/quota.js';
import { statusAndKeepQuota } from '../node/status.js';
import type { ReportFlags } from './commands/report.js';
import { reportOptions } from './flags.js';
import { foundNothing, type Loaded, loadLedger, setExitCode } from './load.js';
import { printDiagnostics, writeJson, writeLines } from './output.js';
import { statusLine } from './views/status.js';

/** It runs in prompts, so it writes one line and nothing on stderr, and being over budget is no failure. */
export async function printStatus(paths: string[], flags: ReportFlags & { template?: string }): Promise<void> {
  const { format, template } = flags;
  if (format === 'json' && template !== undefined) {
    throw new LedgerError('invalid-option', '--template is for the line. Drop it, or --json.');
  }
  const loaded = await loadLedger(paths, flags, { isForPrompt: true });
  const status = await statusOf(loaded, flags);
  if (format === 'json') await writeJson(status);
  else await writeLines([statusLine(status, template, { hasData: !foundNothing(loaded) })]);
  setExitCode(loaded, flags, status.diagnostics);
}

export async function printQuota(flags: ReportFlags): Promise<void> {
  const status = await statusOf(await loadLedger([], flags), flags);
  const { now, timezone, quota, diagnostics } = status;
  if (flags.format === 'json') await writeJson({ schema: 'devin-ledger.quota.v1', now, timezone, quota, diagnostics });
  else await writeLines((await import('./views/quota.js')).renderQuota(status));
  // Diagnostics with no path are about budgets, which this command does not show.
  const isRelevant = ({ path, code }: Diagnostic) => path !== null || code === 'quota-not-kept';
  printDiagnostics(diagnostics.filter((diagnostic) => diagnostic.severity !== 'info' && isRelevant(diagnostic)));
}

export async function setQuota(typed: TypedQuota, flags: ReportFlags): Promise<void> {
  const ledger = await createLedger();
  // Reject a bad zone or rate before saving anything.
  ledger.report(reportOptions(flags));
  readQuota(ledger.core);
  await keepQuota(ledger.core, typed);
  await printQuota(flags);
}

async function statusOf({ ledger }: Loaded, flags: ReportFlags): Promise<Status> {
  const options = reportOptions(flags);
  return 'keepQuota' in ledger ? statusAndKeepQuota(ledger, options) : ledger.status(options);
}
