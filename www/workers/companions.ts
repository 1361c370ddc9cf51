// Finds the database of a `-wal` or `-journal` file that was added by itself. Only its name tells which that may be.

import { companionOf } from '../../js/layout.js';
import type { Source } from './inputs.js';
import type { PickedInput } from './read-picked.js';

/** A companion's source and a database's input, by their paths. */
export interface Join {
  companion: string;
  database: string;
}

/** The databases that have the right name, and lack such a file. */
export function matchesOf(source: Source, sources: readonly Source[]): PickedInput[] {
  const role = companionOf(source.name)?.role;
  return sameNamedDatabases(source, sources).filter(({ picked }) => role && role !== 'shm' && !picked[role]);
}

/** The unambiguous joins: exactly one database and one companion file have the name. */
export function certainJoins(sources: readonly Source[]): Join[] {
  const waiting = sources.filter(({ companion }) => companion);
  return waiting.flatMap((source) => {
    const [database] = matchesOf(source, sources);
    const isCertain =
      sameNamedDatabases(source, sources).length === 1 &&
      waiting.filter(({ name }) => name === source.name).length === 1;
    return database && isCertain ? [{ companion: source.path, database: database.path }] : [];
  });
}

/** The database with its companion, to be read again. */
export function joined({ companion, database }: Join, sources: readonly Source[]): PickedInput {
  const source = sources.find(({ path }) => path === companion);
  const input = source && matchesOf(source, sources).find(({ path }) => path === database);
  if (!input) throw new Error(`${companion} can no longer be added to ${database}.`);
  const { path, origin, picked } = input;
  const role = String(companionOf(source.name)?.role);
  return { path, origin, isDatabase: true, picked: { ...picked, [role]: source.companion?.file } };
}

function sameNamedDatabases({ name, companion }: Source, sources: readonly Source[]): PickedInput[] {
  if (!companion) return [];
  return sources
    .flatMap(({ inputs }) => inputs)
    .flatMap(({ picked, ...input }) => (input.isDatabase && picked ? [{ ...input, picked }] : []))
    .filter(({ picked }) => picked.main.name === companionOf(name)?.database);
}
