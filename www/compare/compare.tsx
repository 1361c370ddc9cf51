import { formatChange, formatCompact, formatCount, formatUsd, plural } from '../../js/format.js';
import type { CompareOptions, Comparison } from '../../js/generated/types.js';

import { DayRange, type Days, hasFilters, NameFilters } from '../overview/filters.js';
import { useAnswer } from '../state/ledger.js';
import { NO_FILTERS, navigate, oneOf } from '../state/route.js';
import { hasPeople, type Scope } from '../state/scope.js';
import { Checkbox, SegmentedControl } from '../ui/choices.js';
import { formatDays } from '../ui/dates.js';
import { Link } from '../ui/link.js';
import { describeWithUnit, percent } from '../ui/measure.js';
import { Diagnostics, NoAnswer, PriceNotes } from '../ui/notice.js';
import { useTitle } from '../ui/title.js';
import { Figure } from '../ui/totals.js';
import { Changes } from './changes.js';
import { formatMeasured, formatMeasuredChange } from './figures.js';

const PERIODS = { day: 'Day', week: 'Week', month: 'Month', cycle: 'Billing cycle' };
const NO_RANGES = { since: undefined, until: undefined, previousSince: undefined, previousUntil: undefined };
const SHOWN_DIAGNOSTICS = 3;

export function Compare({ scope }: { scope: Scope }) {
  const { contents, route } = scope;
  const options = optionsOf(scope);
  const { answer, problem, isStale } = useAnswer([contents.revision, options], (ledger) => ledger.compare(options));
  useTitle(route.session ? undefined : 'Compare');
  const periods = Object.entries(PERIODS).filter(([period]) => period !== 'cycle' || contents.settings.cycleStartDay);
  const current = answer?.current ?? route;
  const previous = answer?.previous ?? { since: route.previousSince, until: route.previousUntil };
  const setRanges = (now: Days, before: Days) =>
    navigate(
      { since: now.since, until: now.until, previousSince: before.since, previousUntil: before.until },
      'replace',
    );
  return (
    <>
      <h1 class="visually-hidden">Compare two periods</h1>
      <search class="filters" aria-label="Periods and filters">
        <SegmentedControl
          label="Period"
          options={periods}
          value={options.period ?? answer?.period}
          onChange={(period) => navigate({ ...NO_RANGES, period })}
        />
        <DayRange label="" since={current.since} until={current.until} onChange={(days) => setRanges(days, previous)} />
        <span class="muted">against</span>
        <DayRange
          label=" before"
          since={previous.since}
          until={previous.until}
          onChange={(days) => setRanges(current, days)}
        />
        <NameFilters scope={scope} />
        {hasFilters(route) && <Link to={NO_FILTERS}>Clear</Link>}
      </search>
      {!answer && <NoAnswer problem={problem} doing="Comparing…" />}
      {answer && (
        <div class="view" aria-busy={isStale}>
          <Headline comparison={answer} />
          {(route.toDate || answer.current.daysElapsed < answer.current.days) && (
            <div class="row footnote">
              <span>
                The calls reach day {answer.current.daysElapsed} of {answer.current.days}.
              </span>
              <Checkbox
                label="Compare with as many days of the period before"
                isChecked={!!route.toDate}
                onChange={(isChecked) => navigate({ toDate: isChecked ? '1' : undefined })}
              />
            </div>
          )}
          <div class="cards">
            {hasPeople(scope) && <Changes comparison={answer} of="people" />}
            <Changes comparison={answer} of="projects" />
            <Changes comparison={answer} of="models" />
            <Changes comparison={answer} of="sessions" />
          </div>
          <Diagnostics
            diagnostics={answer.diagnostics.filter(({ severity }) => severity !== 'info')}
            limit={SHOWN_DIAGNOSTICS}
          />
          <PriceNotes pricing={answer.pricing} />
        </div>
      )}
    </>
  );
}

function optionsOf({ route, options }: Scope): CompareOptions {
  const { search: _, since, until, ...common } = options;
  const { previousSince, previousUntil, toDate } = route;
  const period = oneOf(['day', 'week', 'month', 'cycle'], route.period);
  const ranges = since ? { since, until, previousSince, previousUntil } : { period };
  return { ...common, ...ranges, toDate: !!toDate };
}

function Headline({ comparison }: { comparison: Comparison }) {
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
  const growth = measured.previous > 0 && formatChange(measured.change / measured.previous, percent);
  return (
    <dl class="card totals" aria-label="Totals">
      {period('Before', previous, measured.previous)}
      {period('Now', current, measured.current)}
      <Figure
        title={growth ? `Change: ${growth}` : 'Change'}
        value={formatMeasuredChange(measured.change, measure, previous.usage, current.usage)}
      >
        {formatChange(change.calls, formatCount)} calls, {formatChange(change.totalTokens, formatCompact)} tokens
        {rateEffectUsd !== null && `, ${formatChange(rateEffectUsd, formatUsd)} from the rate`}
      </Figure>
    </dl>
  );
}
