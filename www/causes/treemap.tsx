// Divides a box among links, each with an area in proportion to its size.

import { hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import { formatCount, formatShare } from '../../js/format.js';
import type { Route } from '../state/route.js';
import { Link } from '../ui/link.js';
import { useSize } from '../ui/size.js';

/** In pixels. Tiles with less area than this are drawn as one. */
const MIN_AREA = 500;
const MIN_LABELLED = { width: 44, height: 20 };
const MIN_DIVIDED = { width: 110, height: 76 };
const MIN_TWO_LINES_HEIGHT = 40;
const CHARACTER_WIDTH = 8;
/** A divided tile keeps its name in a band of this height. */
const HEAD_HEIGHT = 42;
/** Labels are lines of text, so wide tiles suit them best. */
const WIDENING = 1.8;

export interface Tile {
  key: string;
  label: string;
  /** For a tile that is too narrow for the label. */
  shortLabel: string;
  /** Its size in words, such as "$1.20". */
  figure: string;
  share: number;
  size: number;
  color: string;
  to: Route;
  /** Whether it leads to another view. */
  toTop?: boolean;
  parts?: Tile[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Props {
  label: string;
  tiles: Tile[];
  /** The part of the total that has no tile. */
  unlisted?: Unlisted | undefined;
}

interface Unlisted {
  count: number;
  size: number;
}

export function Treemap({ label, tiles, unlisted }: Props) {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  return (
    <div ref={ref} class="treemap">
      <Tiles label={label} tiles={tiles} unlisted={unlisted} box={{ left: 0, top: 0, width, height }} />
    </div>
  );
}

/** Nested tiles are not tab stops. Keyboard users reach them by opening their parent. */
function Tiles({ label, tiles, unlisted, box, isNested }: Props & { box: Box; isNested?: boolean }) {
  if (box.width === 0) return null;
  const { shown, rest } = gatherSmall(tiles, box, unlisted);
  const boxes = layOut([...shown, ...(rest.size > 0 ? [rest] : [])], box);
  const restBox = boxes[shown.length];
  const more = `${formatCount(rest.count)} smaller`;
  return (
    <ul aria-label={label}>
      {shown.map((tile, index) => {
        const own = boxes[index];
        return own && <TileItem key={tile.key} tile={tile} box={own} isNested={isNested} />;
      })}
      {restBox && (
        <li class="tile rest" style={inPixels(restBox)}>
          <span
            class={
              fits(restBox, { ...MIN_LABELLED, width: (more.length + 1) * CHARACTER_WIDTH })
                ? 'tile-label'
                : 'visually-hidden'
            }
          >
            {more}
          </span>
        </li>
      )}
    </ul>
  );
}

function TileItem({ tile, box, isNested }: { tile: Tile; box: Box; isNested: boolean | undefined }) {
  const { label, shortLabel, figure, color, to, toTop = false, parts = [] } = tile;
  const inner = { left: 2, top: HEAD_HEIGHT, width: box.width - 6, height: box.height - HEAD_HEIGHT - 4 };
  const share = formatShare(tile.share);
  const description = `${label}: ${share}, ${figure}`;
  return (
    <li class="tile" style={{ ...inPixels(box), '--color': color }}>
      <Link to={to} toTop={toTop} title={description} aria-label={description} tabIndex={isNested ? -1 : 0}>
        {fits(box, MIN_LABELLED) && (
          <span class="tile-label">{label.length * CHARACTER_WIDTH <= box.width ? label : shortLabel}</span>
        )}{' '}
        {fits(box, { ...MIN_LABELLED, height: MIN_TWO_LINES_HEIGHT }) && (
          <span class="tile-figure">
            <span>{share}</span> <span>{figure}</span>
          </span>
        )}
      </Link>
      {parts.length > 0 && fits(box, MIN_DIVIDED) && <Tiles label={label} tiles={parts} box={inner} isNested />}
    </li>
  );
}

/** The tiles that are large enough to point at, largest first, and what the others come to. */
function gatherSmall(tiles: Tile[], { width, height }: Box, unlisted: Unlisted = { count: 0, size: 0 }) {
  const sizeOfAll = (some: Tile[]) => some.reduce((sum, { size }) => sum + size, unlisted.size);
  const least = (sizeOfAll(tiles) * MIN_AREA) / (width * height);
  const sorted = tiles.filter(({ size }) => size > 0).sort((one, other) => other.size - one.size);
  const shown = sorted.filter(({ size }) => size >= least);
  const small = sorted.slice(shown.length);
  return { shown, rest: { count: small.length + unlisted.count, size: sizeOfAll(small) } };
}

function layOut(items: { size: number }[], { left, top, width, height }: Box): Box[] {
  type Node = { size: number; children?: Node[] };
  const root = hierarchy<Node>({ size: 0, children: items.map(({ size }) => ({ size })) }).sum(({ size }) => size);
  const layout = treemap<Node>()
    .tile(treemapSquarify.ratio(1))
    .size([width / WIDENING, height]);
  return (layout(root).children ?? []).map(({ x0, x1, y0, y1 }) => ({
    left: left + x0 * WIDENING,
    top: top + y0,
    width: (x1 - x0) * WIDENING,
    height: y1 - y0,
  }));
}

function fits(box: Box, least: Pick<Box, 'width' | 'height'>): boolean {
  return box.width >= least.width && box.height >= least.height;
}

function inPixels(box: Box): Record<string, string> {
  return Object.fromEntries(Object.entries(box).map(([name, pixels]) => [name, `${pixels}px`]));
}
