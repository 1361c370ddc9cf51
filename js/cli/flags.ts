// The flags that commands share.

import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseDollars } from '../dollars.js';
import type {
  By,
  CountingOptions,
  Period,
  ReportOptions,
  SortKey,
  SortOrder,
  UsageSource,
} from '../generated/types.js';
import { realPathOf } from '../node/files.js';
import { plainSystemZone } from './zone.js';

const FORMATS = ['table', 'json', 'jsonl', 'csv', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];
/** A report can also be a statement. */
export const REPORT_FORMATS = [...FORMATS, 'html'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** What to read, and how to count and price it. */
export interface InputFlags {
  timezone?: string;
  /** As it was typed. */
  rate?: string;
  source?: UsageSource;
  includeHidden?: boolean;
  strict?: boolean;
  cache: boolean;
  demo?: boolean;
  asModel?: string;
}

export interface FilterFlags {
  since?: string;
  until?: string;
  project?: string[];
  model?: string[];
  person?: string[];
  repo?: string[];
  branch?: string[];
  group?: string[];
}

/** Which rows to show, and how. The core refuses a key or a grouping that it does not know. */
export interface RowFlags {
  sort?: { sort: SortKey; order?: SortOrder };
  limit?: number;
  splitBy?: By;
  period?: Period;
}

export interface FormatFlags {
  format: Format;
}

export function withPaths(command: Command): Command {
  return command.argument('[PATH...]', "folders and files to read (default: Devin's own)");
}

export function withFormatFlags(command: Command, formats: readonly ReportFormat[] = FORMATS): Command {
  return command
    .addOption(new Option('--format <format>', 'how to write it').choices(formats).default('table'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }));
}

export function withFilterFlags(command: Command): Command {
  command
    .option('--since <date>', 'the first day: YYYY-MM-DD, today, yesterday, 7d or 2w')
    .option('--until <date>', 'the last day, which is included');
  return withFilterFlagsButDays(command);
}

export function withFilterFlagsButDays(command: Command): Command {
  return command
    .option('--project <name>', 'a project, by its label or path, such as . (repeatable)', addProject)
    .option('--repo <name>', 'a repository, such as acme/api or . (repeatable)', addProject)
    .option('--branch <name>', 'a branch (repeatable)', addValue)
    .option('--group <name>', 'a group of the config (repeatable)', addValue)
    .option('--model <id>', 'a model, by its exact id (repeatable)', addValue);
}

export function withPersonFlag(command: Command): Command {
  return command.option('--person <name>', 'a person, by the name given at export (repeatable)', addValue);
}

export function withRowFlags(command: Command): Command {
  return withPeriodFlag(command)
    .option('--sort <key>', 'cost, tokens, calls, time, name and so on; add :asc or :desc', parseSort)
    .option('--limit <rows>', 'keep the first rows, or the latest of those in time order', wholeNumberFrom(1))
    .option('--split-by <grouping>', 'divide each row by day, project, repo, model and so on', parseGrouping);
}

export function withPeriodFlag(command: Command): Command {
  return command.addOption(periodOption('only the current one, in place of --since and --until'));
}

export function periodOption(description: string): Option {
  return new Option('--period <period>', description)
    .choices(['day', 'week', 'month', 'cycle'])
    .conflicts(['since', 'until']);
}

export function withAsModelFlag(command: Command): Command {
  return command.option('--as-model <id>', "what if: the same tokens at this model's prices");
}

function parseSort(text: string): RowFlags['sort'] {
  const [, sort, order] = text.match(/^(.*?)(?::(asc|desc))?$/s) ?? [];
  return { sort: sort as SortKey, ...(order && { order: order as SortOrder }) };
}

/** Accepts a report's name for its grouping, so `models` means `model`. */
export function parseGrouping(name: string): string {
  const irregular: Record<string, By> = { daily: 'day', weekly: 'week', monthly: 'month', people: 'person' };
  if (Object.hasOwn(irregular, name)) return String(irregular[name]);
  // Any other word goes on as it was typed, so that the error quotes it.
  return name.replace(/^(?:(branch)e|(cycle|session|project|repo|group|model|tool|call|cause|subject))s$/, '$1$2');
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

function addValue(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Resolves a name that starts with `.`, `..` or `~` as a path. Other names may be labels, so they are kept. */
function addProject(name: string, earlier?: string[]): string[] {
  if (!/^(\.\.?|~)([/\\]|$)/.test(name)) return addValue(name, earlier);
  return addValue(withoutLinks(resolve(name.replace(/^~/, homedir))), earlier);
}

/** Resolves symlinks in a path, since Devin records real paths. A label is returned unchanged. */
export function withoutLinks(name: string): string {
  return isAbsolute(name) ? realPathOf(name) : name;
}

export function withInputFlags(command: Command): Command {
  return withCountingFlags(command)
    .option('--strict', 'exit with 1 if there is a warning')
    .option('--demo', 'use made-up data and a made-up rate');
}

/** The input flags that also apply to long-running commands. */
export function withCountingFlags(command: Command): Command {
  return command
    .hook('preAction', () => {
      command.opts().timezone ??= plainSystemZone();
    })
    .option('--timezone <zone>', "an IANA name, such as Europe/Berlin (default: the system's)")
    .option('--rate <dollars>', 'dollars per ACU (default: the configured rate)')
    .addOption(new Option('--source <source>', 'where usage is taken from').choices(['all', 'transcripts']))
    .option('--include-hidden', 'count the sessions that Devin hides too')
    .option('--no-cache', 'read every file afresh, and keep nothing');
}

export function parseNumber(text: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) || !Number.isFinite(Number(text))) {
    throw new InvalidArgumentError('Give a plain number, such as 2.25.');
  }
  return Number(text);
}

export function reportOptions(flags: InputFlags & FilterFlags & RowFlags): ReportOptions {
  const { asModel, sort, limit, splitBy, period } = flags;
  return { ...filterOptions(flags), ...countingOptions(flags), asModel, ...sort, limit, splitBy, period };
}

export function countingOptions({ timezone, source, includeHidden, rate }: InputFlags): CountingOptions {
  return { timezone, source, includeHidden, acuUsdRate: parseDollars('--rate', rate) };
}

/** A flag that was given once stays a single value, since a budget's JSON repeats its options. */
export function filterOptions({ since, until, project, model, person, repo, branch, group }: FilterFlags) {
  return {
    since,
    until,
    ...(project && (project.length > 1 ? { projects: project } : { project: project[0] })),
    ...(model && (model.length > 1 ? { models: model } : { model: model[0] })),
    ...(person && (person.length > 1 ? { people: person } : { person: person[0] })),
    ...(repo && (repo.length > 1 ? { repos: repo } : { repo: repo[0] })),
    ...(branch && (branch.length > 1 ? { branches: branch } : { branch: branch[0] })),
    ...(group && (group.length > 1 ? { groups: group } : { group: group[0] })),
  };
}
