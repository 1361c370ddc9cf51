import { areaY, axisX, axisY, gridY, type PlotOptions, ruleX, ruleY } from '@observablehq/plot';
import { useCallback, useMemo } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import { navigate } from '../state/route.js';
import { Chart, type Slice } from '../ui/chart.js';
import { Legend } from '../ui/legend.js';
import { tickLabel } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { Pins } from './findings.js';
import { routeTo, type SessionViewState, zoomTo } from './model.js';
import { CACHED, FRESH, StepTip, stepValueText } from './step-tip.js';

const OFF_CHAIN = { label: 'Off the main chain', color: 'var(--series-other)', isFaded: true };
/** With fewer pixels a step, bars run together. */
const MIN_GAPPED_PIXELS = 5;
const SPIKE_SHARE = 0.05;

type CallSlice = Slice & { call: OutlineCall };

export function ContextChart({ view }: { view: SessionViewState }) {
  const { model, shown, selected } = view;
  const slices = useMemo(() => shown.map((call) => ({ call, x1: call.index + 0.5, x2: call.index + 1.5 })), [shown]);
  const draw = useCallback((width: number) => growth(slices, width), [slices]);
  const sliceOf = (index: number | undefined) => slices[(index ?? -1) - (shown[0]?.index ?? 0)];
  if (model.session.peakContextTokens === 0) return null;
  return (
    <section class="card" aria-labelledby="context">
      <div class="card-head">
        <h2 id="context">Context</h2>
        <p class="muted grow">The tokens that each step sent</p>
        <Legend entries={[CACHED, FRESH, ...(shown.some(isOffChain) ? [OFF_CHAIN] : [])]} />
      </div>
      <div class="card-body">
        <Chart<CallSlice>
          label="Context of each step"
          slices={slices}
          draw={draw}
          tip={({ call }) => <StepTip call={call} view={view} />}
          valueText={({ call }) =>
            `${stepValueText(call, view.measure)}, with a context of ${formatCount(call.contextTokens)}`
          }
          selected={sliceOf(selected?.call?.index)}
          onPick={(slice) => navigate(routeTo(slice))}
          onDrag={zoomTo}
          overlay={(pixelOf) => <Pins model={model} sliceOf={sliceOf} pixelOf={pixelOf} />}
        />
      </div>
    </section>
  );
}

function isOffChain({ onMainChain }: OutlineCall): boolean {
  return onMainChain === false;
}

/** Each layer is one outline of all its bars, which stays light at thousands of steps. */
function growth(slices: CallSlice[], width: number): PlotOptions {
  const gap = width / slices.length >= MIN_GAPPED_PIXELS ? 0.08 : 0;
  const layer = (fill: string, fillOpacity: number, span: (call: OutlineCall) => [number, number] | false) => {
    const corners = slices.flatMap(({ call, x1, x2 }) => {
      const [y1, y2] = span(call) || [0, 0];
      return [
        { x: x1 + gap, y1, y2 },
        { x: x2 - gap, y1, y2: y1 },
      ];
    });
    return areaY(corners, { x: 'x', y1: 'y1', y2: 'y2', curve: 'step-after', fill, fillOpacity });
  };
  // A bar that is thinner than a pixel would vanish, and the tall fresh ones matter most.
  const isSpike = (call: OutlineCall) => call.contextTokens - call.cacheReadTokens > call.contextTokens * SPIKE_SHARE;
  const spikes =
    slices.length > width ? slices.map(({ call }) => call).filter((call) => !isOffChain(call) && isSpike(call)) : [];
  return {
    height: 170,
    marginLeft: 44,
    marginRight: 8,
    marginTop: 24,
    marginBottom: 22,
    x: { domain: [slices[0]?.x1, slices.at(-1)?.x2] },
    y: { zero: true },
    marks: [
      gridY({ ticks: 3 }),
      axisY({ ticks: 3, tickSize: 0, label: null, tickFormat: (value) => tickLabel(value, 'tokens') }),
      axisX({ tickSize: 0, label: null, tickFormat: (step) => (Number.isInteger(step) ? formatCount(step) : '') }),
      layer(OFF_CHAIN.color, 0.45, (call) => isOffChain(call) && [0, call.contextTokens]),
      layer(CACHED.color, 1, (call) => !isOffChain(call) && [0, call.cacheReadTokens]),
      layer(FRESH.color, 1, (call) => !isOffChain(call) && [call.cacheReadTokens, call.contextTokens]),
      ruleX(spikes, {
        x: ({ index }) => index + 1,
        y1: 'cacheReadTokens',
        y2: 'contextTokens',
        stroke: FRESH.color,
        strokeWidth: 2,
      }),
      ruleY([0], { stroke: 'var(--line-strong)' }),
    ],
  };
}
