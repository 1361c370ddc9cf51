import type { Diagnostic, ReportOptions } from '../../js/generated/types.js';
import type { Contents } from '../workers/ledger.worker.js';
import { ALL_DIMENSIONS, type Dimension } from './dimensions.js';
import type { Route } from './route.js';

/** The loaded data and the filters, which every view gets. */
export interface Scope {
  contents: Contents;
  route: Route;
  timezone: string;
  /** The filters and the rate, as the core takes them. */
  options: Pick<
    ReportOptions,
    'since' | 'until' | Dimension | 'search' | 'promptMatches' | 'includeHidden' | 'acuUsdRate' | 'asModel' | 'timezone'
  >;
  prompts?: PromptSearch;
}

/** How far the search of prompts has got. */
export interface PromptSearch {
  /** The words that matched, by session. */
  excerpts: Map<string, string | undefined>;
  /** How many of the `sessions` that pass the other filters have been read. */
  read: number;
  sessions: number;
  diagnostics: Diagnostic[];
  problem: string | undefined;
}

export const BROWSER_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function scopeOf(contents: Contents, route: Route, acuUsdRate?: number, timezone?: string): Scope {
  const { since, until, search, hidden, asModel } = route;
  const options = {
    since,
    until,
    ...Object.fromEntries(ALL_DIMENSIONS.map((dimension) => [dimension, route[dimension]])),
    search,
    includeHidden: !!hidden,
    acuUsdRate,
    asModel,
    timezone,
  };
  return { contents, route, options, timezone: timezone ?? BROWSER_ZONE };
}
