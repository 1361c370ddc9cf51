import {
  UNKNOWN,
  costNotes,
  estimateNotes,
  formatAmount,
  formatCompact,
  formatCount,
  formatEstimate,
  formatShare,
  formatUsd,
  plural,
  savingFigure,
  whatIfNotes
} from "./chunk-M6PAMDVK.js";
import {
  createLedger
} from "./chunk-CX4C42XQ.js";
import {
  inert,
  markupText
} from "./chunk-RMVHISNC.js";
import {
  atThisMoment
} from "./chunk-TZP2GAK5.js";
import "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  LedgerError
} from "./chunk-JVW46F7G.js";

// js/measure.ts
var MEASURE_NAMES = { usd: "Dollars", acu: "ACUs", tokens: "Tokens" };
function bestMeasure(totals) {
  const lacksRate = totals.acu !== null && totals.costUsd === null;
  return lacksRate ? "acu" : totals.unpricedCalls * 2 < totals.calls ? "usd" : "tokens";
}
function sizeOf(usage, measure) {
  if (measure === "usd") return (usage.costUsd ?? 0) + (usage.estimatedUsd ?? 0);
  return (measure === "acu" ? usage.acu : usage.totalTokens) ?? 0;
}
function describe(usage, measure) {
  if (measure === "tokens") return formatCompact(usage.totalTokens);
  if (measure === "acu") return formatAmount(usage.acu);
  const { costUsd, estimatedUsd } = usage;
  const parts = [costUsd !== null && formatUsd(costUsd), estimatedUsd !== null && formatEstimate(estimatedUsd)];
  return parts.filter(Boolean).join(" + ") || UNKNOWN;
}
function describeWithUnit(usage, measure) {
  if (measure === "tokens") return compactTokens(usage.totalTokens);
  return measure === "acu" ? `${describe(usage, measure)} ACUs` : describe(usage, measure);
}
function compactTokens(count) {
  return `${formatCompact(count)} ${count === 1 ? "token" : "tokens"}`;
}
function tickLabel(value, measure) {
  const number = value < 1e3 ? String(value) : formatCompact(value).replace(/\.0+(?=\D)|(?<=\.\d)0(?=\D)/, "");
  return measure === "usd" ? `$${Number.isInteger(value) ? number : number.replace(/\.\d$/, "$&0")}` : number;
}

