// A virtual list: it scrolls with the page, and renders only the visible rows.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCompact, formatCount, plural } from '../../js/format.js';
import type { Turn } from '../../js/generated/types.js';
import { navigate } from '../state/route.js';
import { Swatch } from '../ui/legend.js';
import { describe, Meter, sizeOf } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { nameOf } from './findings.js';
import { branchOf, type Entry, promptOf, routeTo, type SessionViewState } from './model.js';

const ROW_PIXELS = 34;
/** Rows are made and dropped this many at a time, and this many beyond each edge of the window. */
const BATCH = 20;
const PAGE = 15;

interface Props {
  entries: Entry[];
  view: SessionViewState;
  section: RefObject<HTMLElement | null>;
  /** Changes each time that the user goes to a step, which is then scrolled into view. */
  visit: string;
}

export function StepList({ entries, view, section, visit }: Props) {
  const { model, selected, measure } = view;
  const list = useRef<HTMLDivElement>(null);
  const [first, end] = useVisibleRows(list, entries);
  const position = selected ? entries.indexOf(selected) : -1;
  const largest = useMemo(
    () => model.calls.reduce((most, call) => Math.max(most, sizeOf(call, measure)), 0),
    [model, measure],
  );

  // A step that a search hides has no position until the search has been cleared.
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    if (position < 0 || revealed.current === visit || !list.current || !section.current) return;
    revealed.current = visit;
    reveal(section.current, list.current, position);
    if (!document.activeElement?.matches('.detail button')) list.current.focus({ preventScroll: true });
  }, [visit, position]);
  // After a step is closed, keyboard navigation continues from it.
  const cursor = useRef<Entry>(undefined);
  cursor.current = selected ?? cursor.current;

  const press = (event: KeyboardEvent) => {
    const steps = {
      ArrowDown: 1,
      j: 1,
      ArrowUp: -1,
      k: -1,
      PageDown: PAGE,
      PageUp: -PAGE,
      End: Infinity,
      Home: -Infinity,
    };
    if (!(event.key in steps) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const target = (cursor.current ? entries.indexOf(cursor.current) : -1) + steps[event.key as keyof typeof steps];
    const entry = entries[Math.max(0, Math.min(target, entries.length - 1))];
    if (entry) navigate(routeTo(entry), 'step-keys');
  };
  const row = (entry: Entry, index: number) => (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys
    <div
      key={index}
      id={`row-${index}`}
      role="option"
      class={entry.turn ? 'step turn' : 'step'}
      aria-selected={index === position}
      aria-posinset={index + 1}
      aria-setsize={entries.length}
      style={{ top: `${index * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` }}
      onClick={() => navigate(routeTo(entry))}
    >
      {entry.turn ? (
        <TurnRow turn={entry.turn} view={view} />
      ) : (
        <CallRow call={entry.call} view={view} largest={largest} />
      )}
    </div>
  );
  // Always render at least one row, so that a screen reader never finds the list empty.
  const start = Math.min(first, entries.length - 1);
  const rows = entries.slice(start, Math.max(end, start + 1));
  return (
    <>
      <div class="step columns" aria-hidden="true">
        <span class="step-number">#</span>
        <span class="step-text" />
        <span class="step-context">Context</span>
        <span class="step-size">{{ usd: 'Cost', acu: 'ACUs', tokens: 'Tokens' }[measure]}</span>
      </div>
      <div
        ref={list}
        class="step-list"
        role="listbox"
        tabIndex={0}
        aria-label="Turns and steps"
        aria-activedescendant={selected && rows.includes(selected) ? `row-${position}` : undefined}
        style={{ height: `${entries.length * ROW_PIXELS}px` }}
        onKeyDown={press}
      >
        {rows.map((entry, offset) => row(entry, start + offset))}
      </div>
    </>
  );
}

function TurnRow({ turn, view }: { turn: Turn; view: SessionViewState }) {
  return (
    <>
      <span class="step-text" title={promptOf(turn)}>
        {promptOf(turn)}
      </span>
      {turn.onMainChain === false && <span class="tag">off chain</span>}
      <span class="step-context muted">{plural(turn.calls, 'step')}</span>
      <span class="step-size">{describe(turn, view.measure)}</span>
    </>
  );
}

function CallRow({
  call,
  view: { model, measure },
  largest,
}: {
  call: OutlineCall;
  view: SessionViewState;
  largest: number;
}) {
  const [tool, ...others] = call.tools;
  const branch = branchOf(call);
  return (
    <>
      <span class="step-number">{formatCount(call.index + 1)}</span>
      <Swatch color={model.colorOf(tool?.name)} isFaded={branch !== undefined} />
      <span class="step-text" title={tool ? `${tool.name} ${tool.gist}` : call.gist}>
        {tool ? (
          <>
            {tool.name} {others.length > 0 && `+${others.length} `}
            <code class="muted">{tool.gist}</code>
          </>
        ) : (
          <span class="muted">{call.gist || call.model}</span>
        )}
      </span>
      {branch && <span class="tag">{branch}</span>}
      {model.findingsAt(call.index).map((finding) => (
        <span key={finding.rank} class="pin" title={nameOf(finding)}>
          {finding.rank}
        </span>
      ))}
      <span class="step-context muted">{formatCompact(call.contextTokens)}</span>
      <span class="step-size">
        <Meter fraction={sizeOf(call, measure) / (largest || 1)} />
        {describe(call, measure)}
      </span>
    </>
  );
}

function useVisibleRows(list: RefObject<HTMLElement | null>, entries: Entry[]): [first: number, end: number] {
  const [first, setFirst] = useState(0);
  const [end, setEnd] = useState(0);
  useLayoutEffect(() => {
    const update = () => {
      const above = -(list.current?.getBoundingClientRect().top ?? 0);
      const batchAt = (pixels: number) => Math.floor(pixels / ROW_PIXELS / BATCH);
      setFirst(Math.max(0, batchAt(above) - 1) * BATCH);
      setEnd(Math.max(1, batchAt(above + innerHeight) + 2) * BATCH);
    };
    const listening = new AbortController();
    for (const type of ['scroll', 'resize']) addEventListener(type, update, { signal: listening.signal });
    update();
    return () => listening.abort();
  }, [entries]);
  return [first, end];
}

/** Scrolls just enough to bring the section to the top of the window, and the row into view. */
function reveal(section: HTMLElement, list: HTMLElement, position: number): void {
  const margins = (element: HTMLElement) => {
    const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(element);
    return [scrollMarginTop, scrollMarginBottom].map(Number.parseFloat) as [number, number];
  };
  const [above, below] = margins(list);
  const toSection = section.getBoundingClientRect().top - margins(section)[0];
  const toRowAtTop = list.getBoundingClientRect().top + position * ROW_PIXELS - above;
  const room = innerHeight - above - below - ROW_PIXELS;
  const toRow = toRowAtTop < 0 ? toRowAtTop : Math.max(0, toRowAtTop - room);
  // A distant row is centred, so that the steps before it are visible too.
  scrollBy(0, Math.max(toSection, Math.abs(toRow) > 2 * ROW_PIXELS ? toRowAtTop - room / 2 : toRow));
}
