import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import { useAnswer } from '../state/ledger.js';
import { SegmentedControl } from '../ui/choices.js';
import { type Measure, sizeOf } from '../ui/measure.js';
import { SearchField } from '../ui/search-field.js';
import type { Matches } from '../workers/open-session.js';
import { Detail } from './detail.js';
import type { Entry, SessionViewState } from './model.js';
import { StepList } from './step-list.js';

const ORDERS = [
  ['time', 'In order'],
  ['size', 'Costliest'],
] as const;

export function Steps({ view }: { view: SessionViewState }) {
  const { model, measure, selected } = view;
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<'time' | 'size'>('time');
  const { answer: matches } = useAnswer([search, model.opening], async (ledger) =>
    search ? ledger.find(search) : undefined,
  );
  const entries = useMemo(() => {
    const found = matches ? matching(model.entries, matches) : model.entries;
    return order === 'size' ? costliestFirst(found, measure) : found;
  }, [model, matches, order, measure]);
  // A link to a step leads to it, whatever the search.
  useLayoutEffect(() => {
    if (selected && !entries.includes(selected)) {
      setSearch('');
      if (selected.turn) setOrder('time');
    }
  }, [selected]);

  const section = useRef<HTMLElement>(null);
  return (
    <section ref={section} class="steps" aria-labelledby="steps">
      <div class="card">
        <div class="card-head">
          <h2 id="steps">
            Steps <span class="count">{formatCount(entries.filter(({ call }) => call).length)}</span>
          </h2>
          <SearchField label="Find in all text" value={search} onChange={setSearch} />
          <SegmentedControl<typeof order> label="Order" options={ORDERS} value={order} onChange={setOrder} />
        </div>
        {entries.length > 0 ? (
          <StepList entries={entries} view={view} section={section} />
        ) : (
          <p class="nothing">No step has that text.</p>
        )}
      </div>
      <Detail view={view} entries={entries} />
    </section>
  );
}

function matching(entries: Entry[], matches: Matches): Entry[] {
  const [turns, calls] = [new Set(matches.turns), new Set(matches.calls)];
  return entries.filter(({ turn, call }) => (call ? calls.has(call.index) : turns.has(turn.index)));
}

function costliestFirst(entries: Entry[], measure: Measure): Entry[] {
  const size = ({ call }: Entry) => (call ? sizeOf(call, measure) : 0);
  return entries.filter(({ call }) => call).sort((one, other) => size(other) - size(one));
}
