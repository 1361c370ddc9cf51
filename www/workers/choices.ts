// What a ledger can be filtered by, and which of those are worth showing.

import type { By, Row } from '../../js/generated/types.js';
import type { Ledger, RowBy } from '../../js/ledger.js';
import { ALL_DIMENSIONS, type Choices, type Dimension, LOCAL_PERSON } from '../state/dimensions.js';

export function choicesIn(ledger: Ledger): Choices {
  const rowsBy = <B extends By>(by: B) =>
    ledger.report({ by, includeHidden: true }).rows.toSorted((one, other) => other.totalTokens - one.totalTokens);
  const listBy = (by: Dimension) => rowsBy(by).map(({ key, label }: Row) => ({ key, label }));
  const [people, projects, repos, branches] = [listBy('person'), listBy('project'), listBy('repo'), rowsBy('branch')];
  const projectKeys = new Set(projects.map(({ key }) => key));
  const isTelling: Record<Dimension, boolean> = {
    group: ledger.settings().groups.length > 0,
    person: people.some(({ key }) => key !== LOCAL_PERSON),
    // A folder whose repository is unknown stands for it, so the repositories may only repeat the projects.
    repo: repos.length !== projects.length || repos.some(({ key }) => !projectKeys.has(key)),
    branch: branches.some(({ branch }) => branch !== null),
    project: true,
    model: true,
  };
  return {
    dimensions: ALL_DIMENSIONS.filter((dimension) => isTelling[dimension]),
    groups: isTelling.group ? listBy('group') : [],
    people,
    repos,
    branches: branches.map((row) => ({ key: row.key, label: branchLabel(row), repo: row.repo })),
    projects,
    models: listBy('model'),
  };
}

/** The name comes first, since a narrow screen cuts the end off. */
function branchLabel({ branch, repo }: RowBy<'branch'>): string {
  return `${branch ?? '(unknown)'} · ${repo}`;
}
