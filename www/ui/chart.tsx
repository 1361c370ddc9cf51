// Wraps Observable Plot with what all charts share: fitting the width, and choosing a slice by mouse, touch or key.

import { type PlotOptions, plot } from '@observablehq/plot';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSize } from './size.js';

const MIN_DRAG_PIXELS = 8;
const TIP_GAP_PIXELS = 10;
const MIN_TIP_PIXELS = 190;

export interface Slice {
  x1: number;
  x2: number;
}

interface Props<Item extends Slice> {
  label: string;
  /** From left to right. */
  slices: Item[];
  /** The chart is redrawn when this function's identity changes. */
  draw(width: number): PlotOptions;
  tip(slice: Item): ComponentChildren;
  /** What a screen reader says of a slice. */
  valueText(slice: Item): string;
  selected?: Item | undefined;
  /** An empty slice can end a drag, but is not picked, and the keys pass over it. */
  isEmpty?(slice: Item): boolean;
  /** With this, a tap only shows the tip, and a button of this name in it picks the slice. A finger cannot hover. */
  tapAction?: string;
  onPick(slice: Item): void;
  onDrag?(first: Item, last: Item): void;
  /** Anything to lay over the chart, given where an x is in pixels. */
  overlay?(pixelOf: (x: number) => number): ComponentChildren;
}

export function Chart<Item extends Slice>(props: Props<Item>) {
  const { label, slices, draw, tip, valueText, selected, isEmpty, tapAction, onPick, onDrag, overlay } = props;
  const [canvas, { width }] = useSize<HTMLDivElement>();
  const [hovered, setHovered] = useState<number>();
  const [dragStart, setDragStart] = useState<number>();
  const [tapped, setTapped] = useState<Item>();
  /** The press that the next click belongs to, unless it became a drag. */
  const pressed = useRef<{ offset: number; isTouch: boolean }>(undefined);

  const figure = useMemo(() => (width > 0 ? drawFigure({ ...draw(width), width }) : undefined), [draw, width]);
  useLayoutEffect(() => figure && canvas.current?.replaceChildren(figure), [figure]);

  const scale = figure?.scale('x');
  const pixelOf = (x: number): number => scale?.apply(x) ?? 0;
  const offsetOf = (event: MouseEvent) => event.clientX - (canvas.current?.getBoundingClientRect().left ?? 0);
  const indexAt = (offset: number) => nearest(slices, Number(scale?.invert?.(offset)));
  const current = slices[hovered ?? -1] ?? slices.find((slice) => slice === tapped);
  const dragged = dragStart === undefined ? undefined : slices[indexAt(dragStart)];

  const pick = (slice: Item) => {
    setHovered(undefined);
    setTapped(undefined);
    if (!isEmpty?.(slice)) onPick(slice);
  };
  const release = (event: PointerEvent) => {
    const [start, end] = [pressed.current?.offset, offsetOf(event)];
    setDragStart(undefined);
    if (start === undefined || Math.abs(end - start) < MIN_DRAG_PIXELS) return;
    pressed.current = undefined;
    const [first, last] = [Math.min(start, end), Math.max(start, end)].map((offset) => slices[indexAt(offset)]);
    if (first && last) onDrag?.(first, last);
  };
  // Pick on click, not on pointerup: a tap's click comes later, and would land on whatever the pick opened.
  const click = () => {
    const press = pressed.current;
    pressed.current = undefined;
    const slice = press && slices[indexAt(press.offset)];
    if (slice && press.isTouch && tapAction) setTapped(slice === tapped ? undefined : slice);
    else if (slice) pick(slice);
  };
  const pressKey = (event: KeyboardEvent) => {
    const stops = slices.flatMap((slice, index) => (isEmpty?.(slice) ? [] : index));
    const target = moveByKey(
      event.key,
      stops.findLastIndex((stop) => stop <= (hovered ?? -1)),
      stops.length,
    );
    if (target !== undefined) setHovered(stops[target]);
    else if (event.key === 'Enter' && current) pick(current);
    else if (event.key === 'Escape') setHovered(undefined);
    else return;
    event.preventDefault();
  };
  const band = (kind: string, one: Item, other = one) => {
    const [left, right] = [pixelOf(Math.min(one.x1, other.x1)), pixelOf(Math.max(one.x2, other.x2))];
    return <div class={`band ${kind}`} style={{ left: `${left}px`, width: `${right - left}px` }} />;
  };
  const beside = ({ x1, x2 }: Item) => {
    const middle = (pixelOf(x1) + pixelOf(x2)) / 2;
    const reach = Math.min(pixelOf(x2) - middle, width / 16) + TIP_GAP_PIXELS;
    const [side, gap] = middle < width / 2 ? ['left', middle + reach] : ['right', width - middle + reach];
    return {
      [side]: `${Math.max(0, Math.min(gap, width - MIN_TIP_PIXELS))}px`,
      '--room': `${Math.max(width - gap, MIN_TIP_PIXELS)}px`,
    };
  };

  return (
    <div class="chart">
      <div
        ref={canvas}
        class="chart-canvas"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={slices.length}
        aria-valuenow={(hovered ?? 0) + 1}
        aria-valuetext={current ? valueText(current) : 'Use the arrow keys, and Enter to open'}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          pressed.current = { offset: offsetOf(event), isTouch: event.pointerType === 'touch' };
          setDragStart(offsetOf(event));
        }}
        onPointerMove={(event) => setHovered(indexAt(offsetOf(event)))}
        onPointerUp={release}
        onPointerCancel={() => setDragStart(undefined)}
        onPointerLeave={() => setHovered(undefined)}
        onBlur={() => setHovered(undefined)}
        onClick={click}
        onKeyDown={pressKey}
      />
      {current && band('pointed', current, onDrag && dragged)}
      {selected && scale && band('selected', selected)}
      {scale && overlay?.(pixelOf)}
      {current && (
        <div class="tip" style={beside(current)}>
          {tip(current)}
          {current === tapped && !isEmpty?.(current) && (
            <button type="button" class="button" onClick={() => pick(current)}>
              {tapAction}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** Where a key leads from one of `count` positions, if it is a key that moves. */
function moveByKey(key: string, from: number, count: number): number | undefined {
  const stride = Math.ceil(count / 10);
  const steps: Record<string, number> = {
    ArrowRight: 1,
    ArrowLeft: -1,
    PageDown: stride,
    PageUp: -stride,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(from + step, count - 1));
}

function drawFigure(options: PlotOptions) {
  const figure = plot(options);
  // The page's policy allows no inline style sheet. styles/chart.css replaces Plot's.
  figure.querySelector('style')?.remove();
  figure.setAttribute('aria-hidden', 'true');
  return figure;
}

function nearest(slices: Slice[], x: number): number {
  const found = slices.findIndex(({ x2 }) => x2 > x);
  if (found < 0) return slices.length - 1;
  const [before, after] = [slices[found - 1], slices[found]];
  return before && after && x - before.x2 < after.x1 - x ? found - 1 : found;
}
