// A session's findings, each with what it cost and where to look.

import { inert } from '../../escape.js';
import { formatCompact, formatCount, formatShare } from '../../format.js';
import type { Explanation, Finding, Occurrence } from '../../generated/types.js';
import { findingFigure, shareOf } from '../../money-text.js';
import { styled, terminalWidth, truncate, wrap } from '../text.js';

const INDENT = ' '.repeat(6);
const SHOWN_OCCURRENCES = 3;

export function findingLines(finding: Finding, explanation: Explanation): string[] {
  const { occurrences } = finding;
  const toolOf = ({ call, toolCall, inherited }: Occurrence) => {
    const given = (inherited ?? explanation.calls[call]?.toolCalls[toolCall ?? -1])?.arguments;
    return given ? toolLine({ name: finding.tool ?? '', arguments: given }) : '';
  };
  const line = (it: Occurrence) => `${placeOf(it)}, ${findingFigure(finding, explanation.totals, it)}  ${toolOf(it)}`;
  const more = occurrences.length - SHOWN_OCCURRENCES;
  const details = occurrences.slice(0, SHOWN_OCCURRENCES).map(occurrences.length > 1 ? line : toolOf);
  return [
    ...summary(finding, explanation),
    ...[...details.filter(Boolean), ...(more > 0 ? [`and ${formatCount(more)} more`] : [])].map((text) =>
      styled('dim', INDENT + truncate(inert(text.trimEnd()), terminalWidth() - INDENT.length, 'end')),
    ),
  ];
}

/** The findings that happened at a call, each after an empty line. An inherited result happened in another session. */
export function findingLinesAt(index: number, explanation: Explanation): string[] {
  const isHere = ({ call, inherited }: Occurrence) => call === index && inherited === null;
  const found = explanation.findings.filter(({ occurrences }) => occurrences.some(isHere));
  return found.flatMap((finding) => ['', ...summary(finding, explanation)]);
}

function summary(finding: Finding, { totals }: Explanation): string[] {
  const { kind, occurrences, attributed, tokens } = finding;
  const share = styled('yellow', formatShare(shareOf(finding, totals)).padStart(4));
  const where = occurrences.length > 1 ? `in ${formatCount(occurrences.length)} places` : `at ${placeOf(finding)}`;
  // With no cost or ACUs, both figures are the token count, and the set drops the duplicate.
  const figures = new Set([findingFigure(finding, totals), `${attributed ? '~' : ''}${formatCompact(tokens)} tokens`]);
  return [
    wrap(`${styled('bold', kind)} ${inert(where)}, ${[...figures].join(', ')}`, `${share}  `, INDENT),
    wrap(inert(finding.message), INDENT),
  ];
}

function placeOf({ call, inherited }: Pick<Occurrence, 'call' | 'inherited'>): string {
  return inherited ? `call ${inherited.call + 1} of ${inherited.session}` : `call ${call + 1}`;
}

export function toolLine(tool: { name: string; arguments: string | null }): string {
  return oneLine(`${tool.name} ${tool.arguments === '{}' ? '' : (tool.arguments ?? '')}`);
}

export function oneLine(text: string | null): string {
  return (text ?? '').replace(/\s+/g, ' ').trim();
}
