// What a ledger can be filtered by, and which of those are worth showing.

import type { By, Row } from '../../js/generated/types.js';
import type { Ledger } from '../../js/ledger.js';
import { ALL_DIMENSIONS, type Choices, type Dimension, LOCAL_PERSON } from '../state/dimensions.js';

export function choicesIn(ledger: Ledger): Choices {
  const rowsBy = <B extends By>(by: B) =>
    ledger.report({ by, includeHidden: true }).rows.toSorted((one, other) => other.totalTokens - one.totalTokens);
  const listBy = (by: Dimension) => rowsBy(by).map(({ key, label }: Row) => ({ key, label }));
  const [people, projects, repos, branches] = [listBy('person'), listBy('project'), listBy('repo'), rowsBy('branch')];
  const projectKeys = new Set(projects.map(({ key }) => key));
  const isTelling: Record<Dimension, boolean> = {
    group: ledger.settings().groups !== undefined,
    person: people.some(({ key }) => key !== LOCAL_PERSON),
    // An unknown repository falls back to its folder, so hide repositories if they only repeat the projects.
    repo: repos.length !== projects.length || repos.some(({ key }) => !projectKeys.has(key)),
    branch: branches.some(({ branch }) => branch !== null),
    project: true,
    model: true,
  };
  const labelRepo = repoLabeller(repos.map(({ key }) => key));
  return {
    dimensions: ALL_DIMENSIONS.filter((dimension) => isTelling[dimension]),
    groups: isTelling.group ? listBy('group') : [],
    people,
    repos: repos.map(({ key }) => ({ key, label: labelRepo(key) })),
    branches: branches.map(({ key, branch, repo }) => ({
      key,
      label: `${branch ?? '(unknown)'} · ${labelRepo(repo)}`,
      repo,
    })),
    projects,
    models: listBy('model'),
  };
}

/** Shortens a key to its end, such as `acme/api`, unless that is ambiguous. A table would cut off that part. */
function repoLabeller(keys: string[]): (key: string) => string {
  const short = (key: string) => key.match(/[^/\\]+[/\\][^/\\]+$/)?.[0] ?? key;
  const counts = new Map<string, number>();
  for (const name of keys.map(short)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (key) => (counts.get(short(key)) === 1 ? short(key) : key);
}
