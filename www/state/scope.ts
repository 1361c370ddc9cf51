import type { PromptMatches, ReportOptions } from '../../js/generated/types.js';
import type { Contents } from '../workers/ledger.worker.js';
import type { Route } from './route.js';

/** The loaded data and the filters, which every view gets. */
export interface Scope {
  contents: Contents;
  route: Route;
  timezone: string;
  /** The filters and the rate, as the core takes them. */
  options: Pick<
    ReportOptions,
    | 'since'
    | 'until'
    | 'project'
    | 'model'
    | 'person'
    | 'search'
    | 'promptMatches'
    | 'includeHidden'
    | 'acuUsdRate'
    | 'asModel'
    | 'timezone'
  >;
  /** What the search found in prompts, once it has read them. */
  prompts?: { matches: PromptMatches | undefined; problem: string | undefined };
}

/** The core's name for the owner of data that did not come from a team export. */
export const LOCAL_PERSON = '(local)';
export const BROWSER_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function scopeOf(contents: Contents, route: Route, acuUsdRate?: number, timezone?: string): Scope {
  const { since, until, project, model, person, search, hidden, asModel } = route;
  const options = {
    since,
    until,
    project,
    model,
    person,
    search,
    includeHidden: !!hidden,
    acuUsdRate,
    asModel,
    timezone,
  };
  return { contents, route, options, timezone: timezone ?? BROWSER_ZONE };
}

/** People are worth showing once there is an export. */
export function hasPeople({ contents }: Scope): boolean {
  return contents.people.some(({ key }) => key !== LOCAL_PERSON);
}
