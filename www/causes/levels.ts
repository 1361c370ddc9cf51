// The three levels of the view: all causes, the subjects of one cause, and the sessions of one subject.

import type { SessionOccurrence } from '../../js/generated/types.js';
import type { RowBy } from '../../js/ledger.js';
import { routeToCall } from '../session/model.js';
import { NO_CAUSE, NO_SESSION, type Route } from '../state/route.js';
import { causeColor, isResult, toolOf } from '../ui/cause-colors.js';
import { palette } from '../ui/colors.js';
import { type Amounts, describeWithUnit, type Measure, sizeOf } from '../ui/measure.js';
import type { CausesReport } from '../workers/ledger.worker.js';
import type { Tile } from './treemap.js';

type Cause = CausesReport['rows'][number];
type Subject = RowBy<'subject'>;

/** A tile, and the figures of its row in the table. At every level, its share is of the whole selection. */
export interface Item extends Tile {
  amounts: Amounts;
  sessions?: number;
  uses?: number | null;
  /** Counted from 1. */
  step?: number;
}

export interface Level {
  of: 'Cause' | 'Subject' | 'Session';
  /** The cause and the subject that are open, from the outside in. */
  path: Item[];
  items: Item[];
  /** The sessions beyond those that a subject lists. */
  unlisted?: { count: number; size: number };
  /** Whether the route names a cause or subject that the selection lacks. */
  isMissing: boolean;
}

export function routeToOccurrence({ session, call, toolCall }: SessionOccurrence): Route {
  return { ...NO_SESSION, session, ...routeToCall(call, toolCall) };
}

export function levelOf({ rows, totals }: CausesReport, route: Route, measure: Measure): Level {
  const colorOfResult = palette(rows.flatMap(({ key }) => (isResult(key) ? toolOf(key) : [])));
  const item = (key: string, label: string, amounts: Amounts, cause: string, to: Route): Item => {
    const size = sizeOf(amounts, measure);
    const share = size / (sizeOf(totals, measure) || 1);
    const figure = describeWithUnit(amounts, measure);
    return { key, label, shortLabel: label, amounts, size, share, figure, color: causeColor(cause, colorOfResult), to };
  };
  const ofSubject = (row: Subject): Item => ({
    ...item(row.key, row.subject ?? 'The rest', row, row.cause, { cause: row.cause, subject: row.key }),
    sessions: row.sessions,
    uses: row.uses,
    // The end of a path tells files apart.
    ...(row.subject && { shortLabel: row.subject.replace(/^.*[/\\](?=.)/, '') }),
  });
  const ofCause = (row: Cause): Item => ({
    ...item(row.key, row.label, row, row.key, { ...NO_CAUSE, cause: row.key }),
    sessions: row.sessions,
    shortLabel: isResult(row.key) ? toolOf(row.key) : row.label,
    parts: hasSubjects(row) ? row.parts.map(ofSubject) : [],
  });

  const cause = rows.find(({ key }) => key === route.cause);
  if (!cause) return { of: 'Cause', path: [], items: rows.map(ofCause), isMissing: route.cause !== undefined };
  const subject = hasSubjects(cause) ? cause.parts.find(({ key }) => key === route.subject) : cause.parts[0];
  if (!subject) {
    const isMissing = route.subject !== undefined;
    return { of: 'Subject', path: [ofCause(cause)], items: cause.parts.map(ofSubject), isMissing };
  }
  const items = subject.occurrences.map((occurrence): Item => {
    const { session, title, call, usd, acu, totalTokens } = occurrence;
    // `usd` is cost plus estimate, so show it as an estimate if the subject has one.
    const dollars = subject.estimatedUsd === null ? { costUsd: usd } : { estimatedUsd: usd };
    const amounts = { costUsd: null, estimatedUsd: null, ...dollars, acu, totalTokens };
    const to = routeToOccurrence(occurrence);
    return { ...item(session, title ?? session, amounts, cause.key, to), toTop: true, step: call + 1 };
  });
  const count = subject.sessions - items.length;
  const size = items.reduce((left, listed) => left - listed.size, sizeOf(subject, measure));
  return {
    of: 'Session',
    path: [ofCause(cause), ...(hasSubjects(cause) ? [ofSubject(subject)] : [])],
    items,
    ...(count > 0 && { unlisted: { count, size } }),
    isMissing: route.subject !== undefined && route.subject !== subject.key,
  };
}

function hasSubjects({ parts }: Cause): boolean {
  return parts.some(({ subject }) => subject !== null);
}
