import { formatCompact, formatCount } from '../../js/format.js';
import type { Finding, FindingCause } from '../../js/generated/types.js';
import type { Slice } from '../ui/chart.js';
import { Icon } from '../ui/icon.js';
import { Link } from '../ui/link.js';
import { Meter, percent } from '../ui/measure.js';
import { ShowMore, useShown } from '../ui/show-more.js';
import { type RankedFinding, routeToFinding, type SessionModel, type SessionViewState } from './model.js';

const SHOWN_FINDINGS = 5;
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
  compactor: 'Summary for a compaction',
};

export function nameOf({ kind, cause }: Finding): string {
  return (kind === 'off-chain' && cause && BRANCH_NAMES[cause]) || KIND_NAMES[kind];
}

export function Findings({ view: { model } }: { view: SessionViewState }) {
  const { ranked } = model;
  const list = useShown(ranked, SHOWN_FINDINGS);
  const shown = list.items;
  return (
    <section class="card findings" aria-labelledby="findings">
      <div class="card-head">
        <h2 id="findings">
          Findings <span class="count">{formatCount(ranked.length)}</span>
        </h2>
        {shown.some(({ attributed }) => attributed) && <p class="muted">≈ is worked out from how the context grew</p>}
      </div>
      {ranked.length === 0 && (
        <p class="card-body muted">
          {model.session.textSources.length > 0
            ? 'Nothing stands out: no large result, cache miss, repeated call or abandoned branch.'
            : "Nothing stands out in the counts. Repeated calls and abandoned branches show only with the session's own files."}
        </p>
      )}
      <ol>
        {shown.map((finding) => (
          <li key={finding.rank}>
            <FindingLink finding={finding} />
          </li>
        ))}
      </ol>
      <ShowMore list={list} itemSelector="li" />
    </section>
  );
}

function FindingLink({ finding }: { finding: RankedFinding }) {
  const { rank, call, inherited, gist, message, tokens, share, attributed } = finding;
  return (
    <Link class="finding" to={routeToFinding(finding)}>
      <span class="pin">{rank}</span>
      <span class="finding-text">
        <span class="finding-name" title={gist}>
          <strong>{nameOf(finding)}</strong> {gist && <code>{gist}</code>}
        </span>
        <span class="muted">{message}</span>
      </span>
      <span class="finding-size">
        <strong>
          {attributed && '≈ '}
          {formatCompact(tokens)} tokens
        </strong>
        <span class="share">
          {percent(share)}
          <Meter fraction={share} />
        </span>
      </span>
      <span class="finding-step">
        {inherited ? 'Inherited' : `Step ${formatCount(call + 1)}`}
        <Icon name="right" />
      </span>
    </Link>
  );
}

interface PinsProps {
  model: SessionModel;
  sliceOf(call: number): Slice | undefined;
  pixelOf(x: number): number;
}

/** The findings' numbers, over a chart. Where two would collide, the costlier is shown. */
export function Pins({ model, sliceOf, pixelOf }: PinsProps) {
  const pins: { finding: RankedFinding; left: number }[] = [];
  for (const finding of model.ranked) {
    const slice = sliceOf(finding.call);
    if (!slice || pins.length === MAX_PINS) continue;
    const left = pixelOf((slice.x1 + slice.x2) / 2);
    if (pins.every((pin) => Math.abs(pin.left - left) >= PIN_PIXELS)) pins.push({ finding, left });
  }
  return (
    <>
      {pins.map(({ finding, left }) => (
        <Link
          key={finding.rank}
          class="pin"
          to={routeToFinding(finding)}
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
