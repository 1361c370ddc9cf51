// The quota for people.

import { inert } from '../../escape.js';
import { plural } from '../../format.js';
import type { QuotaShare, QuotaWindow, Status } from '../../generated/types.js';
import { describeEstimate, describeReading, formatInterval, nearClock } from '../../live-text.js';
import { devinCacheFolder } from '../../node/locations.js';
import { type Column, renderTable } from '../table.js';
import { wrap } from '../text.js';
import { heading, notes } from './notes.js';

const SHOWN_SESSIONS = 10;
const HOW_TO_SET = "give what Devin's own display says is left: `devin-ledger quota set --weekly 62`.";

const SHARE_COLUMNS: Column<QuotaShare>[] = [
  { title: 'Session', cell: (row) => row.key, minWidth: 14 },
  { title: 'Project', cell: (row) => row.projectLabel, minWidth: 10, optional: 1 },
  { title: 'Title', cell: (row) => row.title ?? '', minWidth: 16, cut: 'end' },
  { title: 'Took', numeric: true, cell: (row) => `~${row.percent.toFixed(1)}%` },
];

export function renderQuota({ quota, now, timezone }: Status): string[] {
  if (!quota) {
    const where = `there is no reading in ${inert(devinCacheFolder())}.`;
    return [wrap(`No quota is known: ${where} If your plan has one, ${HOW_TO_SET}`)];
  }
  const { windows } = quota;
  const clock = nearClock(timezone, now);
  const current = windows.filter(({ remainingPercent }) => remainingPercent !== null);
  const remarks = [
    windows.some(({ estimate }) => estimate) &&
      '~ marks an estimate: each fall between two readings is shared among the calls in between, by their price.',
    current.some(({ estimate }) => !estimate) &&
      'An estimate needs two readings, with calls and a fall between them. status and watch keep each that they see.',
    current.length < windows.length && `For a new reading, start Devin, or ${HOW_TO_SET}`,
  ].filter((remark) => remark !== false);
  const sections = windows.flatMap((window, index) => [...(index > 0 ? [''] : []), ...section(window, now, clock)]);
  return [...sections, ...notes(remarks, 'table')];
}

function section(window: QuotaWindow, now: string, clock: (time: string) => string): string[] {
  const { period, remainingPercent, resetsAt, source, estimate } = window;
  const lines = heading(`${period === 'daily' ? 'Daily' : 'Weekly'} quota: ${describeReading(window, now)}`, 'table');
  const resets = source === 'typed' ? 'It should reset' : 'It resets';
  if (remainingPercent !== null) lines.push(`${resets} at ${clock(resetsAt)}, in ${formatInterval(now, resetsAt)}.`);
  if (!estimate) return lines;
  const { sessions, elsewherePercent, since } = estimate;
  const more = sessions.length - SHOWN_SESSIONS;
  return [
    ...lines,
    wrap(`Estimate: ${describeEstimate(window, clock)}.`),
    '',
    ...renderTable({ columns: SHARE_COLUMNS, rows: sessions.slice(0, SHOWN_SESSIONS) }),
    wrap(
      [
        `That is since the reading of ${clock(since)}.`,
        more > 0 && `--json has ${plural(more, 'more session')}.`,
        elsewherePercent > 0 && `Another ${elsewherePercent}% went while no call was made here.`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ];
}
