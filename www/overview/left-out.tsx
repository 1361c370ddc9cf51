import { formatCount, plural } from '../../js/format.js';
import type { InputKind, InputSummary, Report } from '../../js/generated/types.js';

import { navigate } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Checkbox } from '../ui/choices.js';
import { Diagnostics, PriceNotes } from '../ui/notice.js';

const SHOWN_DIAGNOSTICS = 8;
const KIND_NAMES: Partial<Record<InputKind, string>> = {
  'session-meta': 'file-store session',
  'session-log': 'file-store log',
  export: 'team export',
};

export function LeftOut({ scope, report }: { scope: Scope; report: Report }) {
  const { audit, totals, diagnostics } = report;
  const hidden = plural(audit.hiddenSessions, 'hidden session');
  const item = (count: number, [one, several]: [string, string], why: string) => (
    <div>
      <dt>
        <strong>{formatCount(count)}</strong> {count === 1 ? one : several}
      </dt>
      <dd class="muted">{why}</dd>
    </div>
  );
  return (
    <section class="card left-out" aria-labelledby="left-out">
      <div class="card-head">
        <h2 id="left-out">What was left out</h2>
        <Checkbox
          label="Count hidden sessions"
          isChecked={!!scope.route.hidden}
          onChange={(isChecked) => navigate({ hidden: isChecked ? '1' : undefined })}
        />
      </div>
      <div class="card-body">
        <dl>
          {item(
            audit.duplicateCalls,
            ['copy of a call', 'copies of calls'],
            'Devin writes a call down several times. Each counts once.',
          )}
          {item(
            audit.hiddenCalls,
            [`call in ${hidden}`, `calls in ${hidden}`],
            'Devin leaves these out of its own list.',
          )}
          {item(
            audit.unmatchedSteps,
            ['unmatched step', 'unmatched steps'],
            "They are in a transcript, and not in that session's store.",
          )}
          {item(
            totals.unpricedCalls,
            ['call with no price', 'calls with no price'],
            'Their tokens count, but they are in no dollar figure.',
          )}
        </dl>
        <Diagnostics diagnostics={diagnostics.filter(({ code }) => code !== 'demo-data')} limit={SHOWN_DIAGNOSTICS} />
        <PriceNotes pricing={report.pricing} />
        <p class="muted">
          Read {listInputs(scope.contents.inputs)}. Days are those of {report.timezone}.
        </p>
      </div>
    </section>
  );
}

function listInputs(inputs: InputSummary[]): string {
  const kinds = inputs.flatMap(({ kind }) => kind ?? []);
  const counted = (kind: InputKind) => plural(kinds.filter((own) => own === kind).length, KIND_NAMES[kind] ?? kind);
  return new Intl.ListFormat('en-GB').format([...new Set(kinds)].map(counted));
}
