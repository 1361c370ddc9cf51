// A statement: the totals, charts, breakdowns and advice of a selection, as one HTML file with no script or link.

import { atThisMoment } from '../clock.js';
import { formatShare, plural } from '../format.js';
import type { AdviceReport, By, Diagnostic, Measure, Report, ReportOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
import { bestMeasure, MEASURE_NAMES } from '../measure.js';
import { costNotes, estimateNotes, savingFigure, whatIfNotes } from '../money-text.js';
import { chart, periodFor } from './chart.js';
import { type Html, html, prose } from './html.js';
import { STYLES } from './styles.js';
import { figuresOf, table, withoutFolders } from './table.js';

const BREAKDOWNS: By[] = ['group', 'person', 'repo', 'branch', 'project', 'model', 'cause', 'session'];
const BREAKDOWN_ROWS = 15;
const ASKED_ROWS = 1000;
const NOUNS: Partial<Record<By, string>> = { repo: 'repository', cycle: 'billing cycle' };
/** A breakdown with only these placeholder rows is left out. */
const PLACEHOLDER = /\((local|ungrouped|unknown)\)$/;
const FILTERS = [
  ['project', 'projects'],
  ['repo', 'repos'],
  ['branch', 'branches'],
  ['group', 'groups'],
  ['model', 'models'],
  ['person', 'people'],
  ['session'],
  ['search'],
] as const;

/** The filters select the calls. `by` adds a first table, and options such as `sort` and `limit` apply only to that. */
export function statementHtml(ledger: Ledger, options: ReportOptions = {}): string {
  const { by, splitBy, flattenParts: _, sort, order, limit = ASKED_ROWS, ...given } = options;
  const filters = atThisMoment(given);
  const breakdowns = BREAKDOWNS.filter((other) => other !== by)
    .map((other) => ledger.report({ ...filters, by: other, limit: BREAKDOWN_ROWS }))
    .filter(({ rows }) => rows.some(({ key }) => !PLACEHOLDER.test(key)));
  const asked = by ? [ledger.report({ ...filters, by, splitBy, sort, order, limit })] : [];
  const daily = ledger.report({ ...filters, by: 'day' });
  const days = daily.rows.map(({ key }) => key).filter((key) => key !== 'undated');
  const measure = bestMeasure(daily.totals);
  const breakdown = (report: Report) => {
    const noun = NOUNS[report.by] ?? report.by;
    return html`<h2>By ${noun}</h2>\n${table(report, noun, measure)}\n`;
  };
  const body = html`${overTime(ledger, filters, days, measure)}
${[...asked, ...breakdowns].map(breakdown)}${advice(ledger.advice(filters))}`;
  const span = days.length > 0 ? [...new Set([days[0], days.at(-1)])].join(' to ') : undefined;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Devin usage${span && `, ${span}`}</title>
<style>${STYLES}</style>
</head>
<body>
<header>
<h1>Devin usage</h1>
<p class="quiet">${span && `Calls of ${span}, by the days of ${daily.timezone}. `}${selection(options)}</p>
</header>
<main>
${warnings(daily.diagnostics)}
<dl class="totals">${figuresOf(daily).map(
    ([title, format]) => html`<div><dt>${title}</dt><dd>${format(daily.totals)}</dd></div>`,
  )}</dl>
${daily.totals.calls > 0 ? body : html`<p>There are no calls in this selection.</p>`}
</main>
${footer(daily, filters.now ?? '')}
</body>
</html>
`.text;
}

function selection(options: ReportOptions): string {
  const filters = FILTERS.flatMap((keys) => {
    const values = keys.flatMap((key) => options[key] ?? []).map(withoutFolders);
    return values.length > 0 ? `${keys[0]} ${values.join(' or ')}` : [];
  });
  const { since, until, period } = options;
  const limits = [...filters, since && `since ${since}`, until && `until ${until}`, period && `this ${period}`];
  return limits.some(Boolean) ? `Selected: ${limits.filter(Boolean).join('; ')}.` : '';
}

/** Includes the warnings, since the statement's reader cannot see the terminal. */
function warnings(diagnostics: Diagnostic[]): Html | false {
  const shown = diagnostics.filter(
    ({ severity, code }) => severity !== 'info' || /^(demo-data|unknown-branch)$/.test(code),
  );
  const line = ({ path, message }: Diagnostic) =>
    html`<p>${!!path && `${path.split(/[/\\]/).at(-1)}: `}${prose(message)}</p>`;
  return shown.length > 0 && html`<div class="warnings" role="note">${shown.map(line)}</div>`;
}

function overTime(ledger: Ledger, filters: ReportOptions, days: string[], measure: Measure): Html | false {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return false;
  const period = periodFor(first, last);
  const rows = ledger.report({ ...filters, by: period, splitBy: 'model' }).rows.filter(({ key }) => key !== 'undated');
  return html`<h2>${MEASURE_NAMES[measure]} by ${period}</h2>\n${chart(rows, period, ledger.report({ ...filters, by: 'model' }).rows, measure)}`;
}

function advice({ advice, totals }: AdviceReport): Html {
  const items = advice.map(
    (
      it,
    ) => html`<li><p><strong>${prose(it.title)}: saves ${savingFigure(it, totals)} (${formatShare(it.share)})</strong></p>
<p>${prose(it.message)} ${prose(it.action)}</p>
<p class="quiet"><small>Seen in ${plural(it.sessions.length, 'session')}. It assumes: ${it.assumption}</small></p></li>\n`,
  );
  return html`<h2>Advice</h2>\n${items.length > 0 ? html`<ol>${items}</ol>` : html`<p>No one change would have saved much.</p>`}`;
}

function footer({ totals, pricing, audit }: Report, now: string): Html {
  const notes = [
    ...whatIfNotes(pricing),
    ...(totals.acu === null ? [] : costNotes(pricing)),
    ...estimateNotes(pricing),
    ...(totals.costUsd === null || totals.estimatedUsd === null ? [] : ['Bars show cost and estimate together.']),
    'Causes and savings are inferred from how each context grew. The totals are exact.',
    ...(audit.hiddenCalls > 0 ? [`Left out: ${plural(audit.hiddenCalls, 'call')} of sessions that Devin hides.`] : []),
    `Made by devin-ledger on ${new Date(now).toISOString().slice(0, 10)} (UTC), from what the Devin CLI recorded. It is not an invoice.`,
  ];
  return html`<footer class="quiet"><h2>Notes</h2>\n${notes.map((note) => html`<p>${prose(note)}</p>\n`)}</footer>`;
}
