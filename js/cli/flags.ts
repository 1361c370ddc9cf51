// The flags that commands share.

import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseDollars } from '../dollars.js';
import type { ReportOptions, UsageSource } from '../generated/types.js';
import { quietly } from '../node/files.js';
import { plainSystemZone } from './zone.js';

const FORMATS = ['table', 'json', 'jsonl', 'csv', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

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
}

export interface FilterFlags {
  since?: string;
  until?: string;
  project?: string[];
  model?: string[];
  person?: string[];
}

export interface FormatFlags {
  format: Format;
}

export function withPaths(command: Command): Command {
  return command.argument('[PATH...]', "folders and files to read (default: Devin's own)");
}

export function withFormatFlags(command: Command, formats: readonly Format[] = FORMATS): Command {
  return command
    .addOption(new Option('--format <format>', 'how to write it').choices(formats).default('table'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }));
}

export function withFilterFlags(command: Command): Command {
  return command
    .option('--since <date>', 'the first day: YYYY-MM-DD, today, yesterday, 7d or 2w')
    .option('--until <date>', 'the last day, which is included')
    .option('--project <name>', 'a project, by its label or path, such as . (repeatable)', addProject)
    .option('--model <id>', 'a model, by its exact id (repeatable)', addValue);
}

export function withPersonFlag(command: Command): Command {
  return command.option('--person <name>', 'a person, by the name given at export (repeatable)', addValue);
}

function addValue(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A name that starts with `.`, `..` or `~` as its first folder is a path from here. Any other may be a label. */
function addProject(name: string, earlier?: string[]): string[] {
  if (!/^(\.\.?|~)([/\\]|$)/.test(name)) return addValue(name, earlier);
  const path = resolve(name.replace(/^~/, homedir));
  // A process knows its working directory with links resolved, so that is what Devin can record.
  return addValue(quietly(() => realpathSync(path)) ?? path, earlier);
}

export function withInputFlags(command: Command): Command {
  return command
    .hook('preAction', () => {
      command.opts().timezone ??= plainSystemZone();
    })
    .option('--timezone <zone>', "an IANA name, such as Europe/Berlin (default: the system's)")
    .option('--rate <dollars>', 'dollars per ACU (default: the configured rate)')
    .addOption(new Option('--source <source>', 'where usage is taken from').choices(['all', 'transcripts']))
    .option('--include-hidden', 'count the sessions that Devin hides too')
    .option('--strict', 'exit with 1 if there is a warning')
    .option('--no-cache', 'read every file afresh, and keep nothing')
    .option('--demo', 'use made-up data and a made-up rate');
}

export function parseNumber(text: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) || !Number.isFinite(Number(text))) {
    throw new InvalidArgumentError('Give a plain number, such as 2.25.');
  }
  return Number(text);
}

export function reportOptions(flags: InputFlags & FilterFlags): ReportOptions {
  const { timezone, source, includeHidden, rate } = flags;
  return { ...filterOptions(flags), timezone, source, includeHidden, acuUsdRate: parseDollars('--rate', rate) };
}

/** A flag that was given once stays a single value, since a budget's JSON repeats its options. */
export function filterOptions({ since, until, project, model, person }: FilterFlags) {
  return {
    since,
    until,
    ...(project && (project.length > 1 ? { projects: project } : { project: project[0] })),
    ...(model && (model.length > 1 ? { models: model } : { model: model[0] })),
    ...(person && (person.length > 1 ? { people: person } : { person: person[0] })),
  };
}
