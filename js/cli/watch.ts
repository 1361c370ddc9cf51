// `devin-ledger watch`: a view in a terminal, and otherwise lines of JSON.

import { inertJson } from '../escape.js';
import type { Diagnostic, Usage } from '../generated/types.js';
import { createLedger } from '../ledger.js';
import { sendAlerts } from '../node/alerts.js';
import { readLedger } from '../node/local-ledger.js';
import { type WatchOptions, watchLedger } from '../node/watch.js';
import type { ReportFlags } from './commands/report.js';
import { countingOptions, reportOptions } from './flags.js';
import { printDiagnostics, printProblem, write } from './output.js';
import { progressBar } from './progress.js';
import { Screen } from './screen.js';
import { renderWatch } from './views/watch.js';

/** More than a tall terminal has room for. */
const LAST_CALLS = 80;

/**
 * Signal handlers are installed after the first read. They could not interrupt it, and it leaves nothing to clean up.
 */
export async function runWatch(
  paths: string[],
  flags: ReportFlags & { status?: boolean },
  stopSignal: () => AbortSignal,
): Promise<void> {
  const [empty, filters, bar] = [await createLedger(), reportOptions(flags), progressBar()];
  // Reject a bad date, zone or rate before the slow read.
  empty.report(filters);
  const ledger = await readLedger({
    paths,
    cache: flags.cache,
    source: flags.source,
    lazy: true,
    onProgress: bar?.update,
  });
  bar?.clear();
  const hasScreen = flags.format === 'table' && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const problems = new Set<string>();
  const warn = (problem: string) => {
    if (!problems.has(problem) && !hasScreen) printProblem('warning', problem);
    problems.add(problem);
  };
  const onChange = () => void sendAlerts(ledger, countingOptions(flags)).then((all) => all.forEach(warn));
  const options = { ...filters, ledger, onChange, signal: stopSignal() };
  await (hasScreen ? draw(options) : writeEvents({ ...options, status: flags.status }));
  // Print the warnings last, since the full-screen view would have overwritten them.
  if (hasScreen) for (const problem of problems) printProblem('warning', problem);
}

async function writeEvents(options: WatchOptions): Promise<void> {
  let said = new Set<string>();
  for await (const event of watchLedger(options)) {
    if (!(await write(`${inertJson(event)}\n`))) return;
    if (event.type !== 'totals') continue;
    const textOf = ({ path, message }: Diagnostic) => `${path} ${message}`;
    const problems = event.diagnostics.filter(({ severity, code }) => severity !== 'info' || code === 'no-match');
    printDiagnostics(problems.filter((problem) => !said.has(textOf(problem))));
    said = new Set(problems.map(textOf));
  }
}

async function draw(options: WatchOptions & Required<Pick<WatchOptions, 'ledger'>>): Promise<void> {
  const { since, until, ledger } = options;
  const hasDays = since !== undefined || until !== undefined;
  // The view shows no totals of all time, so it need not load every call.
  const events = watchLedger({ ...options, since: hasDays ? since : 'today', status: true, lastCalls: LAST_CALLS });
  let [screen, totals]: [Screen?, Usage?] = [];
  try {
    for await (const event of events) {
      if (event.type === 'totals') totals = event.totals;
      if (event.type !== 'status') continue;
      const range = hasDays && totals ? { since, until, totals } : undefined;
      const hasData = ledger?.core.hasInput() === true;
      screen ??= new Screen();
      screen.show((rows) => renderWatch({ status: event.status, range, hasData }, rows));
    }
  } finally {
    screen?.close();
  }
}
