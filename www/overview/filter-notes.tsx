// Says which filters came along from another view, and which do not apply to this one.

import { useRef } from 'preact/hooks';
import { ALL_DIMENSIONS, labelOf } from '../state/dimensions.js';
import { NO_FILTERS, type Route, viewName } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Link } from '../ui/link.js';
import { Notice } from '../ui/notice.js';

type Filter = [text: string | undefined, isApplied: boolean];

/** The name of the view in which the filters were set, if that is not the one on show. */
export function useCarriedFrom(route: Route): string | undefined {
  const view = viewName(route);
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
  const { since, until, search, hidden } = route;
  const isCompare = route.view === 'compare';
  const days = since && until ? `${since} to ${until}` : since ? `from ${since}` : until && `up to ${until}`;
  const filters: Filter[] = [
    // A comparison needs a first day.
    [days && `the days ${days}`, !isCompare || since !== undefined],
    ...ALL_DIMENSIONS.map((dimension): Filter => {
      const key = route[dimension];
      return [key && `the ${dimension} ${labelOf(contents, dimension, key)}`, true];
    }),
    [search && `the search for “${search}”`, !isCompare],
    [hidden && 'counting hidden sessions', true],
  ];
  const texts = (wanted: boolean) => filters.flatMap(([text, isApplied]) => (text && isApplied === wanted ? text : []));
  return { applied: texts(true), dropped: texts(false) };
}
