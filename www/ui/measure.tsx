// The measure that charts show (dollars, ACUs or tokens), and how to format it.

import type { Measure, Usage } from '../../js/generated/types.js';
import { bestMeasure, MEASURE_NAMES } from '../../js/measure.js';
import { hasMoney } from '../../js/money-text.js';
import { navigate, oneOf } from '../state/route.js';
import { SegmentedControl } from './choices.js';

export * from '../../js/measure.js';
export type { Measure };

function measuresOf(totals: Usage): Measure[] {
  const hasDollars = totals.costUsd !== null || totals.estimatedUsd !== null;
  return [...(hasDollars ? ['usd' as const] : []), ...(totals.acu === null ? [] : ['acu' as const]), 'tokens'];
}

/** The requested measure, if the calls have it. */
export function chooseMeasure(totals: Usage, asked: string | undefined): Measure {
  return oneOf(measuresOf(totals), asked) ?? bestMeasure(totals);
}

/** The requested measure, or else money if there is any, as findings and causes are ranked. */
export function chooseMoney(totals: Usage, asked: string | undefined): Measure {
  const lacksRate = totals.acu !== null && totals.costUsd === null;
  return oneOf(measuresOf(totals), asked) ?? (lacksRate ? 'acu' : hasMoney(totals) ? 'usd' : 'tokens');
}

export function Meter({ fraction }: { fraction: number }) {
  return (
    <span class="meter">
      <span style={{ width: `${fraction * 100}%` }} />
    </span>
  );
}

export function MeasureChoice({ totals, measure }: { totals: Usage; measure: Measure }) {
  const options = measuresOf(totals).map((option) => [option, MEASURE_NAMES[option]] as const);
  return (
    <SegmentedControl label="Measure" options={options} value={measure} onChange={(measure) => navigate({ measure })} />
  );
}
