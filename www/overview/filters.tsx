import { NO_DAYS, NO_FILTERS, navigate, type Route } from '../state/route.js';
import { hasPeople, type Scope } from '../state/scope.js';
import { SegmentedControl } from '../ui/choices.js';
import { DAY_MS, dayOf, today } from '../ui/dates.js';
import { DayRange } from '../ui/day-range.js';
import { Link } from '../ui/link.js';
import { SearchField } from '../ui/search-field.js';
import { WhatIfChoice } from '../ui/what-if.js';
import type { Choice } from '../workers/ledger.worker.js';
import { Download } from './download.js';
import { PromptSearchNote } from './prompt-search.js';

const RECENT_DAYS = [7, 30, 90];

export function hasFilters(route: Route): boolean {
  return Object.keys(NO_FILTERS).some((key) => key in route);
}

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

export function NameFilters({ scope }: { scope: Scope }) {
  const { contents, route } = scope;
  const select = (key: 'project' | 'model' | 'person', label: string, all: string, choices: Choice[]) => {
    const value = route[key] ?? '';
    const isKnown = value === '' || choices.some((choice) => choice.key === value);
    const sorted = choices.toSorted((one, other) => one.label.localeCompare(other.label));
    return (
      <select
        class={value ? 'field set' : 'field'}
        aria-label={label}
        title={value}
        value={value}
        onChange={(event) => navigate({ [key]: event.currentTarget.value })}
      >
        {[{ key: '', label: all }, ...(isKnown ? [] : [{ key: value, label: value }]), ...sorted].map((choice) => (
          <option key={choice.key} value={choice.key}>
            {choice.label}
          </option>
        ))}
      </select>
    );
  };
  return (
    <>
      {select('project', 'Project', 'All projects', contents.projects)}
      {select('model', 'Model', 'All models', contents.models)}
      {(hasPeople(scope) || route.person) && select('person', 'Person', 'Everyone', contents.people)}
    </>
  );
}

function SearchFilter({ scope: { route } }: { scope: Scope }) {
  const search = (text: string, run: string) => navigate({ search: text }, run);
  return <SearchField label="Search titles" value={route.search ?? ''} onChange={search} />;
}
