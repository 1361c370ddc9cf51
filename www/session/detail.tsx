// The step or the turn that is selected, with its text, which is fetched from the worker only now.

import { useContext } from 'preact/hooks';
import { formatCount, plural } from '../../js/format.js';
import type { Usage } from '../../js/generated/types.js';
import { useAnswer } from '../state/ledger.js';
import { navigate } from '../state/route.js';
import { formatTime } from '../ui/dates.js';
import { Icon } from '../ui/icon.js';
import { Link } from '../ui/link.js';
import { describe } from '../ui/measure.js';
import { EntryText } from './call-text.js';
import { CarriedResults } from './carried-results.js';
import { branchOf, type Entry, routeTo, routeToFinding, type SessionViewState } from './model.js';
import { Marked, Search } from './text.js';

interface Props {
  view: SessionViewState;
  entries: Entry[];
  /** Changes each time that the user goes to a step. */
  visit: string;
  onClose(): void;
}

export function Detail({ view, entries, visit, onClose }: Props) {
  const { selected, scope, model } = view;
  const search = useContext(Search);
  const { answer, isStale } = useAnswer(
    [selected?.call?.index, selected?.turn?.index],
    async (ledger) => ({
      call: selected?.call && (await ledger.call(selected.call.index)),
      turn: selected?.turn && (await ledger.turn(selected.turn.index)),
    }),
    model.opening,
  );
  if (!selected) {
    return (
      <div class="card detail empty">
        <p>Choose a step to see its messages, tool arguments and results.</p>
        <p>
          <kbd>↑</kbd> <kbd>↓</kbd> move through the list.
        </p>
      </div>
    );
  }
  const { call, turn } = selected;
  const own = call ?? turn;
  const neighbour = (offset: number, icon: 'left' | 'right', label: string) => {
    const entry = entries[entries.indexOf(selected) + offset];
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        // Not `disabled`, which would drop the focus.
        aria-disabled={!entry}
        onClick={() => entry && navigate(routeTo(entry))}
      >
        <Icon name={icon} />
      </button>
    );
  };
  const details = [formatTime(own.time, scope.timezone, 'second'), call ? call.model : plural(own.calls, 'step')];
  return (
    <section class="card detail" aria-labelledby="detail">
      <div class="card-head">
        <h2 id="detail">
          {call ? 'Step' : 'Turn'} {formatCount(own.index + 1)}
        </h2>
        <p class="muted grow">
          <Marked text={[...details, call && branchOf(call), call?.subagent].filter(Boolean).join(' · ')} />
        </p>
        {neighbour(-1, 'left', 'Previous')}
        {neighbour(1, 'right', 'Next')}
        <button type="button" class="icon-button" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="detail-body" tabIndex={0} key={`${call?.index} ${turn?.index}`}>
        <Counts usage={own} />
        {model.findingsAt(call?.index ?? -1).map((finding) => (
          <p key={finding.rank} class="detail-finding">
            <span class="pin">{finding.rank}</span>
            <span>
              {finding.message}{' '}
              {finding.here.inherited && <Link to={routeToFinding(finding.here)}>Open the inherited result</Link>}
            </span>
          </p>
        ))}
        {call && <CarriedResults call={call} model={model} />}
        {answer && !isStale && <EntryText key={`${visit} ${search}`} {...answer} view={view} />}
      </div>
    </section>
  );
}

function Counts({ usage }: { usage: Usage }) {
  const counts = [
    usage.costUsd === null && usage.estimatedUsd === null
      ? ['ACUs', usage.acu === null ? undefined : describe(usage, 'acu')]
      : [usage.costUsd === null ? 'Estimate' : 'Cost', describe(usage, 'usd')],
    ['Fresh input', formatCount(usage.inputTokens)],
    ['Cache read', formatCount(usage.cacheReadTokens)],
    ['Cache write', usage.cacheCreationTokens > 0 ? formatCount(usage.cacheCreationTokens) : undefined],
    ['Output', formatCount(usage.outputTokens)],
  ];
  return (
    <dl class="counts">
      {counts
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
