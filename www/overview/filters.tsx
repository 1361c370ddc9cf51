import { ALL_DIMENSIONS, choicesOf, DIMENSIONS, type Dimension } from '../state/dimensions.js';
import { hasFilters, NO_DAYS, NO_FILTERS, navigate, type Route } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { SegmentedControl } from '../ui/choices.js';
import { DAY_MS, dayOf, today } from '../ui/dates.js';
import { DayRange } from '../ui/day-range.js';
import { Link } from '../ui/link.js';
import { SearchField } from '../ui/search-field.js';
import { WhatIfChoice } from '../ui/what-if.js';
import { Download } from './download.js';
import { PromptSearchNote } from './prompt-search.js';

const RECENT_DAYS = [7, 30, 90];

export function Filters({ scope }: { scope: Scope }) {
  return (
    <>
      <search class="filters" aria-label="Filters">
        <DateFilter scope={scope} />
        <NameFilters scope={scope} />
        <SearchFilter scope={scope} />
        {hasFilters(scope.route) && <Link to={NO_FILTERS}>Clear</Link>}
        <WhatIfChoice scope={scope} />
        <Download options={scope.options} />
      </search>
      <PromptSearchNote scope={scope} />
    </>
  );
}

export function NoCalls({ route }: { route: Route }) {
  return (
    <p class="card nothing">{hasFilters(route) ? 'No call passes these filters.' : 'These files record no usage.'}</p>
  );
}

function DateFilter({ scope: { route, timezone } }: { scope: Scope }) {
  const midnight = Date.parse(today(timezone));
  const recent = RECENT_DAYS.map((days) => [dayOf(midnight - (days - 1) * DAY_MS), `${days}d`] as const);
  return (
    <>
      <SegmentedControl
        label="Recent days"
        options={[['', 'All'], ...recent]}
        value={route.until ? undefined : (route.since ?? '')}
        onChange={(since) => navigate({ ...NO_DAYS, since })}
      />
      <DayRange days={route} toRoute={(days) => ({ ...NO_DAYS, ...days })} />
    </>
  );
}

/** A filter that the URL sets is shown even if the data has nothing to choose from, so that it can be removed. */
export function NameFilters({ scope }: { scope: Scope }) {
  const isShown = (dimension: Dimension) => scope.contents.dimensions.includes(dimension) || scope.route[dimension];
  return (
    <>
      {ALL_DIMENSIONS.filter(isShown).map((dimension) => (
        <NameFilter key={dimension} dimension={dimension} scope={scope} />
      ))}
    </>
  );
}

function NameFilter({ dimension, scope: { contents, route } }: { dimension: Dimension; scope: Scope }) {
  const value = route[dimension] ?? '';
  const chosenRepo = contents.repos.find(({ key }) => key === route.repo)?.key;
  const choices = choicesOf(contents, dimension)
    .filter(({ key, repo }) => !repo || !chosenRepo || repo === chosenRepo || key === value)
    .toSorted((one, other) => one.label.localeCompare(other.label));
  const unknown = value === '' || choices.some(({ key }) => key === value) ? [] : [{ key: value, label: value }];
  const choose = (key: string) => {
    // Drop a branch filter from another repository, which would match no calls.
    const branch = contents.branches.find((branch) => branch.key === route.branch);
    const leavesBranch = dimension === 'repo' && key !== '' && branch && branch.repo !== key;
    navigate({ [dimension]: key, ...(leavesBranch && { branch: undefined }) });
  };
  return (
    <select
      class={value ? 'field set' : 'field'}
      aria-label={DIMENSIONS[dimension].one}
      title={value}
      value={value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {[{ key: '', label: DIMENSIONS[dimension].all }, ...unknown, ...choices].map(({ key, label }) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
}

function SearchFilter({ scope: { route } }: { scope: Scope }) {
  const search = (text: string, run: string) => navigate({ search: text }, run);
  return <SearchField label="Search titles" value={route.search ?? ''} onChange={search} />;
}
