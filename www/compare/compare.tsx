import { type ComponentChildren, Fragment } from 'preact';
import { formatChange, formatShare, formatUsd, plural } from '../../js/format.js';
import type { CompareOptions, Comparison } from '../../js/generated/types.js';
import { NameFilters } from '../overview/filters.js';
import { useAnswer } from '../state/ledger.js';
import { hasFilters, NO_DAYS, NO_FILTERS, NO_PREVIOUS, navigate, oneOf } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Checkbox, SegmentedControl } from '../ui/choices.js';
import { type Days, formatDays, today } from '../ui/dates.js';
import { DayRange } from '../ui/day-range.js';
import { Link } from '../ui/link.js';
import { compactTokens, describeWithUnit } from '../ui/measure.js';
import { Diagnostics, NoAnswer, Notice, PriceNotes } from '../ui/notice.js';
import { useTitle } from '../ui/title.js';
import { Figure } from '../ui/totals.js';
import { WhatIfChoice, WhatIfNote } from '../ui/what-if.js';
import { Changes } from './changes.js';
import { formatMeasured, formatMeasuredChange } from './figures.js';

const PERIODS = { day: 'Day', week: 'Week', month: 'Month', cycle: 'Billing cycle' };
const SHOWN_DIAGNOSTICS = 3;

export function Compare({ scope, notes }: { scope: Scope; notes: ComponentChildren }) {
  const { contents, route } = scope;
  const options = optionsOf(scope);
  const { answer, problem, isStale } = useAnswer([contents.revision, options], (ledger) =>
    ledger.compare(options, contents.dimensions),
  );
  const { comparison, inDollars } = answer ?? {};
  useTitle(route.session ? undefined : 'Compare');
  const periods = Object.entries(PERIODS).filter(([period]) => period !== 'cycle' || contents.settings.cycleStartDay);
  const current: Days = options.since ? options : (comparison?.current ?? {});
  // The previous range is derived from the current one, unless the user has set it.
  const previous: Days = options.previousSince
    ? { since: options.previousSince, until: options.previousUntil }
    : (comparison?.previous ?? {});
  return (
    <>
      <h1 class="visually-hidden">Compare two periods</h1>
      <search class="filters" aria-label="Periods and filters">
        <SegmentedControl
          label="Period"
          options={periods}
          value={options.since ? undefined : (options.period ?? answer?.period)}
          onChange={(period) => navigate({ ...NO_DAYS, period })}
        />
        <DayRange days={current} needsBoth toRoute={(days) => ({ ...days, period: undefined })} />
        <span class="muted">against</span>
        <DayRange
          label=" before"
          days={previous}
          needsBoth
          toRoute={({ since, until }) => ({ previousSince: since, previousUntil: until })}
        />
        {options.previousSince && <Link to={NO_PREVIOUS}>Use the period before</Link>}
        <NameFilters scope={scope} />
        {hasFilters(route) && <Link to={NO_FILTERS}>Clear</Link>}
        <WhatIfChoice scope={scope} />
      </search>
      {notes}
      {!answer && <NoAnswer problem={problem} doing="Comparing…" />}
      {comparison && (
        <div class="view" aria-busy={isStale}>
          <WhatIfNote pricing={comparison.pricing} />
          <Headline comparison={comparison} inDollars={inDollars} />
          {(route.toDate || comparison.current.daysElapsed < comparison.current.days) && (
            <div class="row footnote">
              <span>
                The calls reach day {comparison.current.daysElapsed} of {comparison.current.days}.
              </span>
              <Checkbox
                label="Compare with as many days of the period before"
                isChecked={!!route.toDate}
                onChange={(isChecked) => navigate({ toDate: isChecked ? '1' : undefined })}
              />
            </div>
          )}
          {inDollars && (
            <Notice severity="info">
              ACUs with no rate cannot be ranked against estimated dollars, so each has its own tables. Set your rate to
              see them together.
            </Notice>
          )}
          <div class="cards">
            {[...contents.dimensions, 'session' as const].map((by) => (
              <Fragment key={by}>
                <Changes comparison={comparison} by={by} choices={contents} unit={inDollars && 'in ACUs'} />
                {inDollars && <Changes comparison={inDollars} by={by} choices={contents} unit="in dollars" />}
              </Fragment>
            ))}
          </div>
          <Diagnostics
            diagnostics={comparison.diagnostics.filter(({ severity }) => severity !== 'info')}
            limit={SHOWN_DIAGNOSTICS}
          />
          <PriceNotes pricing={comparison.pricing} />
        </div>
      )}
    </>
  );
}

function optionsOf({ route, options, timezone }: Scope): CompareOptions {
  const { search: _, promptMatches: __, since, until, ...common } = options;
  const { previousSince, previousUntil, toDate } = route;
  const period = oneOf(['day', 'week', 'month', 'cycle'], route.period);
  // With no last day, "7d" ends today, as in the overview, and not at the last call.
  const current = since ? { since, until: until ?? [since, today(timezone)].sort()[1] } : { period };
  return { ...common, ...current, previousSince, previousUntil, toDate: !!toDate };
}

function Headline({ comparison, inDollars }: { comparison: Comparison; inDollars: Comparison | undefined }) {
  const { current, previous, change, measured, measure, rateEffectUsd } = comparison;

  const period = (title: string, { since, until, usage }: Comparison['current'], amount: number) => (
    <Figure title={`${title}: ${formatDays(since, until)}`} value={formatMeasured(amount, measure, usage)}>
      {measure === 'usd' &&
        usage.costUsd !== null &&
        usage.estimatedUsd !== null &&
        `${describeWithUnit(usage, measure)} estimated, `}
      {plural(usage.calls, 'call')} in {plural(usage.sessions, 'session')}
    </Figure>
  );
  const growth = measured.previous > 0 && formatChange(measured.change / measured.previous, formatShare);
  return (
    <dl class="card totals" aria-label="Totals">
      {period('Before', previous, measured.previous)}
      {period('Now', current, measured.current)}
      <Figure
        title={growth ? `Change: ${growth}` : 'Change'}
        value={formatMeasuredChange(measured.change, measure, previous.usage, current.usage)}
      >
        {formatChange(change.calls, (count) => plural(count, 'call'))},{' '}
        {formatChange(change.totalTokens, compactTokens)}
        {rateEffectUsd !== null && `, ${formatChange(rateEffectUsd, formatUsd)} from the rate`}
      </Figure>
      {inDollars && (
        <Figure
          title="Change in dollars"
          value={formatMeasuredChange(inDollars.measured.change, 'usd', previous.usage, current.usage)}
          isEstimate
        >
          Without the ACUs that have no rate
        </Figure>
      )}
    </dl>
  );
}