// js/statement/html.ts
var Html = class {
  constructor(text) {
    this.text = text;
  }
  text;
};
function html(markup, ...values) {
  return new Html(markup.map((piece, index) => piece + written(values[index])).join(""));
}
function prose(text) {
  return html`${text.split(/`([^`]+)`/).map((piece, index) => index % 2 ? html`<code>${piece}</code>` : piece)}`;
}
function written(content) {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(written).join("");
  return content === false || content === void 0 ? "" : markupText(inert(String(content)));
}

// js/statement/chart.ts
var [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [880, 240, 52, 10, 24];
var SERIES = 8;
var MAX_BAR_WIDTH = 64;
var MAX_LABELS = 8;
var DAY_MS = 864e5;
function periodFor(first, last) {
  const days = (Date.parse(last) - Date.parse(first)) / DAY_MS;
  return days <= 62 ? "day" : days <= 400 ? "week" : "month";
}
function chart(rows, period, models, measure) {
  const slotOf = (row) => ordinal(row.key, period) - ordinal(rows[0]?.key ?? row.key, period);
  const slots = Math.max(0, ...rows.map(slotOf)) + 1;
  const ticks = ticksUpTo(Math.max(...rows.map((row) => sizeOf(row, measure))));
  const [step, base] = [(WIDTH - LEFT) / slots, HEIGHT - BOTTOM];
  const height = (size) => (base - TOP) * size / (ticks.at(-1) ?? 1);
  const middle = (row) => LEFT + (slotOf(row) + 0.5) * step;
  const ranks = new Map(models.map(({ key }, rank) => [key, rank]));
  const rankOf = ({ key }) => ranks.get(key) ?? SERIES;
  const seriesOf = (model) => `series-${Math.min(rankOf(model), SERIES)}`;
  const bar = (row) => {
    const width = Math.min(step * 0.76, MAX_BAR_WIDTH);
    let y = base;
    return (row.parts ?? []).toSorted((one, other) => rankOf(one) - rankOf(other)).map((part) => {
      const size = height(sizeOf(part, measure));
      y -= size;
      const box = html`x="${px(middle(row) - width / 2)}" y="${px(y)}" width="${px(width)}" height="${px(size)}"`;
      const title = `${row.label}, ${part.label}: ${describeWithUnit(part, measure)}`;
      return html`<rect class="${seriesOf(part)}" ${box}><title>${title}</title></rect>`;
    });
  };
  const gridLine = (tick) => {
    const y = px(base - height(tick));
    return html`<line x1="${LEFT}" x2="${WIDTH}" y1="${y}" y2="${y}"/><text class="y" x="${LEFT - 8}" y="${y}">${tickLabel(tick, measure)}</text>`;
  };
  let nextLabel = 0;
  const label = (row) => {
    if (slotOf(row) < nextLabel) return false;
    nextLabel = slotOf(row) + slots / MAX_LABELS;
    return html`<text class="x" x="${px(Math.min(middle(row), WIDTH - 36))}" y="${HEIGHT - 6}">${row.key}</text>`;
  };
  const legend = models.slice(0, SERIES + 1).map(
    (model) => html`<li><i class="${seriesOf(model)}"></i>${rankOf(model) < SERIES ? model.label : "Others"}</li>`
  );
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Usage by ${period} and model">
${ticks.map(gridLine)}
${rows.map(bar)}
${rows.map(label)}
</svg>
<ul class="legend">${legend}</ul>`;
}
function ordinal(key, period) {
  const start = new Date(key);
  if (period === "month") return start.getUTCFullYear() * 12 + start.getUTCMonth();
  return Math.floor(Number(start) / DAY_MS / (period === "week" ? 7 : 1));
}
function ticksUpTo(most) {
  const top = most || 1;
  const power = 10 ** Math.floor(Math.log10(top / 4));
  const step = power * ([1, 2, 5].find((factor) => power * factor * 5 >= top) ?? 10);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => Number((index * step).toPrecision(3)));
}
function px(length) {
  return length.toFixed(1);
}

// js/statement/styles.ts
var STYLES = html`
body { max-width: 880px; margin: 40px auto; padding: 0 20px; color: #1b1e28; background: #fff;
  font: 15px/1.5 system-ui, sans-serif; print-color-adjust: exact; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 36px 0 8px; font-size: 18px; break-after: avoid; }
p { margin: 4px 0; overflow-wrap: anywhere; }
code { font-size: 0.9em; }
.quiet, th, dt, small, .legend { color: #5a6072; }
.warnings { margin-top: 20px; padding: 10px 14px; border-left: 4px solid #f0a829; background: #fdf5e4; }
.totals { display: flex; flex-wrap: wrap; gap: 12px; margin: 24px 0 0; }
.totals div { flex: 1; padding: 10px 14px; border: 1px solid #dfe2ea; border-radius: 8px; }
dt, th, small, .legend, footer { font-size: 13px; }
dd { margin: 0; font-size: 22px; font-weight: 600; white-space: nowrap; }
svg { width: 100%; }
line { stroke: #dfe2ea; }
text { fill: #5a6072; font-size: 12px; text-anchor: middle; }
text.y { text-anchor: end; dominant-baseline: middle; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 4px 0; padding: 0; list-style: none; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 2px; }
rect, .legend i { fill: currentColor; background: currentColor; }
.series-0 { color: #5468e7; } .series-1 { color: #1fae9f; } .series-2 { color: #f0a829; }
.series-3 { color: #dd5590; } .series-4 { color: #54b4ee; } .series-5 { color: #9a5fd9; }
.series-6 { color: #83b23c; } .series-7 { color: #a9744f; } .series-8 { color: #a4a9b8; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 0 5px 16px; border-bottom: 1px solid #dfe2ea; text-align: right; white-space: nowrap; }
th { font-weight: 500; }
tr > :first-child { width: 100%; min-width: 9em; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
tr.part > :first-child { padding-left: 16px; }
tfoot td { border: 0; font-weight: 600; }
.meter { width: 120px; height: 8px; }
.meter div { height: 100%; border-radius: 2px; background: #5468e7; }
ol { padding-left: 20px; }
ol li { margin-bottom: 14px; }
tr, ol li, svg { break-inside: avoid; }
@media (max-width: 600px) { .meter { display: none; } }
`;

