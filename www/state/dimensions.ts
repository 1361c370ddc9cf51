// What usage can be filtered, stacked, listed and compared by. Each key is the core's name for the grouping and its filter.

/** `list` names its rows in `Contents` and in a comparison. */
export const DIMENSIONS = {
  group: { list: 'groups', one: 'Group', several: 'Groups', all: 'All groups' },
  person: { list: 'people', one: 'Person', several: 'People', all: 'Everyone' },
  repo: { list: 'repos', one: 'Repo', several: 'Repos', all: 'All repos' },
  branch: { list: 'branches', one: 'Branch', several: 'Branches', all: 'All branches' },
  project: { list: 'projects', one: 'Project', several: 'Projects', all: 'All projects' },
  model: { list: 'models', one: 'Model', several: 'Models', all: 'All models' },
} as const;

export type Dimension = keyof typeof DIMENSIONS;
export const ALL_DIMENSIONS = Object.keys(DIMENSIONS) as Dimension[];

/** The core's name for the owner of data that did not come from a team export. */
export const LOCAL_PERSON = '(local)';

export interface Choice {
  key: string;
  label: string;
  /** For a branch: the key of its repository. */
  repo?: string;
}

/** The values of each dimension, with the most tokens first. */
export type Choices = Record<(typeof DIMENSIONS)[Dimension]['list'], Choice[]> & {
  /** Those that the data says something about. */
  dimensions: Dimension[];
};

export function choicesOf(choices: Choices, dimension: Dimension): Choice[] {
  return choices[DIMENSIONS[dimension].list];
}

export function labelOf(choices: Choices, dimension: Dimension, key: string): string {
  return choicesOf(choices, dimension).find((choice) => choice.key === key)?.label ?? key;
}

/** Gives the core's rows the same labels as the filter choices. */
export function withLabels<Row extends Choice>(choices: Choices, dimension: Dimension, rows: Row[]): Row[] {
  const labels = new Map(choicesOf(choices, dimension).map(({ key, label }) => [key, label]));
  return rows.map((row) => ({ ...row, label: labels.get(row.key) ?? row.label }));
}
