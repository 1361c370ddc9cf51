// One call of a session, with all its text.

import { inert } from '../../escape.js';
import { formatCount, plural } from '../../format.js';
import type { ExplainedToolCall, Explanation } from '../../generated/types.js';
import { styled } from '../text.js';
import { localClock } from './report.js';
import { labelled, usageLines } from './session.js';
import { findingLinesAt } from './session-findings.js';

export function renderCall(explanation: Explanation, index: number): string[] {
  const { session, totals, turns, calls } = explanation;
  const call = calls[index];
  if (!call) return [];
  return [
    styled('bold', `${inert(session.key)}: call ${index + 1} of ${formatCount(totals.calls)}`),
    '',
    labelled('Time', localClock(explanation.timezone)(call.time)),
    labelled('Model', call.model),
    labelled('Chain', [call.chain ?? 'not known', call.subagent].filter(Boolean).join(': ')),
    labelled('Context', plural(call.contextTokens, 'token')),
    ...usageLines(call),
    ...findingLinesAt(index, explanation),
    ...block(`Prompt of turn ${call.turn + 1}`, turns[call.turn]?.prompt),
    ...call.preceding.flatMap(({ role, text }) => block(`Before it, from the ${role}`, text)),
    ...block('Reasoning', call.reasoning),
    ...block('Message', call.message),
    ...call.toolCalls.flatMap(toolBlocks),
  ];
}

function toolBlocks({ name, arguments: given, result, resultLength, resultTokens }: ExplainedToolCall): string[] {
  const size = [
    resultLength !== null && plural(resultLength, 'character'),
    resultTokens !== null && `about ${plural(resultTokens, 'token')}`,
  ].filter(Boolean);
  return [
    ...block(`Tool call: ${name}`, given ?? '(its arguments are not known)'),
    ...block(size.length > 0 ? `Result: ${size.join(', ')}` : 'Result', result ?? '(its text is not known)'),
  ];
}

/** Starts each line with a bar, so that session text cannot be mistaken for our own output. */
function block(title: string, text: string | null | undefined): string[] {
  if (!text) return [];
  const bar = styled('dim', '│');
  const lines = text.trimEnd().split(/\r?\n/);
  return ['', styled('bold', inert(title)), ...lines.map((line) => `${bar} ${inert(line.replaceAll('\t', '    '))}`)];
}
