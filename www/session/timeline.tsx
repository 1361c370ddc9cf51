import { type PlotOptions, rect } from '@observablehq/plot';
import { useCallback, useMemo } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import type { Turn } from '../../js/generated/types.js';
import { go } from '../state/route.js';
import { Chart, type Slice } from '../ui/chart.js';
import { OTHER_COLOR, SERIES } from '../ui/colors.js';
import { Legend, type LegendEntry } from '../ui/legend.js';
import { Link } from '../ui/link.js';
import { describeWithUnit, type Measure, MeasureChoice, sizeOf } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { Pins } from './findings.js';
import { StepTip, sayStep } from './step-tip.js';
import { promptOf, routeTo, type Story, type StoryView, zoomTo } from './story.js';

const WIDTH_MEANS: Record<Measure, string> = { usd: 'cost', acu: 'ACUs', tokens: 'tokens' };
const OFF_CHAIN_OPACITY = 0.35;
const MIN_TURN_PIXELS = 2;
const MIN_LABEL_PIXELS = 40;
/** Narrower slices have no gap between them. */
const MIN_GAPPED_PIXELS = 3;

type CallSlice = Slice & { call: OutlineCall };

export function Timeline({ view }: { view: StoryView }) {
  const { story, shown, measure, selected } = view;
  const slices = useMemo(() => slicesOf(shown, measure), [shown, measure]);
  const turns = useMemo(() => runsOfTurns(slices, story), [slices]);
  const draw = useCallback((width: number) => strip(slices, story, width), [slices]);
  const sliceOf = (index: number | undefined) => slices[(index ?? -1) - (shown[0]?.index ?? 0)];

  const unseen = slices.filter(({ x1, x2 }) => x1 === x2).length;
  const legend: LegendEntry[] = story.coloredTools.map((label) => ({ label, color: story.colorOf(label) }));
  legend.push({ label: story.coloredTools.length < SERIES ? 'no tool' : 'other', color: OTHER_COLOR });
  if (story.calls.some(({ onMainChain }) => onMainChain === false)) {
    legend.push({ label: 'faint: off the main chain', color: 'var(--muted)', isFaded: true });
  }
  const overlay = (pixelOf: (x: number) => number) => (
    <>
      {turns.map(({ turn, x1, x2 }) => {
        const width = pixelOf(x2) - pixelOf(x1);
        const title = `${promptOf(turn)} · ${describeWithUnit(turn, measure)}`;
        const style = { left: `${pixelOf(x1)}px`, width: `${width - 1}px` };
        // The list of steps is the keyboard's way to these.
        return (
          width >= MIN_TURN_PIXELS && (
            <Link key={x1} class="turn-span" to={routeTo({ turn })} style={style} title={title} tabIndex={-1}>
              {width >= MIN_LABEL_PIXELS && promptOf(turn)}
            </Link>
          )
        );
      })}
      <Pins story={story} sliceOf={sliceOf} pixelOf={pixelOf} />
    </>
  );
  return (
    <section class="card timeline" aria-labelledby="timeline">
      <div class="card-head">
        <h2 id="timeline">Timeline</h2>
        <p class="muted grow">
          {shown.length < story.calls.length ? (
            <>
              Steps {view.scope.route.zoom?.replace('-', ' to ')}. <Link to={{ zoom: undefined }}>Show all</Link>
            </>
          ) : (
            `Each step is as wide as its ${WIDTH_MEANS[measure]}${unseen ? ` (${formatCount(unseen)} with none)` : ''}. Drag to zoom.`
          )}
        </p>
        <Legend entries={legend} />
        <MeasureChoice totals={story.totals} measure={measure} />
      </div>
      <div class="card-body">
        <Chart<CallSlice>
          label={`Steps, as wide as their ${WIDTH_MEANS[measure]}`}
          slices={slices}
          draw={draw}
          tip={({ call }) => <StepTip call={call} view={view} />}
          say={({ call }) => sayStep(call, measure)}
          selected={sliceOf(selected?.call?.index)}
          onPick={(slice) => go(routeTo(slice))}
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

function runsOfTurns(slices: CallSlice[], { turns }: Story): (Slice & { turn: Turn })[] {
  const runs: (Slice & { turn: Turn })[] = [];
  for (const { call, x1, x2 } of slices) {
    const [turn, last] = [turns[call.turn], runs.at(-1)];
    if (last && last.turn === turn) last.x2 = x2;
    else if (turn) runs.push({ turn, x1, x2 });
  }
  return runs;
}

function strip(slices: CallSlice[], story: Story, width: number): PlotOptions {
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
        fill: ({ call }: CallSlice) => story.colorOf(call.tools[0]?.name),
        fillOpacity: ({ call }: CallSlice) => (call.onMainChain === false ? OFF_CHAIN_OPACITY : 1),
        shapeRendering: 'crispEdges',
      }),
    ],
  };
}
