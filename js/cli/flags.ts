// The flags that commands share.

import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReportOptions, UsageSource } from '../generated/types.js';
import { plainSystemZone } from './zone.js';

const FORMATS = ['table', 'json', 'jsonl', 'csv', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

/** What to read, and how to count and price it. */
export interface InputFlags {
  timezone?: string;
  rate?: number;
  source?: UsageSource;
  includeHidden?: boolean;
  strict?: boolean;
  cache: boolean;
  demo?: boolean;
}

export interface FilterFlags {
  since?: string;
  until?: string;
  project?: string;
  model?: string;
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
    .option('--since <date>', 'the first day, as YYYY-MM-DD or YYYYMMDD')
    .option('--until <date>', 'the last day, which is included')
    .option('--project <name>', "one project, by its path, its label or its folder's name")
    .option('--model <id>', 'one model, by its exact id');
}

export function withInputFlags(command: Command): Command {
  return command
    .hook('preAction', () => {
      command.opts().timezone ??= plainSystemZone();
    })
    .option('--timezone <zone>', "an IANA name, such as Europe/Berlin (default: the system's)")
    .option('--rate <dollars>', 'dollars per ACU (default: the configured rate)', parseNumber)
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
  const { timezone, since, until, project, model, source, includeHidden, rate } = flags;
  return { timezone, since, until, project, model, source, includeHidden, acuUsdRate: rate };
}