// js/statement/table.ts
function figuresOf({ totals, pricing }) {
  const figures = [
    [totals.sessions, "Sessions", (usage) => formatCount(usage.sessions)],
    [totals.calls, "Calls", (usage) => formatCount(usage.calls)],
    [totals.totalTokens, "Tokens", (usage) => formatCompact(usage.totalTokens)],
    [totals.credits, "Credits", (usage) => formatAmount(usage.credits)],
    [totals.acu, "ACUs", (usage) => formatAmount(usage.acu)],
    [totals.costUsd, "Cost", (usage) => formatUsd(usage.costUsd)],
    [totals.estimatedUsd, pricing.whatIf ? "What if" : "Estimate", (usage) => formatEstimate(usage.estimatedUsd)]
  ];
  return figures.filter(([amount]) => amount !== null).map(([, ...figure]) => figure);
}
function table(report, noun, measure) {
  const { by, rows, totals, omittedRows } = report;
  const needless = { cause: ["Calls"], subject: ["Calls"], session: ["Sessions"], call: ["Sessions"] }[by];
  const figures = figuresOf(report).filter(([title]) => !needless?.includes(title));
  const largest = rows.reduce((most, row) => Math.max(most, sizeOf(row, measure)), Number.MIN_VALUE);
  const cells = (usage) => figures.map(([, format]) => html`<td>${format(usage)}</td>`);
  const line = (row, kind) => {
    const meter = html`<div class="meter"><div style="width:${(100 * sizeOf(row, measure) / largest).toFixed(1)}%"></div></div>`;
    return html`<tr class="${kind}"><td>${nameOf(row)}</td><td>${meter}</td>${cells(row)}</tr>\n`;
  };
  return html`<div class="table"><table>
<thead><tr><th colspan="2">${noun.replace(/^./, (first) => first.toUpperCase())}</th>${figures.map(([title]) => html`<th>${title}</th>`)}</tr></thead>
<tbody>
${rows.map((row) => [line(row, "row"), row.parts?.map((part) => line(part, "part"))])}</tbody>
<tfoot><tr><td colspan="2">Total${omittedRows > 0 && `, with ${plural(omittedRows, "more row")}`}</td>${cells(totals)}</tr></tfoot>
</table></div>`;
}
function nameOf({
  label,
  title,
  repo,
  branch,
  causeLabel
}) {
  const [name, remark] = title ? [title, label] : repo ? [branch ?? "(unknown)", withoutFolders(repo)] : [withoutFolders(label), causeLabel];
  return html`${name}${!!remark && html` <small>${remark}</small>`}`;
}
function withoutFolders(name) {
  return name.replace(/^(?:[a-z]:)?[/\\](?:.*[/\\](?=.))?/i, "");
}

