import type { ComponentChildren } from 'preact';
import { formatCount, plural } from '../../js/format.js';
import { useAnswer } from '../state/ledger.js';
import type { Scope } from '../state/scope.js';
import { chooseMeasure } from '../ui/measure.js';
import { NoAnswer } from '../ui/notice.js';
import { useTitle } from '../ui/title.js';
import { Figure, Totals } from '../ui/totals.js';
import { Filters, NoCalls } from './filters.js';
import { LeftOut } from './left-out.js';
import { OverTime } from './over-time.js';
import { Quota } from './quota.js';
import { Tables } from './tables.js';

export function Overview({ scope, notes }: { scope: Scope; notes: ComponentChildren }) {
  const { contents, options, route } = scope;
  const { answer, problem, isStale } = useAnswer([contents.revision, options], (ledger) =>
    ledger.tables(options, contents.dimensions),
  );
  useTitle(route.session ? undefined : 'Overview');
  const report = answer && { ...answer.sessions, diagnostics: answer.diagnostics };
  const measure = report && chooseMeasure(report.totals, route.measure);
  return (
    <>
      <h1 class="visually-hidden">Overview</h1>
      <Quota scope={scope} />
      <Filters scope={scope} />
      {notes}
      {!answer && <NoAnswer problem={problem} doing="Counting…" />}
      {answer && report && measure && (
        <div class="view" aria-busy={isStale}>
          {report.totals.calls === 0 ? (
            <>
              <NoCalls route={route} />
              <LeftOut scope={scope} report={report} />
            </>
          ) : (
            <>
              <Totals {...report}>
                <Figure title="Sessions" value={formatCount(report.totals.sessions)}>
                  {plural(report.totals.calls, 'call')} in{' '}
                  {plural(answer.rowsBy.get('project')?.length ?? 0, 'project')}
                </Figure>
              </Totals>
              <OverTime scope={scope} sessions={report} measure={measure} />
              <Tables scope={scope} tables={answer} measure={measure}>
                <LeftOut scope={scope} report={report} />
              </Tables>
            </>
          )}
        </div>
      )}
    </>
  );
}
