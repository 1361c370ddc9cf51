import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatCompact, formatCount, plural } from '../../js/format.js';
import { LOCAL_PERSON } from '../state/dimensions.js';
import { useAnswer } from '../state/ledger.js';
import { hasFilters, NO_SESSION, viewName } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { formatDuration, formatTime } from '../ui/dates.js';
import { Icon } from '../ui/icon.js';
import { Link } from '../ui/link.js';
import { chooseMoney } from '../ui/measure.js';
import { Diagnostics, NoAnswer } from '../ui/notice.js';
import { useTitle } from '../ui/title.js';
import { Figure, Totals } from '../ui/totals.js';
import type { Outline } from '../workers/open-session.js';
import { ContextChart } from './context-chart.js';
import { Findings } from './findings.js';
import { buildModel, useSessionViewState } from './model.js';
import { Steps } from './steps.js';
import { Timeline } from './timeline.js';

const SHOWN_DIAGNOSTICS = 3;

export function SessionView({ sessionKey, scope }: { sessionKey: string; scope: Scope }) {
  const { acuUsdRate, asModel, timezone } = scope.options;
  const { answer, problem, isStale } = useAnswer([scope.contents.revision, acuUsdRate, asModel], (ledger) =>
    ledger.openSession(sessionKey, { acuUsdRate, asModel, timezone }),
  );
  useTitle(answer?.session.title ?? sessionKey);
  return (
    <div class="view session" aria-busy={isStale && answer !== undefined}>
      <Link class="back" to={NO_SESSION} toTop>
        <Icon name="left" />
        {scope.route.view ? viewName(scope.route) : 'All sessions'}
      </Link>
      {!answer && <NoAnswer problem={problem} doing="Reading the session…" />}
      {answer && <Session outline={answer} scope={scope} />}
    </div>
  );
}

function Session({ outline, scope }: { outline: Outline; scope: Scope }) {
  const { session, totals, pricing, turns, diagnostics } = outline;
  const model = useMemo(() => buildModel(outline), [outline]);
  const view = useSessionViewState(model, scope, chooseMoney(totals, scope.route.measure));
  return (
    <>
      <Heading session={session} timezone={scope.timezone} />
      {hasFilters(scope.route) && <p class="footnote">The filters do not apply here: this is the whole session.</p>}
      <Diagnostics diagnostics={diagnostics.filter(({ code }) => code !== 'demo-data')} limit={SHOWN_DIAGNOSTICS} />
      <Totals totals={totals} pricing={pricing}>
        <Figure title="Steps" value={formatCount(totals.calls)}>
          in {plural(turns.length, 'turn')}
          {session.inheritedCalls > 0 && `, after ${formatCount(session.inheritedCalls)} of the session it forked from`}
        </Figure>
        <Figure title="Largest context" value={formatCompact(session.peakContextTokens)}>
          tokens sent in one step
        </Figure>
      </Totals>
      {outline.calls.length > 0 && (
        <>
          <Timeline view={view} />
          <ContextChart view={view} />
          <Findings view={view} />
          <Steps view={view} />
        </>
      )}
    </>
  );
}

function Heading({ session, timezone }: { session: Outline['session']; timezone: string }) {
  const { title, sessionId, firstCallAt, lastCallAt } = session;
  const heading = useRef<HTMLHeadingElement>(null);
  // The link that had the focus is now hidden, so the heading takes the focus.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="session-head">
      <h1 ref={heading} tabIndex={-1}>
        {title ?? sessionId}
      </h1>
      <ul class="session-meta">
        {title !== null && (
          <li>
            <code>{sessionId}</code>
          </li>
        )}
        {session.person !== LOCAL_PERSON && <li>{session.person}</li>}
        <li title={session.project}>{session.projectLabel}</li>
        <li>{session.models.join(', ')}</li>
        {firstCallAt && lastCallAt && (
          <li>
            {formatTime(firstCallAt, timezone, 'minute')}, for {formatDuration(firstCallAt, lastCallAt)}
          </li>
        )}
        {session.hidden && <li>Hidden in Devin</li>}
      </ul>
    </div>
  );
}
