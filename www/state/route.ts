// The view's state is kept in the URL's fragment, which a browser sends to no server.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ALL_DIMENSIONS } from './dimensions.js';

const KEYS = [
  'demo',
  'view',
  ...ALL_DIMENSIONS,
  ...['since', 'until', 'search', 'prompts', 'hidden'],
  'asModel',
  ...['by', 'stack', 'measure', 'table'],
  ...['period', 'previousSince', 'previousUntil', 'toDate'],
  ...['cause', 'subject'],
  ...['session', 'turn', 'step', 'tool', 'zoom', 'context'],
] as const;

export type Route = { [Key in (typeof KEYS)[number]]?: string | undefined };

export const NO_PREVIOUS: Route = { previousSince: undefined, previousUntil: undefined };
export const NO_DAYS: Route = { ...NO_PREVIOUS, since: undefined, until: undefined };
export const NO_FILTERS: Route = {
  ...NO_DAYS,
  ...Object.fromEntries(ALL_DIMENSIONS.map((dimension) => [dimension, undefined])),
  search: undefined,
};
export const NO_CAUSE: Route = { cause: undefined, subject: undefined };
export const NO_STEP: Route = { turn: undefined, step: undefined, tool: undefined };
export const NO_SESSION: Route = { ...NO_STEP, session: undefined, zoom: undefined };
export const NO_ROUTE: Route = Object.fromEntries(KEYS.map((key) => [key, undefined]));

/** Browsers limit how often the URL may change, and a held key would pass that limit. */
const REPLACE_DELAY_MS = 100;

export interface Navigation {
  /** What was asked for. It is empty for Back and Forward. */
  changes: Route;
  run?: string | undefined;
}

const listeners = new Set<(navigation: Navigation) => void>();
let route = routeOf(location.hash);
let currentRun: string | undefined;
let replacing: ReturnType<typeof setTimeout> | undefined;

addEventListener('popstate', () => show(location.hash, { changes: {} }));

export function currentRoute(): Route {
  return route;
}

export function hasFilters(route: Route): boolean {
  return Object.keys(NO_FILTERS).some((key) => key in route);
}

/** The address of the present route with some changes. An empty value removes its key. */
export function hrefTo(changes: Route): string {
  const changed = { ...route, ...changes };
  return `#${new URLSearchParams(KEYS.flatMap((key) => (changed[key] ? [[key, changed[key]]] : [])))}`;
}

/**
 * Makes an entry in the history, so that Back undoes the changes. `run` names changes that come in a row, such as
 * those of typing, which share one entry.
 */
export function navigate(changes: Route, run?: string): void {
  const [from, to] = [hrefTo({}), hrefTo(changes)];
  if (to === from) {
    // A link to where the page already is must still bring its target into view.
    for (const listener of listeners) listener({ changes, run });
    return;
  }
  const goesOn = run !== undefined && run === currentRun;
  show(to, { changes, run });
  if (goesOn) {
    replacing = setTimeout(() => history.replaceState(null, '', to), REPLACE_DELAY_MS);
  } else {
    history.replaceState(null, '', from);
    history.pushState(null, '', to);
  }
}

/** Goes to the overview, with nothing set. */
export function navigateAfresh(): void {
  navigate(NO_ROUTE);
  scrollTo(0, 0);
}

/** Changes the address, with no entry in the history. */
export function redirect(changes: Route): void {
  history.replaceState(null, '', hrefTo(changes));
  show(location.hash, { changes });
}

export function useOnNavigate(listener: (navigation: Navigation) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const own = (navigation: Navigation) => latest.current(navigation);
    listeners.add(own);
    return () => void listeners.delete(own);
  }, []);
}

export function useRoute(): Route {
  const [shown, setShown] = useState(route);
  useOnNavigate(() => setShown(route));
  return shown;
}

function show(hash: string, navigation: Navigation): void {
  clearTimeout(replacing);
  [route, currentRun] = [routeOf(hash), navigation.run];
  for (const listener of listeners) listener(navigation);
}

function routeOf(hash: string): Route {
  return Object.fromEntries([...new URLSearchParams(hash.slice(1))].filter(([, value]) => value));
}

/** The name of the view that is on show, or that an open session was reached from. */
export function viewName({ view }: Route): string {
  return view === 'compare' ? 'Compare' : view === 'causes' ? 'Causes' : 'Overview';
}

/** Validates a value from the URL. */
export function oneOf<Value extends string>(values: readonly Value[], text: string | undefined): Value | undefined {
  return values.find((value) => value === text);
}
