// One level of the causes, as a treemap and as a table, with the way back up.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatCompact, formatCount, formatShare, plural } from '../../js/format.js';
import { NO_CAUSE, type Route } from '../state/route.js';
import { Icon } from '../ui/icon.js';
import { Swatch } from '../ui/legend.js';
import { Link } from '../ui/link.js';
import { describe, MEASURE_NAMES, type Measure, MeasureChoice } from '../ui/measure.js';
import { Notice } from '../ui/notice.js';
import { type Column, Table } from '../ui/table.js';
import type { CausesReport } from '../workers/ledger.worker.js';
import { type Item, type Level, levelOf } from './levels.js';
import { Treemap } from './treemap.js';

const SHOWN_ROWS = 8;
const HINTS: Record<Level['of'], string> = {
  Cause: 'Each counts every call that sent it. Open one to see what is in it.',
  Subject: 'Open one to see its sessions.',
  Session: 'Open a session at the step where it cost the most.',
};

export function Breakdown({ report, route, measure }: { report: CausesReport; route: Route; measure: Measure }) {
  const level = useMemo(() => levelOf(report, route, measure), [report, route.cause, route.subject, measure]);
  const { path, items, unlisted, isMissing } = level;
  const open = path.at(-1);
  const heading = useFocusOnChange(`${route.cause} ${route.subject}`);
  const label = `${level.of}s`;
  const { unpricedCalls } = report.totals;
  return (
    <section class="card breakdown" aria-labelledby="breakdown">
      <div class="card-head">
        {open && (
          <nav class="crumbs" aria-label="Levels above">
            {[{ label: 'All causes', to: NO_CAUSE }, ...path.slice(0, -1)].map(({ label, to }) => (
              <Link key={label} to={to}>
                {label}
                <Icon name="right" />
              </Link>
            ))}
          </nav>
        )}
        <h2 id="breakdown" ref={heading} tabIndex={-1}>
          {open?.label ?? `Where the ${measure === 'tokens' ? 'tokens' : 'money'} went`}
        </h2>
        <p class="muted grow">{open && summaryOf(open)}</p>
        <MeasureChoice totals={report.totals} measure={measure} />
      </div>
      <div class="card-body">
        {isMissing && <Notice severity="info">These calls have nothing of {route.subject ?? route.cause}.</Notice>}
        <Treemap label={`${label} by size`} tiles={items} unlisted={unlisted} />
        <p class="footnote">
          {HINTS[level.of]}
          {unlisted && ` Only the ${items.length} costliest are listed: narrow the filters to see others.`}
          {level.of === 'Cause' && ' The sizes are inferred, and the total is exact.'}
          {measure === 'usd' && unpricedCalls > 0 && ` Not in the map: ${plural(unpricedCalls, 'call')} with no price.`}
          {measure === 'acu' &&
            report.totals.estimatedUsd !== null &&
            ' Not in the map: the calls that record no ACUs.'}
        </p>
      </div>
      <Table
        key={`${level.of} ${open?.key}`}
        label={label}
        rows={items.toSorted((one, other) => other.size - one.size)}
        columns={columnsOf(level, measure)}
        limit={SHOWN_ROWS}
      />
    </section>
  );
}

/** Opening a level removes the clicked link, so focus the heading and scroll it into view. */
function useFocusOnChange(place: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(place);
  useLayoutEffect(() => {
    if (shown.current !== place) heading.current?.focus();
    shown.current = place;
  }, [place]);
  return heading;
}

function summaryOf({ figure, share, uses, sessions = 0 }: Item): string {
  return `${figure}, ${formatShare(share)} of all, ${uses ? `from ${plural(uses, 'result')} ` : ''}in ${plural(sessions, 'session')}`;
}

function columnsOf({ of, items }: Level, measure: Measure): Column<Item>[] {
  const name = ({ to, toTop = false, color, label }: Item) => (
    <Link to={to} toTop={toTop}>
      <Swatch color={color} />
      {label}
    </Link>
  );
  const count = (title: string, value: (item: Item) => number | null | undefined, write = formatCount) => {
    const cell = (item: Item) => write(value(item) ?? 0);
    const column: Column<Item> = {
      title,
      kind: 'number',
      isOptional: true,
      value: (item) => value(item) ?? null,
      cell,
    };
    return items.some(value) ? [column] : [];
  };
  return [
    { title: of, kind: 'name', value: ({ label }) => label, cell: name },
    ...count('Step', ({ step }) => step),
    ...count('Results', ({ uses }) => uses),
    ...count('Sessions', ({ sessions }) => sessions),
    ...(measure === 'tokens' ? [] : count('Tokens', ({ amounts }) => amounts.totalTokens, formatCompact)),
    {
      title: MEASURE_NAMES[measure],
      kind: 'number',
      value: ({ size }) => size,
      cell: ({ amounts }) => describe(amounts, measure),
    },
    { title: 'Share', kind: 'number', value: ({ share }) => share, cell: ({ share }) => formatShare(share) },
  ];
}
