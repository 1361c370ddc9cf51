import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import { useAnswer } from '../state/ledger.js';
import { NO_STEP, navigate, useOnNavigate } from '../state/route.js';
import { SegmentedControl } from '../ui/choices.js';
import { type Measure, sizeOf } from '../ui/measure.js';
import { SearchField } from '../ui/search-field.js';
import { searchPattern } from '../ui/search-pattern.js';
import { focusInPlace } from '../ui/show-more.js';
import type { Matches } from '../workers/open-session.js';
import { Detail } from './detail.js';
import type { Entry, SessionViewState } from './model.js';
import { StepList } from './step-list.js';
import { Search } from './text.js';

const ORDERS = [
  ['time', 'In order'],
  ['size', 'Costliest'],
] as const;

export function Steps({ view }: { view: SessionViewState }) {
  const { model, measure, selected } = view;
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<'time' | 'size'>('time');
  const pattern = useMemo(() => searchPattern(search), [search]);
  const { answer } = useAnswer([search, model.opening], async (ledger) => pattern && ledger.find(pattern));
  const matches = pattern && answer;
  const entries = useMemo(() => {
    const found = matches ? matching(model.entries, matches) : model.entries;
    return order === 'size' ? costliestFirst(found, measure) : found;
  }, [model, matches, order, measure]);

  const visit = useVisit(view);
  // If the search hides a linked step, clear the search.
  useLayoutEffect(() => {
    if (selected && !entries.includes(selected)) {
      setSearch('');
      if (selected.turn) setOrder('time');
    }
  }, [visit]);

  const section = useRef<HTMLElement>(null);
  // Scroll back to the first row when the search or the order changes.
  const toTop = () => {
    const { current } = section;
    if (current && current.getBoundingClientRect().top < Number.parseFloat(getComputedStyle(current).scrollMarginTop)) {
      current.scrollIntoView();
    }
  };
  const close = () => {
    focusInPlace(section.current?.querySelector<HTMLElement>(entries.length > 0 ? '.step-list' : 'input'));
    navigate(NO_STEP);
  };
  useEscape(selected && close);

  return (
    <section ref={section} class="steps" aria-labelledby="steps">
      <div class="card">
        <div class="card-head steps-head">
          <h2 id="steps">
            Steps <span class="count">{formatCount(entries.filter(({ call }) => call).length)}</span>
          </h2>
          <SearchField
            label="Find in all text"
            value={search}
            onChange={(text) => {
              if (text !== search) toTop();
              setSearch(text);
            }}
          />
          <SegmentedControl<typeof order>
            label="Order"
            options={ORDERS}
            value={order}
            onChange={(order) => {
              toTop();
              setOrder(order);
            }}
          />
        </div>
        {entries.length > 0 ? (
          <StepList entries={entries} view={view} section={section} visit={visit} />
        ) : (
          <p class="nothing">No step has that text.</p>
        )}
      </div>
      <Search.Provider value={pattern}>
        <Detail view={view} entries={entries} visit={visit} onClose={close} />
      </Search.Provider>
    </section>
  );
}

/** Changes each time that the user goes to a step or turn, even to the one that is open. */
function useVisit({ scope: { route } }: SessionViewState): string {
  const [links, setLinks] = useState(0);
  useOnNavigate(({ changes }) => (changes.step || changes.turn) && setLinks((count) => count + 1));
  return [route.step, route.turn, route.tool, links].join();
}

/** Handles Escape anywhere on the page, except in a search field that has text to clear. */
function useEscape(onEscape: (() => void) | undefined): void {
  useLayoutEffect(() => {
    const listener = ({ key, target }: KeyboardEvent) => {
      const clearsSearch = target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
      if (key === 'Escape' && !clearsSearch) onEscape?.();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onEscape]);
}

function matching(entries: Entry[], matches: Matches): Entry[] {
  const [turns, calls] = [new Set(matches.turns), new Set(matches.calls)];
  return entries.filter(({ turn, call }) => (call ? calls.has(call.index) : turns.has(turn.index)));
}

function costliestFirst(entries: Entry[], measure: Measure): Entry[] {
  const size = ({ call }: Entry) => (call ? sizeOf(call, measure) : 0);
  return entries.filter(({ call }) => call).sort((one, other) => size(other) - size(one));
}
