import { areaY, axisX, axisY, dot, gridY, type PlotOptions, ruleX, ruleY } from '@observablehq/plot';
import { useCallback, useMemo } from 'preact/hooks';
import { formatCompact, formatCount } from '../../js/format.js';
import { navigate } from '../state/route.js';
import { MISS_COLOR } from '../ui/cause-colors.js';
import { Chart, type Slice } from '../ui/chart.js';
import { SegmentedControl } from '../ui/choices.js';
import { Legend, Swatch } from '../ui/legend.js';
import { tickLabel } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { CACHE_LAYERS, causeLayers, type Layer } from './context-layers.js';
import { Pins } from './findings.js';
import { routeTo, type SessionViewState, zoomTo } from './model.js';
import { FRESH, StepTip, stepValueText } from './step-tip.js';

const STACKS = [
  ['', 'By cause'],
  ['cache', 'By cache'],
] as const;
const OFF_CHAIN = { label: 'faint: off the main chain', color: 'var(--muted)', isFaded: true };
const MISS = { label: 'dot: missed the cache', color: MISS_COLOR };
const OFF_CHAIN_OPACITY = 0.45;
/** With fewer pixels a step, bars run together. */
const MIN_GAPPED_PIXELS = 5;
const SPIKE_SHARE = 0.05;
const NAMED_LAYERS = 5;

type CallSlice = Slice & { call: OutlineCall };

export function ContextChart({ view }: { view: SessionViewState }) {
  const { model, shown, selected, scope } = view;
  const isByCache = scope.route.context === 'cache';
  const layers = useMemo(() => (isByCache ? CACHE_LAYERS : causeLayers(model)), [model, isByCache]);
  const slices = useMemo(() => shown.map((call) => ({ call, x1: call.index + 0.5, x2: call.index + 1.5 })), [shown]);
  const draw = useCallback((width: number) => growth(slices, layers, width), [slices, layers]);
  const sliceOf = (index: number | undefined) => slices[(index ?? -1) - (shown[0]?.index ?? 0)];
  if (model.session.peakContextTokens === 0) return null;
  const largest = (call: OutlineCall) => (isByCache ? [] : largestLayers(call, layers));
  const tip = ({ call }: CallSlice) => (
    <StepTip call={call} view={view}>
      {largest(call).map(({ label, color, tokens }, index) => (
        <p key={label} class={index === 0 ? 'sum' : undefined}>
          <Swatch color={color} />
          <span>{label}</span>
          {formatCompact(tokens)}
        </p>
      ))}
    </StepTip>
  );
  const valueText = ({ call }: CallSlice) =>
    [
      `${stepValueText(call, view.measure)}, with a context of ${formatCount(call.contextTokens)}`,
      ...largest(call).map(({ label, tokens }) => `${label} ${formatCompact(tokens)}`),
    ].join('; ');
  return (
    <section class="card context" aria-labelledby="context">
      <div class="card-head">
        <h2 id="context">Context</h2>
        <p class="muted grow">The tokens that each step sent</p>
        <SegmentedControl
          label="Stack the context"
          options={STACKS}
          value={isByCache ? 'cache' : ''}
          onChange={(context) => navigate({ context })}
        />
      </div>
      <div class="card-body">
        <Chart<CallSlice>
          label="Context of each step"
          slices={slices}
          draw={draw}
          tip={tip}
          valueText={valueText}
          selected={sliceOf(selected?.call?.index)}
          onPick={(slice) => navigate(routeTo(slice))}
          onDrag={zoomTo}
          overlay={(pixelOf) => <Pins model={model} sliceOf={sliceOf} pixelOf={pixelOf} />}
        />
        <Legend
          entries={[...layers, ...(shown.some(isMiss) ? [MISS] : []), ...(shown.some(isOffChain) ? [OFF_CHAIN] : [])]}
        />
      </div>
    </section>
  );
}

function largestLayers(call: OutlineCall, layers: Layer[]) {
  const held = layers.map((layer) => ({ ...layer, tokens: layer.tokensOf(call) })).filter(({ tokens }) => tokens > 0);
  return held.sort((one, other) => other.tokens - one.tokens).slice(0, NAMED_LAYERS);
}

function isMiss({ cacheMissTokens, contextTokens }: OutlineCall): boolean {
  return cacheMissTokens > contextTokens / 5;
}

function isOffChain({ onMainChain }: OutlineCall): boolean {
  return onMainChain === false;
}

/** Each layer is one outline of all its bars, which stays light at thousands of steps. */
function growth(slices: CallSlice[], layers: Layer[], width: number): PlotOptions {
  const gap = width / slices.length >= MIN_GAPPED_PIXELS ? 0.08 : 0;
  const calls = slices.map(({ call }) => call);
  const stack = (isDrawn: (call: OutlineCall) => boolean, fillOpacity: number) => {
    const tops = calls.map(() => 0);
    const area = ({ color: fill, tokensOf }: Layer) => {
      const corners = slices.flatMap(({ call, x1, x2 }, index) => {
        const y1 = tops[index] ?? 0;
        const y2 = y1 + (isDrawn(call) ? tokensOf(call) : 0);
        tops[index] = y2;
        return [
          { x: x1 + gap, y1, y2 },
          { x: x2 - gap, y1, y2: y1 },
        ];
      });
      // Plot would take a colour that it cannot parse for the name of a field.
      return areaY(corners, {
        x: 'x',
        y1: 'y1',
        y2: 'y2',
        curve: 'step-after',
        fill: () => fill,
        z: null,
        fillOpacity,
      });
    };
    return calls.some(isDrawn) ? layers.map(area) : [];
  };
  // A bar that is thinner than a pixel would vanish, and the tall fresh ones matter most.
  const isSpike = (call: OutlineCall) => call.contextTokens - call.cacheReadTokens > call.contextTokens * SPIKE_SHARE;
  const spikes =
    layers === CACHE_LAYERS && calls.length > width ? calls.filter((it) => !isOffChain(it) && isSpike(it)) : [];
  return {
    height: 200,
    marginLeft: 44,
    marginRight: 8,
    marginTop: 24,
    marginBottom: 22,
    x: { domain: [slices[0]?.x1, slices.at(-1)?.x2] },
    y: { zero: true },
    color: { type: 'identity' },
    marks: [
      gridY({ ticks: 3 }),
      axisY({ ticks: 3, tickSize: 0, label: null, tickFormat: (value) => tickLabel(value, 'tokens') }),
      axisX({ tickSize: 0, label: null, tickFormat: (step) => (Number.isInteger(step) ? formatCount(step) : '') }),
      stack(isOffChain, OFF_CHAIN_OPACITY),
      stack((call) => !isOffChain(call), 1),
      ruleX(spikes, {
        x: ({ index }) => index + 1,
        y1: 'cacheReadTokens',
        y2: 'contextTokens',
        stroke: FRESH.color,
        strokeWidth: 2,
      }),
      dot(calls.filter(isMiss), {
        x: ({ index }) => index + 1,
        y: 'contextTokens',
        r: 4,
        fill: MISS.color,
        stroke: 'var(--text)',
      }),
      ruleY([0], { stroke: 'var(--line-strong)' }),
    ],
  };
}
