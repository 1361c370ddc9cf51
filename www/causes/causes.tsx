// Where the money went, and what to change.

import type { ComponentChildren } from 'preact';
import { formatShare, plural } from '../../js/format.js';
import { savingFigure } from '../../js/money-text.js';
import { Filters, NoCalls } from '../overview/filters.js';
import { useAnswer } from '../state/ledger.js';
import type { Scope } from '../state/scope.js';
import { chooseMoney } from '../ui/measure.js';
import { Diagnostics, Message, NoAnswer, PriceNotes } from '../ui/notice.js';
import { useTitle } from '../ui/title.js';
import { Figure, Totals } from '../ui/totals.js';
import { AdviceList } from './advice.js';
import { Breakdown } from './breakdown.js';

const SHOWN_DIAGNOSTICS = 3;

export function Causes({ scope, notes }: { scope: Scope; notes: ComponentChildren }) {
  const { contents, options, route } = scope;
  const { answer, problem, isStale } = useAnswer([contents.revision, options], (ledger) => ledger.causes(options));
  useTitle(route.session ? undefined : 'Causes');
  const { report, advice = [] } = answer ?? {};
  const [best] = advice;
  return (
    <>
      <h1 class="visually-hidden">Causes and advice</h1>
      <Filters scope={scope} />
      {notes}
      {!report && <NoAnswer problem={problem} doing="Tracing the causes…" />}
      {report?.totals.calls === 0 && <NoCalls route={route} />}
      {report && report.totals.calls > 0 && (
        <div class="view" aria-busy={isStale}>
          <Totals {...report}>
            <Figure
              title="Largest saving"
              value={best ? savingFigure(best, report.totals) : 'None'}
              isEstimate={!!best}
            >
              {best ? (
                <Message text={`${best.title} (${formatShare(best.share)})`} />
              ) : (
                `in ${plural(report.totals.sessions, 'session')}`
              )}
            </Figure>
          </Totals>
          <div class="causes">
            <Breakdown report={report} route={route} measure={chooseMoney(report.totals, route.measure)} />
            <AdviceList advice={advice} totals={report.totals} />
          </div>
          <Diagnostics
            diagnostics={report.diagnostics.filter(({ severity }) => severity !== 'info')}
            limit={SHOWN_DIAGNOSTICS}
          />
          <PriceNotes pricing={report.pricing} />
        </div>
      )}
    </>
  );
}
