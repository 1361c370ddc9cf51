// The view's state is kept in the URL's fragment, which a browser sends to no server.

import { useLayoutEffect, useState } from 'preact/hooks';

const KEYS = [
  'demo',
  'view',
  ...['since', 'until', 'project', 'model', 'person', 'search', 'hidden'],
  ...['by', 'stack', 'measure'],
  ...['period', 'previousSince', 'previousUntil', 'toDate'],
  ...['session', 'turn', 'step', 'tool', 'zoom'],
] as const;

export type Route = { [Key in (typeof KEYS)[number]]?: string | undefined };

export const NO_FILTERS: Route = {
  since: undefined,
  until: undefined,
  project: undefined,
  model: undefined,
  person: undefined,
  search: undefined,
  previousSince: undefined,
  previousUntil: undefined,
};
export const NO_STEP: Route = { turn: undefined, step: undefined, tool: undefined };
export const NO_SESSION: Route = { ...NO_STEP, session: undefined, zoom: undefined };

/** Browsers limit how often the URL may change, and a held key would pass that limit. */
const REPLACE_DELAY_MS = 100;

const listeners = new Set<(route: Route) => void>();
let route = routeOf(location.hash);
let replacing: ReturnType<typeof setTimeout> | undefined;

addEventListener('popstate', () => show(location.hash));

export function currentRoute(): Route {
  return route;
}

/** The address of the present route with some changes. An empty value removes its key. */
export function hrefTo(changes: Route): string {
  const changed = { ...route, ...changes };
  return `#${new URLSearchParams(KEYS.flatMap((key) => (changed[key] ? [[key, changed[key]]] : [])))}`;
}

/** `replace` is for changes that come in runs, such as typing, which Back should not go through one by one. */
export function navigate(changes: Route, how: 'push' | 'replace' = 'push'): void {
  const [from, to] = [hrefTo({}), hrefTo(changes)];
  if (to === from) return;
  show(to);
  if (how === 'replace') {
    replacing = setTimeout(() => history.replaceState(null, '', to), REPLACE_DELAY_MS);
  } else {
    history.replaceState(null, '', from);
    history.pushState(null, '', to);
  }
}

export function useRoute(): Route {
  const [shown, setShown] = useState(route);
  useLayoutEffect(() => {
    listeners.add(setShown);
    return () => void listeners.delete(setShown);
  }, []);
  return shown;
}

function show(hash: string): void {
  clearTimeout(replacing);
  route = routeOf(hash);
  for (const listener of listeners) listener(route);
}

function routeOf(hash: string): Route {
  return Object.fromEntries([...new URLSearchParams(hash.slice(1))].filter(([, value]) => value));
}

/** Validates a value from the URL. */
export function oneOf<Value extends string>(values: readonly Value[], text: string | undefined): Value | undefined {
  return values.find((value) => value === text);
}
