// The commands that group usage: daily, sessions, calls and the like.

import type { Command } from 'commander';
import type { By, LineFormat, Report, ReportOptions } from '../../generated/types.js';
import type { Ledger } from '../../ledger.js';
import { whatIfNotes } from '../../money-text.js';
import {
  type FilterFlags,
  type FormatFlags,
  type InputFlags,
  REPORT_FORMATS,
  type ReportFormat,
  type RowFlags,
  reportOptions,
  withAsModelFlag,
  withFilterFlags,
  withFormatFlags,
  withInputFlags,
  withPaths,
  withPersonFlag,
  withRowFlags,
} from '../flags.js';
import { conclude, foundNothing, loadLedger, sessionKey, textFiles } from '../load.js';
import { CLOUD_HINT } from '../no-data.js';
import { printProblem, write, writeJson, writeLines } from '../output.js';

export type ReportFlags = InputFlags & FilterFlags & FormatFlags & { session?: string };

const REPORTS: [name: string, by: By, summary: string][] = [
  ['daily', 'day', 'usage by day (the default command)'],
  ['weekly', 'week', 'usage by week, from Monday'],
  ['monthly', 'month', 'usage by month'],
  ['cycles', 'cycle', 'usage by billing cycle, from cycleStartDay'],
  ['sessions', 'session', 'usage by session, costliest first'],
  ['projects', 'project', 'usage by working directory'],
  ['repos', 'repo', 'usage by repository, with its worktrees and clones'],
  ['branches', 'branch', 'usage by the branch that was checked out'],
  ['groups', 'group', "usage by the config's groups, such as clients"],
  ['models', 'model', 'usage by model'],
  ['people', 'person', 'usage by the name given at export'],
  ['tools', 'tool', "usage by tool, each call's split among its tools"],
  ['calls', 'call', 'every model call, in time order'],
];

const EXAMPLES: Partial<Record<By, string[]>> = {
  repo: ['--since 30d --split-by branch', './team --period month'],
  branch: ['--repo . --since 30d', '--repo . --branch login --format markdown | gh pr comment -F -'],
  group: ['./team --period cycle --format csv', '--group Acme --split-by repo'],
};

export function addReportCommands(program: Command): void {
  for (const [name, by, summary] of REPORTS) {
    const examples = EXAMPLES[by] ?? [
      '--since 7d --project .',
      '--sort tokens --limit 5 --split-by model',
      '~/Downloads/cli --format csv',
    ];
    const command = withPersonFlag(withFilterFlags(withFormatFlags(withPaths(program.command(name)), REPORT_FORMATS)));
    if (by === 'session') command.option('--search <text>', "text in a session's title, id or prompts, in any case");
    withAsModelFlag(withInputFlags(withRowFlags(command)))
      .description(summary)
      .helpGroup('Reports:')
      .addHelpText('after', `\nExamples:${examples.map((flags) => `\n  devin-ledger ${name} ${flags}`).join('')}`)
      .action((paths, flags) => printReport(by, paths, flags));
  }
}

export async function printReport(
  by: By,
  paths: string[],
  flags: Omit<ReportFlags, 'format'> & RowFlags & { format: ReportFormat; search?: string },
): Promise<void> {
  const loaded = await loadLedger(paths, flags, { checked: { by }, measures: flags.format === 'html' });
  const { search } = flags;
  const asked = {
    ...reportOptions(flags),
    by,
    search,
    session: sessionKey(loaded, flags),
    flattenParts: flags.format === 'csv',
  };
  const matches = search ? loaded.ledger.searchPrompts({ ...asked, search, files: await textFiles(flags) }) : undefined;
  for (const diagnostic of matches?.diagnostics ?? []) loaded.ledger.note(diagnostic);
  const options = { ...asked, promptMatches: matches?.sessions };
  if (flags.format === 'html') return (await import('../statement.js')).printStatement(loaded, flags, options);
  if (flags.format === 'csv' || flags.format === 'jsonl') {
    const { pricing, diagnostics } = await streamLines(loaded.ledger, flags.format, options);
    // CSV and JSON lines have no place for the what-if note, so it goes to stderr.
    for (const note of whatIfNotes(pricing)) printProblem('info', note);
    return conclude(loaded, flags, diagnostics);
  }
  const report = loaded.ledger.report(options);
  if (flags.format === 'json') {
    await writeJson(report);
  } else if (!foundNothing(loaded)) {
    const { renderReport } = await import('../views/report.js');
    await writeLines(renderReport(report, flags.format, { splitBy: flags.splitBy, matches }));
  }
  conclude(loaded, flags, report.diagnostics);
  // Devin creates its database when it first starts, so treat an empty database like a missing one.
  const isEmpty = report.totals.calls === 0 && report.audit.hiddenCalls === 0 && report.diagnostics.length === 0;
  if (
    isEmpty &&
    !foundNothing(loaded) &&
    !flags.since &&
    !flags.until &&
    !flags.period &&
    flags.source !== 'transcripts'
  ) {
    printProblem('info', `Devin's files have no calls. ${CLOUD_HINT}`);
  }
}

async function streamLines(ledger: Ledger, format: LineFormat, options: ReportOptions): Promise<Report> {
  const lines = ledger.lines(format, options);
  for (let next = lines.next(); ; next = lines.next()) {
    if (next.done) return next.value;
    if (!(await write(next.value))) return ledger.report({ ...options, by: 'month', sort: undefined });
  }
}
