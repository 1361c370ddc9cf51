// Advice for people: each change with its saving, its evidence and what to do.

import { inert } from '../../escape.js';
import { formatShare, plural } from '../../format.js';
import type { Advice, AdviceReport, Usage } from '../../generated/types.js';
import { savingFigure } from '../../money-text.js';
import { markdownText } from '../table.js';
import { styled, wrap } from '../text.js';
import { dollarNotes, notes, type TextFormat } from './notes.js';

const INDENT = '   ';
const SHOWN_SESSIONS = 3;

export function renderAdvice({ advice, totals, pricing }: AdviceReport, format: TextFormat): string[] {
  const looked = `${plural(totals.calls, 'call')} in ${plural(totals.sessions, 'session')}`;
  if (advice.length === 0) {
    const lean = `No advice: this history of ${looked} is lean. No one change would have saved much.`;
    return [wrap(totals.calls === 0 ? 'No advice: there are no calls to go by.' : lean)];
  }
  const items = advice.flatMap((it, index) => [
    ...(index > 0 ? [''] : []),
    ...itemLines(it, index + 1, totals, format),
  ]);
  const basis = `From ${looked}. The savings are estimates, and none is counted twice.`;
  return [...items, ...notes([basis, ...dollarNotes(totals, pricing)], format)];
}

function itemLines(advice: Advice, number: number, totals: Usage, format: TextFormat): string[] {
  const title = `${advice.title}: saves ${savingFigure(advice, totals)} (${formatShare(advice.share)})`;
  const lines = [advice.message, `Do: ${advice.action}`, `Assumes: ${advice.assumption}`, `See: ${evidence(advice)}`];
  if (format === 'markdown') {
    return [`${number}. **${markdownText(title)}**`, ...lines.map((line) => `    - ${markdownText(line)}`)];
  }
  const body = lines.map((line) => wrap(inert(line), INDENT));
  return [
    styled('bold', wrap(inert(title), `${number}. `, INDENT)),
    ...body.map((line, index) => (index < 2 ? line : styled('dim', line))),
  ];
}

function evidence({ occurrences, sessions }: Advice): string {
  const shown = occurrences.slice(0, SHOWN_SESSIONS).map(({ session, call }) => `${session} (call ${call + 1})`);
  const more = sessions.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
