// The commands that group usage: daily, sessions, calls and the like.

import type { Command } from 'commander';
import type { By, LineFormat, Report, ReportOptions } from '../../generated/types.js';
import type { Ledger } from '../../ledger.js';
import {
  type FilterFlags,
  type FormatFlags,
  type InputFlags,
  reportOptions,
  withFilterFlags,
  withFormatFlags,
  withInputFlags,
  withPaths,
  withPersonFlag,
} from '../flags.js';
import { conclude, foundNothing, loadLedger } from '../load.js';
import { CLOUD_HINT } from '../no-data.js';
import { printProblem, write, writeJson, writeLines } from '../output.js';

export type ReportFlags = InputFlags & FilterFlags & FormatFlags;

const REPORTS: [name: string, by: By, summary: string][] = [
  ['daily', 'day', 'usage by day (the default command)'],
  ['weekly', 'week', 'usage by week, from Monday'],
  ['monthly', 'month', 'usage by month'],
  ['cycles', 'cycle', 'usage by billing cycle, from cycleStartDay'],
  ['sessions', 'session', 'usage by session, costliest first'],
  ['projects', 'project', 'usage by working directory'],
  ['models', 'model', 'usage by model'],
  ['people', 'person', 'usage by the name given at export'],
  ['tools', 'tool', "usage by tool, each call's split among its tools"],
  ['calls', 'call', 'every model call, in time order'],
];

export function addReportCommands(program: Command): void {
  for (const [name, by, summary] of REPORTS) {
    const examples = ['--since 7d --project .', '--since 2026-12-01 --rate 2.25', '~/Downloads/cli --format csv'];
    withInputFlags(withPersonFlag(withFilterFlags(withFormatFlags(withPaths(program.command(name))))))
      .description(summary)
      .helpGroup('Reports:')
      .addHelpText('after', `\nExamples:${examples.map((flags) => `\n  devin-ledger ${name} ${flags}`).join('')}`)
      .action((paths, flags) => printReport(by, paths, flags));
  }
}

async function printReport(by: By, paths: string[], flags: ReportFlags): Promise<void> {
  const loaded = await loadLedger(paths, flags);
  const options = { ...reportOptions(flags), by };
  if (flags.format === 'csv' || flags.format === 'jsonl') {
    return conclude(loaded, flags, (await streamLines(loaded.ledger, flags.format, options)).diagnostics);
  }
  const report = loaded.ledger.report(options);
  if (flags.format === 'json') {
    await writeJson(report);
  } else if (!foundNothing(loaded)) {
    const { renderReport } = await import('../views/report.js');
    await writeLines(renderReport(report, flags.format));
  }
  conclude(loaded, flags, report.diagnostics);
  // Devin makes its database when it first starts, so an empty one says no more than none.
  const isEmpty = report.totals.calls === 0 && report.audit.hiddenCalls === 0 && report.diagnostics.length === 0;
  if (isEmpty && !foundNothing(loaded) && !flags.since && !flags.until && flags.source !== 'transcripts') {
    printProblem('info', `Devin's files have no calls. ${CLOUD_HINT}`);
  }
}

async function streamLines(ledger: Ledger, format: LineFormat, options: ReportOptions): Promise<Report> {
  const lines = ledger.lines(format, options);
  for (let next = lines.next(); ; next = lines.next()) {
    if (next.done) return next.value;
    if (!(await write(next.value))) return ledger.report({ ...options, by: 'month' });
  }
}
