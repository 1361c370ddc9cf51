// `causes` and `advice`: where the money went, and what to change.

import type { Command } from 'commander';
import {
  REPORT_FORMATS,
  type RowFlags,
  reportOptions,
  wholeNumberFrom,
  withAsModelFlag,
  withFilterFlags,
  withFormatFlags,
  withInputFlags,
  withPaths,
  withPeriodFlag,
  withPersonFlag,
  withRowFlags,
} from '../flags.js';
import { conclude, foundNothing, loadLedger, sessionKey } from '../load.js';
import { writeJson, writeLines } from '../output.js';
import { printReport, type ReportFlags } from './report.js';

const CAUSES_EXAMPLES = `
Examples:
  devin-ledger causes --since 30d
  devin-ledger causes --subjects --limit 15   the costliest commands and files
  devin-ledger causes --session latest`;

const ADVICE_EXAMPLES = `
Examples:
  devin-ledger advice --since 30d --project .
  devin-ledger advice --demo --json`;

const ADVICE_FORMATS = ['table', 'json', 'markdown'] as const;

export function addCausesCommands(program: Command): void {
  withAsModelFlag(withInputFlags(withRowFlags(withFilters(withFormatFlags(program.command('causes'), REPORT_FORMATS)))))
    .description('usage by what was in the context')
    .helpGroup('Reports:')
    .option('--subjects', 'go one level down, to commands, files, rules and skills')
    .addHelpText('after', CAUSES_EXAMPLES)
    .action((paths, flags) => printReport(flags.subjects ? 'subject' : 'cause', paths, flags));
  withAsModelFlag(
    withInputFlags(withPeriodFlag(withFilters(withFormatFlags(program.command('advice'), ADVICE_FORMATS)))),
  )
    .description('the few changes that would have saved the most')
    .helpGroup('Reports:')
    .option('--limit <count>', 'keep the largest savings', wholeNumberFrom(1))
    .addHelpText('after', ADVICE_EXAMPLES)
    .action(printAdvice);
}

function withFilters(command: Command): Command {
  const session = 'one session: its id, the start of it, id@origin, or "latest"';
  return withPersonFlag(withFilterFlags(withPaths(command))).option('--session <id>', session);
}

async function printAdvice(paths: string[], flags: ReportFlags & RowFlags): Promise<void> {
  const loaded = await loadLedger(paths, flags, { checked: { by: 'cause' } });
  const report = loaded.ledger.advice({ ...reportOptions(flags), session: sessionKey(loaded, flags) });
  if (flags.format === 'json') {
    await writeJson(report);
  } else if (!foundNothing(loaded)) {
    const { renderAdvice } = await import('../views/advice.js');
    await writeLines(renderAdvice(report, flags.format === 'markdown' ? 'markdown' : 'table'));
  }
  conclude(loaded, flags, report.diagnostics);
}