// js/statement/index.ts
var BREAKDOWNS = ["group", "person", "repo", "branch", "project", "model", "cause", "session"];
var BREAKDOWN_ROWS = 15;
var ASKED_ROWS = 1e3;
var NOUNS = { repo: "repository", cycle: "billing cycle" };
var PLACEHOLDER = /\((local|ungrouped|unknown)\)$/;
var FILTERS = [
  ["project", "projects"],
  ["repo", "repos"],
  ["branch", "branches"],
  ["group", "groups"],
  ["model", "models"],
  ["person", "people"],
  ["session"],
  ["search"]
];
function statementHtml(ledger, options = {}) {
  const { by, splitBy, flattenParts: _, sort, order, limit = ASKED_ROWS, ...given } = options;
  const filters = atThisMoment(given);
  const breakdowns = BREAKDOWNS.filter((other) => other !== by).map((other) => ledger.report({ ...filters, by: other, limit: BREAKDOWN_ROWS })).filter(({ rows }) => rows.some(({ key }) => !PLACEHOLDER.test(key)));
  const asked = by ? [ledger.report({ ...filters, by, splitBy, sort, order, limit })] : [];
  const daily = ledger.report({ ...filters, by: "day" });
  const days = daily.rows.map(({ key }) => key).filter((key) => key !== "undated");
  const measure = bestMeasure(daily.totals);
  const breakdown = (report) => {
    const noun = NOUNS[report.by] ?? report.by;
    return html`<h2>By ${noun}</h2>\n${table(report, noun, measure)}\n`;
  };
  const body = html`${overTime(ledger, filters, days, measure)}
${[...asked, ...breakdowns].map(breakdown)}${advice(ledger.advice(filters))}`;
  const span = days.length > 0 ? [.../* @__PURE__ */ new Set([days[0], days.at(-1)])].join(" to ") : void 0;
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
    ([title, format]) => html`<div><dt>${title}</dt><dd>${format(daily.totals)}</dd></div>`
  )}</dl>
${daily.totals.calls > 0 ? body : html`<p>There are no calls in this selection.</p>`}
</main>
${footer(daily, filters.now ?? "")}
</body>
</html>
`.text;
}
function selection(options) {
  const filters = FILTERS.flatMap((keys) => {
    const values = keys.flatMap((key) => options[key] ?? []).map(withoutFolders);
    return values.length > 0 ? `${keys[0]} ${values.join(" or ")}` : [];
  });
  const { since, until, period } = options;
  const limits = [...filters, since && `since ${since}`, until && `until ${until}`, period && `this ${period}`];
  return limits.some(Boolean) ? `Selected: ${limits.filter(Boolean).join("; ")}.` : "";
}
function warnings(diagnostics) {
  const shown = diagnostics.filter(
    ({ severity, code }) => severity !== "info" || /^(demo-data|unknown-branch)$/.test(code)
  );
  const line = ({ path, message }) => html`<p>${!!path && `${path.split(/[/\\]/).at(-1)}: `}${prose(message)}</p>`;
  return shown.length > 0 && html`<div class="warnings" role="note">${shown.map(line)}</div>`;
}
function overTime(ledger, filters, days, measure) {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return false;
  const period = periodFor(first, last);
  const rows = ledger.report({ ...filters, by: period, splitBy: "model" }).rows.filter(({ key }) => key !== "undated");
  return html`<h2>${MEASURE_NAMES[measure]} by ${period}</h2>\n${chart(rows, period, ledger.report({ ...filters, by: "model" }).rows, measure)}`;
}
function advice({ advice: advice2, totals }) {
  const items = advice2.map(
    (it) => html`<li><p><strong>${prose(it.title)}: saves ${savingFigure(it, totals)} (${formatShare(it.share)})</strong></p>
<p>${prose(it.message)} ${prose(it.action)}</p>
<p class="quiet"><small>Seen in ${plural(it.sessions.length, "session")}. It assumes: ${it.assumption}</small></p></li>\n`
  );
  return html`<h2>Advice</h2>\n${items.length > 0 ? html`<ol>${items}</ol>` : html`<p>No one change would have saved much.</p>`}`;
}
function footer({ totals, pricing, audit }, now) {
  const notes = [
    ...whatIfNotes(pricing),
    ...totals.acu === null ? [] : costNotes(pricing),
    ...estimateNotes(pricing),
    ...totals.costUsd === null || totals.estimatedUsd === null ? [] : ["Bars show cost and estimate together."],
    "Causes and savings are inferred from how each context grew. The totals are exact.",
    ...audit.hiddenCalls > 0 ? [`Left out: ${plural(audit.hiddenCalls, "call")} of sessions that Devin hides.`] : [],
    `Made by devin-ledger on ${new Date(now).toISOString().slice(0, 10)} (UTC), from what the Devin CLI recorded. It is not an invoice.`
  ];
  return html`<footer class="quiet"><h2>Notes</h2>\n${notes.map((note) => html`<p>${prose(note)}</p>\n`)}</footer>`;
}
export {
  LedgerError,
  createLedger,
  statementHtml
};
