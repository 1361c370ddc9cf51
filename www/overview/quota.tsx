// What is left of the plan's quota. No filter applies to it.

import { useEffect, useState } from 'preact/hooks';
import type { QuotaWindow } from '../../js/generated/types.js';
import { describeAge, describeEstimate, formatPercent, nearClock } from '../../js/live-text.js';
import { useAnswer } from '../state/ledger.js';
import type { Scope } from '../state/scope.js';
import { Link } from '../ui/link.js';
import { Meter } from '../ui/measure.js';
import { Diagnostics } from '../ui/notice.js';

/** Redraws this often even with no update, since a reading ages and its window resets. */
const TICK_MS = 20_000;
const SHOWN_SESSIONS = 3;
const LOW_PERCENT = 20;

export function Quota({ scope: { contents, options } }: { scope: Scope }) {
  const { timezone, acuUsdRate } = options;
  const { answer } = useAnswer([contents.revision, acuUsdRate, useTick()], (ledger) =>
    ledger.quota({ timezone, acuUsdRate, now: new Date().toISOString() }),
  );
  if (!answer) return null;
  const { quota, now, notes } = answer;
  const clock = nearClock(answer.timezone, now);
  return (
    <>
      <Diagnostics diagnostics={notes} limit={1} />
      {quota && (
        <section class="card quota" aria-label="Quota">
          {quota.windows.map((window) => (
            <Window key={window.period} window={window} now={now} clock={clock} />
          ))}
        </section>
      )}
    </>
  );
}

function Window({ window, now, clock }: { window: QuotaWindow; now: string; clock(time: string): string }) {
  const { period, remainingPercent: left, resetsAt, estimate } = window;
  const isLow = left !== null && (left < LOW_PERCENT || Boolean(estimate?.runsOut));
  return (
    <div class={isLow ? 'quota-window low' : 'quota-window'}>
      <div class="row">
        <h2>{period === 'daily' ? 'Daily' : 'Weekly'} quota</h2>
        {left !== null && <Meter fraction={left / 100} />}
        <strong>{left === null ? 'Unknown' : `${formatPercent(left)} left`}</strong>
      </div>
      <p class="muted">
        {left === null
          ? `It has reset since it was ${describeAge(window, now)}.`
          : `It was ${describeAge(window, now)}, and resets at ${clock(resetsAt)}.`}
        {estimate && ` Estimate: ${describeEstimate(window, clock)}.`}
      </p>
      {estimate && (
        <ul class="muted" aria-label="Estimated shares">
          {estimate.sessions.slice(0, SHOWN_SESSIONS).map(({ key, title, percent }) => (
            <li key={key}>
              <Link to={{ session: key }} title={title ?? key} toTop>
                {title ?? key}
              </Link>
              ~{percent.toFixed(1)}%
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function useTick(): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return tick;
}
