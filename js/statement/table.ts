// One breakdown of a statement.

import { formatAmount, formatCompact, formatCount, formatEstimate, formatUsd, plural } from '../format.js';
import type { BranchDetail, Measure, Report, Row, SessionDetail, SubjectDetail, Usage } from '../generated/types.js';
import { sizeOf } from '../measure.js';
import { type Html, html } from './html.js';

export type Figure = [title: string, format: (usage: Usage) => string];

/** Counts, and each kind of amount that at least one call has. Cost and estimate are never added. */
export function figuresOf({ totals, pricing }: Report): Figure[] {
  const figures: [amount: number | null, ...Figure][] = [
    [totals.sessions, 'Sessions', (usage) => formatCount(usage.sessions)],
    [totals.calls, 'Calls', (usage) => formatCount(usage.calls)],
    [totals.totalTokens, 'Tokens', (usage) => formatCompact(usage.totalTokens)],
    [totals.credits, 'Credits', (usage) => formatAmount(usage.credits)],
    [totals.acu, 'ACUs', (usage) => formatAmount(usage.acu)],
    [totals.costUsd, 'Cost', (usage) => formatUsd(usage.costUsd)],
    [totals.estimatedUsd, pricing.whatIf ? 'What if' : 'Estimate', (usage) => formatEstimate(usage.estimatedUsd)],
  ];
  return figures.filter(([amount]) => amount !== null).map(([, ...figure]) => figure);
}

export function table(report: Report, noun: string, measure: Measure): Html {
  const { by, rows, totals, omittedRows } = report;
  // Drop counts that mean nothing here: a call has many causes, and a session or call row always has one session.
  const needless = { cause: ['Calls'], subject: ['Calls'], session: ['Sessions'], call: ['Sessions'] }[by as string];
  const figures = figuresOf(report).filter(([title]) => !needless?.includes(title));
  const largest = rows.reduce((most, row) => Math.max(most, sizeOf(row, measure)), Number.MIN_VALUE);
  const cells = (usage: Usage) => figures.map(([, format]) => html`<td>${format(usage)}</td>`);
  const line = (row: Row, kind: string) => {
    const meter = html`<div class="meter"><div style="width:${((100 * sizeOf(row, measure)) / largest).toFixed(1)}%"></div></div>`;
    return html`<tr class="${kind}"><td>${nameOf(row)}</td><td>${meter}</td>${cells(row)}</tr>\n`;
  };
  return html`<div class="table"><table>
<thead><tr><th colspan="2">${noun.replace(/^./, (first) => first.toUpperCase())}</th>${figures.map(([title]) => html`<th>${title}</th>`)}</tr></thead>
<tbody>
${rows.map((row) => [line(row, 'row'), row.parts?.map((part) => line(part, 'part'))])}</tbody>
<tfoot><tr><td colspan="2">Total${omittedRows > 0 && `, with ${plural(omittedRows, 'more row')}`}</td>${cells(totals)}</tr></tfoot>
</table></div>`;
}

/** A session's title or a branch's name, with the detail that distinguishes it from others. */
function nameOf({
  label,
  title,
  repo,
  branch,
  causeLabel,
}: Row & Partial<SessionDetail & BranchDetail & SubjectDetail>): Html {
  const [name, remark] = title
    ? [title, label]
    : repo
      ? [branch ?? '(unknown)', withoutFolders(repo)]
      : [withoutFolders(label), causeLabel];
  return html`${name}${!!remark && html` <small>${remark}</small>`}`;
}

/** Strips the folders, since the sender's local paths mean nothing to the reader. */
export function withoutFolders(name: string): string {
  return name.replace(/^(?:[a-z]:)?[/\\](?:.*[/\\](?=.))?/i, '');
}
