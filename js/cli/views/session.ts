// A session for people: its totals, how its context grew, its findings, and its costliest turns and calls.

import { inert } from '../../escape.js';
import {
  formatAmount,
  formatCompact,
  formatCount,
  formatEstimate,
  formatShare,
  formatUsd,
  plural,
  UNKNOWN,
} from '../../format.js';
import type { ExplainedCall, Explanation, Turn, Usage } from '../../generated/types.js';
import { hasMoney, shareOf } from '../../money-text.js';
import { type Column, renderTable } from '../table.js';
import { styled, terminalWidth, truncate, widthOf, wrap } from '../text.js';
import { dollarNotes, notes } from './notes.js';
import { localClock } from './report.js';
import { findingLines, oneLine, toolLine } from './session-findings.js';

type Clock = ReturnType<typeof localClock>;

const DEFAULT_TOP = 10;
const BARS = '▁▂▃▄▅▆▇█';
const LABEL_WIDTH = 9;
const MIN_PREVIEW_WIDTH = 16;

export function renderSession(explanation: Explanation, top?: number): string[] {
  const clock = localClock(explanation.timezone);
  const { session, totals } = explanation;
  const heading = styled('bold', wrap(inert([session.key, session.title].filter(Boolean).map(oneLine).join(': '))));
  if (totals.calls === 0) return [heading, '', 'It has no calls of its own.'];
  const sections = [
    overview(explanation, clock),
    findings(explanation, top ?? DEFAULT_TOP),
    turns(explanation, top ?? DEFAULT_TOP, clock),
    calls(explanation, top ?? DEFAULT_TOP / 2, clock),
  ];
  return [heading, ...sections.flatMap((lines) => ['', ...lines]), ...notes(footnotes(explanation), 'table')];
}

export function labelled(label: string, text: string): string {
  return wrap(inert(text), styled('dim', label.padEnd(LABEL_WIDTH)), ' '.repeat(LABEL_WIDTH));
}

/** The tokens by kind, and the money if there is any. */
export function usageLines(usage: Usage): string[] {
  const kinds = [
    `${formatCompact(usage.inputTokens)} input`,
    `${formatCompact(usage.outputTokens)} output`,
    `${formatCompact(usage.cacheReadTokens)} cache read`,
    usage.cacheCreationTokens > 0 && `${formatCompact(usage.cacheCreationTokens)} cache write`,
  ];
  const money = [
    usage.costUsd !== null && formatUsd(usage.costUsd),
    usage.acu !== null && `${formatAmount(usage.acu)} ACUs`,
    usage.credits !== null && `${formatAmount(usage.credits)} credits`,
    usage.estimatedUsd !== null && `${formatEstimate(usage.estimatedUsd)} estimated`,
  ].filter(Boolean);
  const tokens = labelled('Tokens', `${formatCount(usage.totalTokens)}: ${kinds.filter(Boolean).join(', ')}`);
  return money.length > 0 ? [tokens, labelled('Cost', money.join(', '))] : [tokens];
}

function overview({ session, totals, turns, calls }: Explanation, clock: Clock): string[] {
  const [first, last] = [clock(session.firstCallAt), clock(session.lastCallAt)];
  const span = first === last ? first : `${first} to ${last.replace(first.slice(0, 11), '')}`;
  const when = session.firstCallAt === null ? '' : `, ${span}`;
  return [
    labelled('Project', session.project),
    labelled('Calls', `${formatCount(totals.calls)} in ${plural(turns.length, 'turn')}${when}`),
    labelled('Models', session.models.join(', ')),
    ...usageLines(totals),
    ...(session.peakContextTokens > 0 ? [labelled('Context', contextChart(calls, session.peakContextTokens))] : []),
  ];
}

/** The main chain's context, call by call. Where calls share a bar, it shows their largest. */
function contextChart(calls: ExplainedCall[], peak: number): string {
  const sizes = calls.filter((call) => call.onMainChain !== false).map((call) => call.contextTokens);
  const caption = `peak ${formatCompact(peak)}`;
  const width = Math.min(sizes.length, Math.max(terminalWidth() - LABEL_WIDTH - caption.length - 1, 8));
  const bars = Array.from({ length: width }, (_, bar) => {
    const [from, to] = [bar, bar + 1].map((edge) => Math.floor((edge * sizes.length) / width));
    const size = sizes.slice(from, to).reduce((largest, next) => Math.max(largest, next));
    return BARS[Math.max(Math.ceil((size / peak) * BARS.length) - 1, 0)];
  });
  return `${bars.join('')} ${caption}`.trim();
}

function findings(explanation: Explanation, top: number): string[] {
  const { findings } = explanation;
  if (findings.length === 0) return [`${styled('bold', 'Findings')}  ${styled('green', 'None.')}`];
  const lines = findings.slice(0, top).flatMap((finding) => ['', ...findingLines(finding, explanation)]);
  return [sectionTitle('Findings', top, findings.length), ...lines];
}

