import { NO_FILTERS, navigate, type Route } from '../state/route.js';
import { hasPeople, type Scope } from '../state/scope.js';
import { SegmentedControl } from '../ui/choices.js';
import { DAY_MS, dayOf, today } from '../ui/dates.js';
import { SearchField } from '../ui/search-field.js';
import type { Choice } from '../workers/ledger.worker.js';

const RECENT_DAYS = [7, 30, 90];

export function hasFilters(route: Route): boolean {
  return Object.keys(NO_FILTERS).some((key) => key in route);
}

export function DateFilter({ scope: { route, timezone } }: { scope: Scope }) {
  const midnight = Date.parse(today(timezone));
  const recent = RECENT_DAYS.map((days) => [dayOf(midnight - (days - 1) * DAY_MS), `${days}d`] as const);
  return (
    <>
      <SegmentedControl
        label="Recent days"
        options={[['', 'All'], ...recent]}
        value={route.until ? undefined : (route.since ?? '')}
        onChange={(since) => navigate({ since, until: undefined })}
      />
      <DayRange label="" since={route.since} until={route.until} onChange={(days) => navigate(days, 'replace')} />
    </>
  );
}

export interface Days {
  since?: string | undefined;
  until?: string | undefined;
}

export function DayRange({ label, onChange, ...days }: Days & { label: string; onChange(days: Days): void }) {
  const end = (key: keyof Days, name: string) => (
    <input
      type="date"
      class={days[key] ? undefined : 'unset'}
      aria-label={`${name}${label}`}
      min="1970-01-01"
      max="9999-12-31"
      value={days[key] ?? ''}
      // While a year is being typed, it is 0002, then 0020.
      onChange={({ currentTarget: input }) => input.validity.valid && onChange({ ...days, [key]: input.value })}
    />
  );
  return (
    <div class="field days">
      {end('since', 'First day')}
      <span aria-hidden="true">–</span>
      {end('until', 'Last day')}
    </div>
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

export function SearchFilter({ scope: { route } }: { scope: Scope }) {
  const search = (text: string) => navigate({ search: text }, route.search ? 'replace' : 'push');
  return <SearchField label="Search titles" value={route.search ?? ''} onChange={search} />;
}
