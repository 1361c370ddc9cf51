// Runs `export`: finds a safe place for the file, and replaces it in one step.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { LedgerError } from '../errors.js';
import { inert } from '../escape.js';
import { formatCount, plural } from '../format.js';
import type { ExportOptions, Omission, TeamExport } from '../generated/types.js';
import { CLI_FOLDER_NAME, DATABASE_NAME } from '../layout.js';
import { createLedger, type Ledger } from '../ledger.js';
import { defaultLocations } from '../node/locations.js';
import { updateFile } from '../node/save.js';
import type { ReportFlags } from './commands/report.js';
import { filterOptions } from './flags.js';
import { conclude, foundNothing, loadLedger } from './load.js';
import { printNote, printProblem, write, writeJson } from './output.js';
import { repeatedArguments } from './schedule/arguments.js';
import { jobFor, printJob, startJob, stopJobs } from './schedule/index.js';

const STDOUT = '-';
const VERSION_1_NOTE =
  'It stays at version 1, which has no repositories, branches, causes or date of export. Add --upgrade once all who read it have this release.';

interface ExportFlags extends ReportFlags {
  as?: string;
  output?: string;
  schedule?: 'daily' | 'off';
  dryRun?: boolean;
  omit?: Omission[];
  upgrade?: boolean;
}

export async function runExport(paths: string[], flags: ExportFlags, command: Command): Promise<void> {
  const { as, output, schedule, dryRun = false, omit, upgrade } = flags;
  if (dryRun && !schedule)
    throw new LedgerError('invalid-option', '--dry-run goes with --schedule. Add that, or drop it.');
  if (schedule === 'off') return stopJobs(output && realTarget(output), dryRun);
  if (as === undefined || output === undefined) {
    const missing = as === undefined ? '--as <name>' : '-o, --output <file>';
    throw new LedgerError('invalid-option', `required option '${missing}' not specified`);
  }
  const options = { ...filterOptions(flags), as, omit, upgrade, timezone: flags.timezone, source: flags.source };
  const target = output === STDOUT ? undefined : targetOf(output);
  // Reject a bad name before the slow read.
  (await createLedger()).export(options);
  if (!schedule) return saveExport(paths, flags, options, target);

  if (!target || flags.demo) {
    throw new LedgerError('invalid-option', '--schedule exports your own calls to a file. Drop --demo, and name one.');
  }
  const job = jobFor(target, repeatedArguments(command, paths, target));
  if (dryRun) return printJob(job);
  // Export once now, so that the user sees any error that the daily job would hit.
  await saveExport(paths, flags, options, target);
  if (process.exitCode) printProblem('info', 'Nothing was scheduled, since the export had problems.');
  else startJob(job);
}

async function saveExport(paths: string[], flags: ExportFlags, options: ExportOptions, target?: string): Promise<void> {
  if (flags.demo && target && existsSync(target)) {
    const reason = 'Made-up calls could never be taken out of it again';
    throw new LedgerError('invalid-option', `${target} was left as it is. ${reason}. With --demo, name a new file.`);
  }
  const loaded = await loadLedger(paths, flags, { measures: !options.omit?.includes('causes') });
  if (foundNothing(loaded)) return conclude(loaded, flags, loaded.ledger.report().diagnostics);

  const [{ text, ...summary }, isSaved] = target
    ? await mergeInto(target, loaded.ledger, options)
    : [loaded.ledger.export(options), false];
  if (!target) await write(text);
  else if (flags.format === 'json') await writeJson({ schema: 'devin-ledger.exported.v1', path: target, ...summary });
  else printNote(inert(`${isSaved ? 'Saved' : 'Nothing is new for'} ${target}: ${describe(summary)}.`));
  if (summary.version === 1 && flags.format !== 'json') printProblem('info', VERSION_1_NOTE);
  conclude(loaded, flags, summary.diagnostics);
}

/** Also says whether the file had to be saved. */
async function mergeInto(path: string, ledger: Ledger, options: ExportOptions): Promise<[TeamExport, boolean]> {
  const empty = await createLedger();
  const asItIs = (earlier: { path: string; content: Buffer }) => empty.export({ as: options.as }, earlier).text;
  let exported!: TeamExport;
  const merge = (content: Buffer | undefined) => {
    const earlier = content && { path, content };
    exported = ledger.export(options, earlier);
    if (!earlier || exported.addedCalls > 0) return exported.text;
    // No new calls. Save if a known call changed, but not if only the formatting differs, such as git's line endings.
    const { text } = exported;
    return earlier.content.equals(Buffer.from(text)) || asItIs(earlier) === text ? undefined : text;
  };
  const isSaved = await updateFile(path, merge, (message) => printProblem('info', message));
  return [exported, isSaved];
}

/** The real path to write to, which is in none of Devin's folders. */
function targetOf(output: string): string {
  const path = resolve(output);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory()) {
    throw new LedgerError('path-not-found', `The folder ${dirname(path)} does not exist. Make it, or name another.`);
  }
  const target = realTarget(path);
  if (statSync(target, { throwIfNoEntry: false })?.isFile() === false) {
    throw new LedgerError('invalid-option', `${target} is not a file. Give the name of the file to write.`);
  }
  const known = defaultLocations().flatMap((place) => (basename(dirname(place)) === 'devin' ? dirname(place) : place));
  const devins = known.map((place) => (existsSync(place) ? realpathSync(place) : place));
  for (let place = target; place !== dirname(place); place = dirname(place)) {
    if (devins.includes(place) || isCliFolder(place)) {
      throw new LedgerError('invalid-option', `${place} is Devin's, and is only ever read. Export to another folder.`);
    }
  }
  return target;
}

/** With links resolved, as far as the path exists. */
function realTarget(output: string): string {
  const path = resolve(output);
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realTarget(dirname(path)), basename(path));
}

/** Requires two of three signs, since one alone could be chance, such as a copy of the database in Downloads. */
function isCliFolder(folder: string): boolean {
  const signs = [DATABASE_NAME, 'transcripts'].map((name) => existsSync(join(folder, name)));
  return [...signs, CLI_FOLDER_NAME.test(basename(folder))].filter(Boolean).length >= 2;
}

function describe({ calls, addedCalls, sessions, hiddenCalls, people }: Omit<TeamExport, 'text'>): string {
  const added = addedCalls === calls ? '' : ` (${formatCount(addedCalls)} new)`;
  const hidden = hiddenCalls > 0 ? `, and ${plural(hiddenCalls, 'hidden call')}` : '';
  return `${plural(calls, 'call')}${added} in ${plural(sessions, 'session')} of ${people.join(', ') || 'nobody'}${hidden}`;
}
