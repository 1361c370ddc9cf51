// Builds the arguments with which the scheduler repeats the user's command.

import { resolve } from 'node:path';
import type { Command } from 'commander';

/** Flags left out of the scheduled command. It gets the resolved output path, and nobody reads its stdout. */
const NOT_REPEATED = ['schedule', 'dryRun', 'output', 'format', 'json'];

/** A job starts in another folder, so its paths are absolute. */
export function repeatedArguments(command: Command, paths: string[], target: string): string[] {
  const flags = command.options.flatMap((option) => {
    const name = option.attributeName();
    if (command.getOptionValueSource(name) !== 'cli' || NOT_REPEATED.includes(name)) return [];
    const values = [command.getOptionValue(name)].flat();
    return option.required ? values.flatMap((value) => [`${option.long}`, String(value)]) : [`${option.long}`];
  });
  return [command.name(), ...paths.map((path) => resolve(path)), ...flags, '--output', target];
}
