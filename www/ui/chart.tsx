// Wraps Observable Plot with what all charts share: fitting the width, and choosing a slice by mouse or keyboard.

import { type PlotOptions, plot } from '@observablehq/plot';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

const MIN_DRAG_PIXELS = 8;
const TIP_GAP_PIXELS = 10;

export interface Slice {
  x1: number;
  x2: number;
}

interface Props<Item extends Slice> {
  label: string;
  /** From left to right. */
  slices: Item[];
  /** The chart is drawn again when this is another function. */
  draw(width: number): PlotOptions;
  tip(slice: Item): ComponentChildren;
  /** What a screen reader says of a slice. */
  valueText(slice: Item): string;
  selected?: Item | undefined;
  onPick(slice: Item): void;
  onDrag?(first: Item, last: Item): void;
  /** Anything to lay over the chart, given where an x is in pixels. */
  overlay?(pixelOf: (x: number) => number): ComponentChildren;
}

export function Chart<Item extends Slice>(props: Props<Item>) {
  const { label, slices, draw, tip, valueText, selected, onPick, onDrag, overlay } = props;
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [hovered, setHovered] = useState<number>();
  const [dragStart, setDragStart] = useState<number>();

  useLayoutEffect(() => {
    // A hidden chart has no width, and keeps its drawing.
    const observer = new ResizeObserver(([box]) => setWidth((known) => box?.contentRect.width || known));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  const figure = useMemo(() => (width > 0 ? drawFigure({ ...draw(width), width }) : undefined), [draw, width]);
  useLayoutEffect(() => figure && canvas.current?.replaceChildren(figure), [figure]);

  const scale = figure?.scale('x');
  const pixelOf = (x: number): number => scale?.apply(x) ?? 0;
  const offsetOf = (event: MouseEvent) => event.clientX - (canvas.current?.getBoundingClientRect().left ?? 0);
  const indexAt = (offset: number) => nearest(slices, Number(scale?.invert?.(offset)));
  const current = slices[hovered ?? -1];
  const dragged = dragStart === undefined ? undefined : slices[indexAt(dragStart)];

  const release = (event: PointerEvent) => {
    setDragStart(undefined);
    if (dragStart === undefined) return;
    const ends = [dragStart, offsetOf(event)].sort((one, other) => one - other);
    const [first, last] = ends.map((offset) => slices[indexAt(offset)]);
    const isDrag = Math.abs(offsetOf(event) - dragStart) >= MIN_DRAG_PIXELS;
    if (first && last) isDrag ? onDrag?.(first, last) : onPick(first);
  };
  const press = (event: KeyboardEvent) => {
    const [at, last] = [hovered ?? -1, slices.length - 1];
    const stride = Math.ceil(slices.length / 10);
    const moves = {
      ArrowRight: at + 1,
      ArrowLeft: at - 1,
      PageDown: at + stride,
      PageUp: at - stride,
      Home: 0,
      End: last,
    };
    if (event.key in moves) setHovered(Math.max(0, Math.min(moves[event.key as keyof typeof moves], last)));
    else if (event.key === 'Enter' && current) onPick(current);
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
    return middle < width / 2 ? { left: `${middle + reach}px` } : { right: `${width - middle + reach}px` };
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
          setDragStart(offsetOf(event));
        }}
        onPointerMove={(event) => setHovered(indexAt(offsetOf(event)))}
        onPointerUp={release}
        onPointerCancel={() => setDragStart(undefined)}
        onPointerLeave={() => setHovered(undefined)}
        onBlur={() => setHovered(undefined)}
        onKeyDown={press}
      />
      {current && band('pointed', current, onDrag && dragged)}
      {selected && scale && band('selected', selected)}
      {scale && overlay?.(pixelOf)}
      {current && (
        <div class="tip" style={beside(current)}>
          {tip(current)}
        </div>
      )}
    </div>
  );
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
