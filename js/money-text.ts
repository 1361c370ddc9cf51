// The sentences that go with dollars and budgets, in the terminal, on the page and in the runner's refusals.

import { formatCompact, formatEstimate, formatMeasure, plural } from './format.js';
import type { Advice, Alert, BudgetStatus, Finding, Occurrence, PricingNotes, Usage } from './generated/types.js';

const NAMED_MODELS = 8;
const FILTERS = [
  ['project', 'projects'],
  ['model', 'models'],
  ['person', 'people'],
  ['repo', 'repos'],
  ['branch', 'branches'],
  ['group', 'groups'],
] as const;

/** Notes on the rates behind `costUsd`, or on how to set one. */
export function costNotes({ acuUsdRate, rates, unratedCalls }: PricingNotes): string[] {
  const remedy = 'set your rate: devin-ledger config set acuUsdRate <dollars>';
  const dated = rates.map((rate) => `$${rate.acuUsdRate} from ${rate.from}`);
  const all = acuUsdRate === null ? dated : [`$${acuUsdRate}`, ...dated];
  if (all.length === 0) return [`For dollars, ${remedy}`];
  const unrated = `It lacks ${plural(unratedCalls, 'call')} with no rate for their day`;
  return [
    `Cost is ACUs at ${all.join(', then ')}.`,
    ...(unratedCalls === 0 ? [] : [acuUsdRate === null ? `${unrated}. For earlier days, ${remedy}` : `${unrated}.`]),
  ];
}

/** The prices that an estimate rests on, in a few words each, from the highest rank down. */
export function priceSources(pricing: PricingNotes): { name: string; date: string | null }[] {
  return [
    pricing.ownPricedModels.length > 0 && { name: 'your prices', date: null },
    pricing.accountPricedModels.length > 0 && { name: 'account prices', date: pricing.accountPricesDate },
    pricing.listPricedModels.length > 0 && { name: 'list prices', date: pricing.listPricesDate },
  ].filter((source) => source !== false);
}

/** What must be said beside dollars that are at another model's prices. */
export function whatIfNotes({ whatIf }: PricingNotes): string[] {
  if (!whatIf) return [];
  const { model, ownPricesUsd, callsWithoutOwnPrices: lacking } = whatIf;
  const less = lacking > 0 ? `, less ${plural(lacking, 'unpriced call')}` : '';
  return [
    `What if: an estimate at the prices of ${model}, which assumes that it would use the same tokens.`,
    ...(ownPricesUsd === null
      ? []
      : [`At their own models' prices, they come to ${formatEstimate(ownPricesUsd)}${less}.`]),
  ];
}

/** What must be said beside an estimate, and which models have none. */
export function estimateNotes(pricing: PricingNotes): string[] {
  const { estimatedCalls, listPricedModels, ownPricedModels, assumedCacheWriteModels, unpricedModels } = pricing;
  const { accountPricedModels, longPromptCalls } = pricing;
  const sources = [
    accountPricedModels.length > 0 &&
      `your account's prices, as Devin fetched them on ${pricing.accountPricesDate}, for ${listed(accountPricedModels)}`,
    listPricedModels.length > 0 &&
      `second-hand list prices of ${pricing.listPricesDate}, with no promotion or included quota`,
    ownPricedModels.length > 0 && `your own prices for ${listed(ownPricedModels)}`,
  ].filter(Boolean);
  const priceable = unpricedModels.filter(({ missing }) => missing.length > 0);
  const creditsOnly = unpricedModels.filter(({ missing }) => missing.length === 0);
  const example = priceable[0]?.missing.map((key) => `"${key}": <dollars>`).join(', ');
  const withCalls = (models: typeof unpricedModels) =>
    listed(models.map(({ model, calls }) => `${model} (${plural(calls, 'call')})`));
  const which = pricing.whatIf ? '' : ' with no ACUs';
  return [
    estimatedCalls > 0 &&
      `~ marks an estimate, not a bill: the tokens of ${plural(estimatedCalls, 'call')}${which}, at ${sources.join(', and ')}.`,
    longPromptCalls > 0 && `${plural(longPromptCalls, 'call')} had a long prompt, which costs the higher tier.`,
    assumedCacheWriteModels.length > 0 &&
      `Cache writes are at the input price, for want of their own, for ${listed(assumedCacheWriteModels)}.`,
    priceable.length > 0 &&
      `Not priced: ${withCalls(priceable)}. Run \`devin-ledger config import-prices FILE\` on the output of ` +
        `\`devin models list --format json\`, or give devin.prices.<model> in the config, with ${example} per million tokens.`,
    creditsOnly.length > 0 &&
      `Not priced, since ${pricing.whatIf ? 'no tokens' : 'only credits'} are recorded: ${withCalls(creditsOnly)}.`,
  ].filter((note) => note !== false);
}

