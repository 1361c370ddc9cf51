// Says which filters came along from another view, and which do not apply to this one.

import { useRef } from 'preact/hooks';
import { NO_FILTERS, type Route } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Link } from '../ui/link.js';
import { Notice } from '../ui/notice.js';

/** The name of the view in which the filters were set, if that is not the one on show. */
export function useCarriedFrom(route: Route): string | undefined {
  const view = route.view === 'compare' ? 'Compare' : 'Overview';
  const filters = JSON.stringify([...Object.keys(NO_FILTERS), 'hidden'].map((key) => route[key as keyof Route]));
  const set = useRef({ filters, view });
  if (set.current.filters !== filters) set.current = { filters, view };
  return set.current.view === view ? undefined : set.current.view;
}

export function FilterNotes({ scope, carriedFrom }: { scope: Scope; carriedFrom: string | undefined }) {
  const { applied, dropped } = filtersOf(scope);
  const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
  const isCarried = carriedFrom !== undefined && applied.length > 0;
  if (!isCarried && dropped.length === 0) return null;
  return (
    <Notice severity="info">
      {isCarried && `Still applied from ${carriedFrom}: ${list(applied)}. `}
      {dropped.length > 0 && `Not applied in this view: ${list(dropped)}. `}
      <Link to={{ ...NO_FILTERS, hidden: undefined }}>Remove the filters</Link>
    </Notice>
  );
}

function filtersOf({ route, contents }: Scope): { applied: string[]; dropped: string[] } {
  const { since, until, project, model, person, search, hidden } = route;
  const isCompare = route.view === 'compare';
  const days = since && until ? `${since} to ${until}` : since ? `from ${since}` : until && `up to ${until}`;
  const filters: [text: string | undefined, isApplied: boolean][] = [
    // A comparison needs a first day.
    [days && `the days ${days}`, !isCompare || since !== undefined],
    [project && `the project ${contents.projects.find(({ key }) => key === project)?.label ?? project}`, true],
    [model && `the model ${model}`, true],
    [person && `the person ${person}`, true],
    [search && `the search for “${search}”`, !isCompare],
    [hidden && 'counting hidden sessions', true],
  ];
  const texts = (wanted: boolean) => filters.flatMap(([text, isApplied]) => (text && isApplied === wanted ? text : []));
  return { applied: texts(true), dropped: texts(false) };
}
