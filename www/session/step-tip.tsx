// A step in a few words, for the charts.

import type { ComponentChildren } from 'preact';
import { formatCompact, formatCount } from '../../js/format.js';
import { formatTime } from '../ui/dates.js';
import { Swatch } from '../ui/legend.js';
import { describeWithUnit, type Measure } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { branchOf, type SessionViewState } from './model.js';

export const CACHED = { label: 'Cached', color: 'var(--cached)' };
export const FRESH = { label: 'Fresh', color: 'var(--fresh)' };
const TIP_TOOLS = 3;

export function stepValueText(call: OutlineCall, measure: Measure): string {
  const tools = call.tools.map(({ name }) => name).join(', ') || 'reply';
  return `Step ${call.index + 1}, ${tools}, ${describeWithUnit(call, measure)}`;
}

interface Props {
  call: OutlineCall;
  view: SessionViewState;
  /** More lines, above its counts. */
  children?: ComponentChildren;
}

export function StepTip({ call, view, children }: Props) {
  const { model, measure, scope } = view;
  return (
    <>
      <strong>{[`Step ${formatCount(call.index + 1)}`, branchOf(call)].filter(Boolean).join(', ')}</strong>
      {call.tools.slice(0, TIP_TOOLS).map(({ name, gist }, index) => (
        <p key={index}>
          <Swatch color={model.colorOf(name)} />
          <span>
            {name} <code class="muted">{gist}</code>
          </span>
        </p>
      ))}
      {children}
      <p class="sum">
        <span>{CACHED.label}</span>
        {formatCompact(call.cacheReadTokens)}
      </p>
      <p>
        <span>{FRESH.label}</span>
        {formatCompact(call.contextTokens - call.cacheReadTokens)}
      </p>
      <p class="sum">
        <span>{formatTime(call.time, scope.timezone, 'clock')}</span>
        {describeWithUnit(call, measure)}
      </p>
    </>
  );
}