/** "Team: $500.00 a month for project api, 2026-12-01 to 2026-12-31". */
export function describeBudget(status: BudgetStatus | Alert): string {
  const { since, until } = status;
  const days =
    since === until ? since : since && until ? `${since} to ${until}` : since ? `from ${since}` : `until ${until}`;
  return `${budgetName(status)}, ${days}`;
}

/** The same without its days. */
export function budgetName({ budget, measure, limit }: BudgetStatus | Alert): string {
  const isFixed = budget.since !== undefined || budget.until !== undefined;
  const filters = FILTERS.flatMap(([one, several]) => {
    const values = [budget[one] ?? [], budget[several] ?? []].flat();
    return values.length > 0 ? `${one} ${values.join(' or ')}` : [];
  });
  return [
    budget.name === undefined ? '' : `${budget.name}: `,
    formatMeasure(measure, limit),
    budget.perSession ? ' per session' : '',
    isFixed ? '' : ` a ${budget.period ?? 'month'}`,
    filters.length > 0 ? ` for ${filters.join(' and ')}` : '',
  ].join('');
}

export function describeAlert(alert: Alert): string {
  const { threshold, measure, used, atMost, session, budget } = alert;
  const isBound = budget.enforce && atMost !== null && atMost !== used;
  const figure = isBound ? `up to ${formatMeasure(measure, atMost)}` : formatMeasure(measure, used);
  const who = session === null ? 'Devin' : `Devin's session ${session}`;
  return `${who} has reached ${threshold}% of a budget (${describeBudget(alert)}): ${figure} used.`;
}

/** A figure of a budget, marked as an estimate if a part of what was used is one. */
export function budgetFigure(
  status: BudgetStatus,
  figure: number | null,
  estimatedUsd = status.usage.estimatedUsd,
): string {
  return status.measure === 'usd' && estimatedUsd !== null
    ? formatEstimate(figure)
    : formatMeasure(status.measure, figure);
}

export function hasMoney({ acu, estimatedUsd }: Usage): boolean {
  return acu !== null || Boolean(estimatedUsd);
}

/** A finding's or a turn's share of a session's money, or of its tokens if it has none. */
export function shareOf({ share, costShare }: Pick<Finding, 'share' | 'costShare'>, totals: Usage): number | null {
  return hasMoney(totals) ? costShare : share;
}

/** What a finding, or one occurrence of it, came to: in dollars, or ACUs if they have no rate, or else tokens. */
export function findingFigure(finding: Finding, totals: Usage, part: Finding | Occurrence = finding): string {
  const mark = finding.attributed ? '~' : '';
  if (part.acu !== null && totals.costUsd === null) return mark + formatMeasure('acu', part.acu);
  if (part.usd === null || !hasMoney(totals)) return `${mark}${formatCompact(part.tokens)} tokens`;
  return finding.attributed || totals.estimatedUsd !== null ? formatEstimate(part.usd) : formatMeasure('usd', part.usd);
}

/** What some advice would have saved: in dollars, or ACUs if they have no rate, or else tokens. */
export function savingFigure({ savingUsd, savingAcu, savingTokens }: Advice, totals: Usage): string {
  if (savingAcu !== null && totals.costUsd === null) return `~${formatMeasure('acu', savingAcu)}`;
  return savingUsd ? formatEstimate(savingUsd) : `~${formatCompact(savingTokens)} tokens`;
}

function listed(names: string[]): string {
  const more = names.length > NAMED_MODELS ? ` and ${names.length - NAMED_MODELS} more` : '';
  return names.slice(0, NAMED_MODELS).join(', ') + more;
}