function turns({ turns, totals }: Explanation, top: number, clock: Clock): string[] {
  const columns: Column<Turn>[] = [
    { title: 'Turn', numeric: true, cell: (turn) => String(turn.index + 1) },
    { title: 'Time', cell: (turn) => clock(turn.time).slice(-5), optional: 2 },
    { title: 'Prompt', cell: promptOf, minWidth: MIN_PREVIEW_WIDTH },
    { title: 'Calls', numeric: true, cell: (turn) => formatCount(turn.calls), optional: 1 },
    { title: 'Tokens', numeric: true, cell: (turn) => formatCompact(turn.totalTokens) },
    { title: 'Share', numeric: true, cell: (turn) => formatShare(shareOf(turn, totals)) },
    ...moneyColumns(totals),
  ];
  return [sectionTitle('Turns', top, turns.length), ...tableOfCostliest(columns, turns, top)];
}

function calls({ calls, totals }: Explanation, top: number, clock: Clock): string[] {
  const columns: Column<ExplainedCall>[] = [
    { title: 'Call', numeric: true, cell: (call) => String(call.index + 1) },
    { title: 'Time', cell: (call) => clock(call.time).slice(-5), optional: 2 },
    { title: 'Did', cell: actionOf, minWidth: MIN_PREVIEW_WIDTH },
    { title: 'Context', numeric: true, cell: (call) => formatCompact(call.contextTokens) },
    { title: 'Cached', numeric: true, cell: (call) => formatCompact(call.cacheReadTokens), optional: 1 },
    { title: 'Output', numeric: true, cell: (call) => formatCompact(call.outputTokens), optional: 3 },
    ...moneyColumns(totals),
  ];
  return [sectionTitle('Calls', top, calls.length), ...tableOfCostliest(columns, calls, top)];
}

function footnotes({ session, totals, pricing, findings, diagnostics }: Explanation): string[] {
  const isNote = ({ code }: { code: string }) => code === 'missing-text' || code === 'unmatched-steps';
  return [
    ...diagnostics.filter(isNote).map(({ message }) => message),
    ...dollarNotes(totals, pricing),
    session.hidden && 'Devin hides this session, so reports leave it out without --include-hidden.',
    session.inheritedCalls > 0 &&
      `It shares ${plural(session.inheritedCalls, 'call')} with another session, and they count there.`,
    findings.length > 0 &&
      `Shares are of ${hasMoney(totals) ? 'the cost' : 'tokens'}, and findings can overlap. Figures with ~ are inferred.`,
    'Add --call NUMBER to read a call, or --json for everything.',
  ].filter((note) => note !== false);
}

function sectionTitle(title: string, shown: number, all: number): string {
  return styled('bold', title) + (all > shown ? ` (the ${shown} costliest of ${formatCount(all)}; see --top)` : '');
}

/** The cost, or else the ACUs, and the estimate, as far as the session has them. */
function moneyColumns({ costUsd, acu, estimatedUsd }: Usage): Column<Usage>[] {
  const column = (title: string, cell: (row: Usage) => string) => ({ title, numeric: true, cell });
  return [
    costUsd !== null && column('Cost', (row) => formatUsd(row.costUsd)),
    costUsd === null && acu !== null && column('ACUs', (row) => formatAmount(row.acu)),
    estimatedUsd !== null && column('Estimate', (row) => formatEstimate(row.estimatedUsd)),
  ].filter((shown) => shown !== false);
}

function promptOf({ prompt, promptLength, automatic, onMainChain }: Turn): string {
  if (automatic) return '(keep-alive)';
  if (promptLength === null) return '(not known)';
  return (onMainChain === false ? '(off chain) ' : '') + (prompt || `(${plural(promptLength, 'character')})`);
}

function actionOf({ chain, onMainChain, toolCalls, message }: ExplainedCall): string {
  return (onMainChain === false ? `(${chain}) ` : '') + (toolCalls.map(toolLine).join('; ') || message || UNKNOWN);
}

/** The column of text takes the room that is left. It is cut at its end, where a table would cut its middle. */
function tableOfCostliest<Row extends { rank: number }>(all: Column<Row>[], ranked: Row[], top: number): string[] {
  const rows = ranked.filter(({ rank }) => rank < top).sort((one, other) => one.rank - other.rank);
  const render = (room: number) => {
    const cut = (column: Column<Row>) => (row: Row) => truncate(inert(oneLine(column.cell(row, false))), room, 'end');
    return renderTable({ rows, columns: all.map((it) => (it.minWidth ? { ...it, cell: cut(it) } : it)) });
  };
  const narrowest = widthOf(render(MIN_PREVIEW_WIDTH).at(-1) ?? '');
  return render(MIN_PREVIEW_WIDTH + Math.max(terminalWidth() - narrowest, 0));
}
