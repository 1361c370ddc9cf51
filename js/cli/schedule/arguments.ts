// The arguments by which a scheduler repeats the command that was typed.

import { resolve } from 'node:path';
import type { Command } from 'commander';

/** A job writes to the file's real path, and has nobody to show JSON to. */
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
