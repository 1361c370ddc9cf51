import { formatCount, formatShare } from '../../js/format.js';
import type { Finding, FindingCause, Occurrence, Usage } from '../../js/generated/types.js';
import { findingFigure, hasMoney, shareOf } from '../../js/money-text.js';
import type { Slice } from '../ui/chart.js';
import { Icon } from '../ui/icon.js';
import { Link } from '../ui/link.js';
import { Meter } from '../ui/measure.js';
import { ShowMore, useShown } from '../ui/show-more.js';
import { type RankedFinding, routeToFinding, type SessionModel, type SessionViewState } from './model.js';

const SHOWN_FINDINGS = 5;
const SHOWN_OCCURRENCES = 6;
const MAX_PINS = 30;
const PIN_PIXELS = 20;

const KIND_NAMES: Record<Finding['kind'], string> = {
  'large-tool-result': 'Large tool result',
  'cache-miss': 'Cache miss',
  'repeated-call': 'Repeated call',
  'off-chain': 'Off the main chain',
  compaction: 'Compaction',
  'long-context': 'Long context',
};

const BRANCH_NAMES: Partial<Record<FindingCause, string>> = {
  reverted: 'Reverted branch',
  subagent: 'Subagent',
  'keep-alive': 'Keep-alive calls',
  compactor: 'Summary for a compaction',
};

export function nameOf({ kind, cause }: Finding): string {
  return (kind === 'off-chain' && cause && BRANCH_NAMES[cause]) || KIND_NAMES[kind];
}

export function Findings({ view: { model } }: { view: SessionViewState }) {
  const { ranked, totals } = model;
  const list = useShown(ranked, SHOWN_FINDINGS);
  const shown = list.items;
  return (
    <section class="card findings" aria-labelledby="findings">
      <div class="card-head">
        <h2 id="findings">
          Findings <span class="count">{formatCount(ranked.length)}</span>
        </h2>
        {ranked.length > 0 && (
          <p class="muted">Shares are of {hasMoney(totals) ? 'the cost' : 'the tokens'}. Figures with ~ are inferred</p>
        )}
      </div>
      {ranked.length === 0 && (
        <p class="card-body muted">
          {model.session.textSources.length > 0
            ? 'Nothing stands out: no large result, cache miss, repeated call, abandoned branch or long context.'
            : "Nothing stands out in the counts. Repeated calls and abandoned branches show only with the session's own files."}
        </p>
      )}
      <ol>
        {shown.map((finding) => (
          <li key={finding.rank}>
            <FindingLink finding={finding} totals={totals} />
            {finding.occurrences.length > 1 && <Occurrences finding={finding} totals={totals} />}
          </li>
        ))}
      </ol>
      <ShowMore list={list} itemSelector="ol > li" />
    </section>
  );
}

interface FindingProps {
  finding: RankedFinding;
  totals: Usage;
}

function FindingLink({ finding, totals }: FindingProps) {
  const { rank, gist, message } = finding;
  const share = shareOf(finding, totals);
  return (
    <Link class="finding" to={routeToFinding(finding)}>
      <span class="pin">{rank}</span>
      <span class="finding-text">
        <span class="finding-name" title={gist || undefined}>
          <strong>{nameOf(finding)}</strong> {gist && <code>{gist}</code>}
        </span>
        <span class="muted">{message}</span>
      </span>
      <span class="finding-size">
        <strong>{findingFigure(finding, totals)}</strong>
        <span class="share">
          {formatShare(share)}
          <Meter fraction={share ?? 0} />
        </span>
      </span>
      <span class="finding-step">
        {placeOf(finding)}
        <Icon name="right" />
      </span>
    </Link>
  );
}

function Occurrences({ finding, totals }: FindingProps) {
  const list = useShown(finding.occurrences, SHOWN_OCCURRENCES);
  return (
    <div class="occurrences">
      <ul aria-label={`Each time of finding ${finding.rank}`}>
        {list.items.map((occurrence, index) => (
          <li key={index}>
            <Link to={routeToFinding(occurrence)}>{placeOf(occurrence)}</Link>{' '}
            {findingFigure(finding, totals, occurrence)}
          </li>
        ))}
      </ul>
      <ShowMore list={list} itemSelector="li" class="link" />
    </div>
  );
}

function placeOf({ call, inherited }: Occurrence): string {
  return inherited ? `Step ${formatCount(inherited.call + 1)} of the parent` : `Step ${formatCount(call + 1)}`;
}

interface PinsProps {
  model: SessionModel;
  sliceOf(call: number): Slice | undefined;
  pixelOf(x: number): number;
}

/** The findings' numbers, over a chart. Where two would collide, a finding's costliest place comes first. */
export function Pins({ model, sliceOf, pixelOf }: PinsProps) {
  const places = model.ranked.flatMap((finding) => finding.occurrences.map((place, nth) => ({ finding, place, nth })));
  const pins: { finding: RankedFinding; place: Occurrence; left: number }[] = [];
  for (const { finding, place } of places.sort((one, other) => one.nth - other.nth)) {
    const slice = sliceOf(place.call);
    if (!slice || pins.length === MAX_PINS) continue;
    const left = pixelOf((slice.x1 + slice.x2) / 2);
    if (pins.every((pin) => Math.abs(pin.left - left) >= PIN_PIXELS)) pins.push({ finding, place, left });
  }
  return (
    <>
      {pins.map(({ finding, place, left }) => (
        <Link
          key={left}
          class="pin"
          to={routeToFinding(place)}
          title={nameOf(finding)}
          style={{ left: `${left}px` }}
          tabIndex={-1}
        >
          {finding.rank}
        </Link>
      ))}
    </>
  );
}
