// The text around a table, for a terminal or for Markdown.

import type { PricingNotes, Usage } from '../../generated/types.js';
import { costNotes, estimateNotes } from '../../money-text.js';
import { markdownText } from '../table.js';
import { inert, styled, wrap } from '../text.js';

export type TextFormat = 'table' | 'markdown';

export function heading(text: string, format: TextFormat): string[] {
  return format === 'markdown' ? [`**${markdownText(text)}**`, ''] : [styled('bold', wrap(inert(text)))];
}

/** Formats notes, with an empty line before them. */
export function notes(texts: string[], format: TextFormat): string[] {
  if (format === 'markdown') return texts.flatMap((text) => ['', markdownText(text)]);
  return texts.length === 0 ? [] : ['', ...texts.map((text) => styled('dim', wrap(inert(text))))];
}

/** Notes on the rates and list prices behind the dollar figures. */
export function dollarNotes(usage: Pick<Usage, 'acu'>, pricing: PricingNotes): string[] {
  return [...(usage.acu === null ? [] : costNotes(pricing)), ...estimateNotes(pricing)];
}
