// The text around a table, for a terminal or for Markdown.

import { inert } from '../../escape.js';
import { plural } from '../../format.js';
import type { PricingNotes, Usage } from '../../generated/types.js';
import { costNotes, priceSources, whatIfNotes } from '../../money-text.js';
import { markdownText } from '../table.js';
import { styled, terminalWidth, truncate, wrap } from '../text.js';

export type TextFormat = 'table' | 'markdown';

const MODEL_WIDTH = 30;

export function heading(text: string, format: TextFormat): string[] {
  return format === 'markdown' ? [`**${markdownText(text)}**`, ''] : [styled('bold', wrap(inert(text)))];
}

/** Formats notes, with an empty line before them. */
export function notes(texts: string[], format: TextFormat): string[] {
  if (format === 'markdown') return texts.flatMap((text) => ['', markdownText(text)]);
  return texts.length === 0 ? [] : ['', ...texts.map((text) => styled('dim', wrap(inert(text))))];
}

/** A line each on the rates and prices behind the dollar figures. `doctor` has them in full. */
export function dollarNotes(usage: Pick<Usage, 'acu'>, pricing: PricingNotes): string[] {
  const hasDetails = pricing.rates.length > 0 || pricing.estimatedCalls > 0 || pricing.unpricedModels.length > 0;
  return [
    ...whatIfNotes(pricing),
    usage.acu !== null && costNote(pricing),
    pricing.estimatedCalls > 0 && estimateNote(pricing),
    pricing.unpricedModels.length > 0 && unpricedNote(pricing),
    hasDetails && !pricing.whatIf && '`devin-ledger doctor` has the details.',
  ].filter((note) => note !== false);
}

/** Names the rates if a line has room for them. */
function costNote(pricing: PricingNotes): string {
  const inFull = costNotes(pricing).join(' ');
  if (inFull.length <= terminalWidth() || pricing.rates.length === 0) return inFull;
  const unrated = pricing.unratedCalls > 0 ? ` It lacks ${plural(pricing.unratedCalls, 'call')} with no rate.` : '';
  return `Cost is ACUs at the rate of their day.${unrated}`;
}

/** Dates each source of prices if a line has room, and otherwise only the account's. */
function estimateNote(pricing: PricingNotes): string {
  const note = (prices: string) => `~ is an estimate, not a bill, at ${prices}.`;
  const sources = priceSources(pricing);
  const inFull = note(sources.map(({ name, date }) => (date ? `${name} of ${date}` : name)).join(' and '));
  if (inFull.length <= terminalWidth() || pricing.accountPricedModels.length === 0) return inFull;
  const others = sources.length > 1 ? ' and others' : '';
  return note(`account prices of ${pricing.accountPricesDate}${others}`);
}

function unpricedNote({ unpricedModels }: PricingNotes): string {
  const [first, ...others] = unpricedModels.map(({ model, calls }) => ({ model: inert(model), calls }));
  const more = others.length > 0 ? ` and ${plural(others.length, 'more model')}` : '';
  return `Not priced: ${truncate(first?.model ?? '', MODEL_WIDTH)} (${plural(first?.calls ?? 0, 'call')})${more}.`;
}
