import { type PlotOptions, rect } from '@observablehq/plot';
import { useCallback, useMemo } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import type { Turn } from '../../js/generated/types.js';
import { navigate } from '../state/route.js';
import { Chart, type Slice } from '../ui/chart.js';
import { OTHER_COLOR, SERIES } from '../ui/colors.js';
import { Legend, type LegendEntry } from '../ui/legend.js';
import { Link } from '../ui/link.js';
import { describeWithUnit, type Measure, MeasureChoice, sizeOf } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { Pins } from './findings.js';
import { promptOf, routeTo, type SessionModel, type SessionViewState, zoomTo } from './model.js';
import { StepTip, stepValueText } from './step-tip.js';

const WIDTH_MEANS: Record<Measure, string> = { usd: 'cost', acu: 'ACUs', tokens: 'tokens' };
const OFF_CHAIN_OPACITY = 0.35;
const MIN_TURN_PIXELS = 2;
const MIN_LABEL_PIXELS = 40;
/** Narrower slices have no gap between them. */
const MIN_GAPPED_PIXELS = 3;

type CallSlice = Slice & { call: OutlineCall };

export function Timeline({ view }: { view: SessionViewState }) {
  const { model, shown, measure, selected } = view;
  const slices = useMemo(() => slicesOf(shown, measure), [shown, measure]);
  const turns = useMemo(() => runsOfTurns(slices, model), [slices]);
  const draw = useCallback((width: number) => strip(slices, model, width), [slices]);
  const sliceOf = (index: number | undefined) => slices[(index ?? -1) - (shown[0]?.index ?? 0)];

  const zeroWidth = slices.filter(({ x1, x2 }) => x1 === x2).length;
  const legend: LegendEntry[] = model.coloredTools.map((label) => ({ label, color: model.colorOf(label) }));
  legend.push({ label: model.coloredTools.length < SERIES ? 'no tool' : 'other', color: OTHER_COLOR });
  if (model.calls.some(({ onMainChain }) => onMainChain === false)) {
    legend.push({ label: 'faint: off the main chain', color: 'var(--muted)', isFaded: true });
  }
  const overlay = (pixelOf: (x: number) => number) => (
    <>
      {turns.map(({ turn, x1, x2 }) => {
        const width = pixelOf(x2) - pixelOf(x1);
        const title = `${promptOf(turn)} · ${describeWithUnit(turn, measure)}`;
        const style = { left: `${pixelOf(x1)}px`, width: `${width - 1}px` };
        // These are not tab stops: keyboard users reach turns through the list of steps.
        return (
          width >= MIN_TURN_PIXELS && (
            <Link key={x1} class="turn-span" to={routeTo({ turn })} style={style} title={title} tabIndex={-1}>
              {width >= MIN_LABEL_PIXELS && promptOf(turn)}
            </Link>
          )
        );
      })}
      <Pins model={model} sliceOf={sliceOf} pixelOf={pixelOf} />
    </>
  );
  return (
    <section class="card timeline" aria-labelledby="timeline">
      <div class="card-head">
        <h2 id="timeline">Timeline</h2>
        <p class="muted grow">
          {shown.length < model.calls.length ? (
            <>
              Steps {view.scope.route.zoom?.replace('-', ' to ')}. <Link to={{ zoom: undefined }}>Show all</Link>
            </>
          ) : (
            `Each step is as wide as its ${WIDTH_MEANS[measure]}${zeroWidth ? ` (${formatCount(zeroWidth)} with none)` : ''}. Drag to zoom.`
          )}
        </p>
        <Legend entries={legend} />
        <MeasureChoice totals={model.totals} measure={measure} />
      </div>
      <div class="card-body">
        <Chart<CallSlice>
          label={`Steps, as wide as their ${WIDTH_MEANS[measure]}`}
          slices={slices}
          draw={draw}
          tip={({ call }) => <StepTip call={call} view={view} />}
          valueText={({ call }) => stepValueText(call, measure)}
          selected={sliceOf(selected?.call?.index)}
          onPick={(slice) => navigate(routeTo(slice))}
          onDrag={zoomTo}
          overlay={overlay}
        />
      </div>
    </section>
  );
}

function slicesOf(calls: OutlineCall[], measure: Measure): CallSlice[] {
  let x = 0;
  return calls.map((call) => {
    const x1 = x;
    x += sizeOf(call, measure);
    return { call, x1, x2: x };
  });
}

function runsOfTurns(slices: CallSlice[], { turns }: SessionModel): (Slice & { turn: Turn })[] {
  const runs: (Slice & { turn: Turn })[] = [];
  for (const { call, x1, x2 } of slices) {
    const [turn, last] = [turns[call.turn], runs.at(-1)];
    if (last && last.turn === turn) last.x2 = x2;
    else if (turn) runs.push({ turn, x1, x2 });
  }
  return runs;
}

function strip(slices: CallSlice[], model: SessionModel, width: number): PlotOptions {
  const end = slices.at(-1)?.x2 || 1;
  const pixel = end / width;
  return {
    height: 78,
    margin: 0,
    marginTop: 44,
    x: { domain: [0, end], axis: null },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      rect(slices, {
        x1: 'x1',
        x2: ({ x1, x2 }: CallSlice) => (x2 - x1 >= MIN_GAPPED_PIXELS * pixel ? x2 - pixel : x2),
        fill: ({ call }: CallSlice) => model.colorOf(call.tools[0]?.name),
        fillOpacity: ({ call }: CallSlice) => (call.onMainChain === false ? OFF_CHAIN_OPACITY : 1),
        shapeRendering: 'crispEdges',
      }),
    ],
  };
}
