// js/format.ts
var UNKNOWN = "\u2013";
var MAX_PLACES = 9;
function formatCount(count) {
  return withSeparators(count.toFixed(0));
}
function formatCompact(count) {
  const rounded = Number(count.toPrecision(3));
  const power = Math.min(Math.floor(Math.log10(Math.abs(rounded) || 1) / 3), 4);
  if (power <= 0) return formatCount(count);
  const scaled = rounded / 1e3 ** power;
  return `${Math.abs(scaled) < 1e3 ? scaled.toPrecision(3) : formatCount(scaled)}${" KMBT"[power]}`;
}
function formatAmount(amount) {
  if (amount === null) return UNKNOWN;
  return amount > 0 && amount < 5e-3 ? "<0.01" : withSeparators(roundToCents(amount));
}
function formatUsd(dollars) {
  return dollars === null ? UNKNOWN : formatAmount(dollars).replace(/\d/, "$$$&");
}
function formatEstimate(dollars) {
  if (dollars === null) return UNKNOWN;
  const isTiny = dollars > 0 && dollars < 5e-3;
  return isTiny ? `~$${dollars.toFixed(Math.min(-Math.floor(Math.log10(dollars)), MAX_PLACES))}` : `~${formatUsd(dollars)}`;
}
function formatShare(share) {
  if (share === null) return UNKNOWN;
  if (share >= 0.995 && share < 1) return ">99%";
  return share > 0 && share < 5e-3 ? "<1%" : `${formatCount(share * 100)}%`;
}
function formatMeasure(measure, figure) {
  if (figure === null || measure === "usd") return formatUsd(figure);
  return measure === "acu" ? `${formatAmount(figure)} ACUs` : plural(figure, "token");
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}
function roundToCents(amount) {
  const cents = Math.round(Number((Math.abs(amount) * 100).toPrecision(15)));
  return (Math.sign(amount) * cents / 100).toFixed(2);
}
function withSeparators(digits) {
  return digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

// js/money-text.ts
var NAMED_MODELS = 8;
var FILTERS = [
  ["project", "projects"],
  ["model", "models"],
  ["person", "people"],
  ["repo", "repos"],
  ["branch", "branches"],
  ["group", "groups"]
];
function costNotes({ acuUsdRate, rates, unratedCalls }) {
  const remedy = "set your rate: devin-ledger config set acuUsdRate <dollars>";
  const dated = rates.map((rate) => `$${rate.acuUsdRate} from ${rate.from}`);
  const all = acuUsdRate === null ? dated : [`$${acuUsdRate}`, ...dated];
  if (all.length === 0) return [`For dollars, ${remedy}`];
  const unrated = `It lacks ${plural(unratedCalls, "call")} with no rate for their day`;
  return [
    `Cost is ACUs at ${all.join(", then ")}.`,
    ...unratedCalls === 0 ? [] : [acuUsdRate === null ? `${unrated}. For earlier days, ${remedy}` : `${unrated}.`]
  ];
}
function whatIfNotes({ whatIf }) {
  if (!whatIf) return [];
  const { model, ownPricesUsd, callsWithoutOwnPrices: lacking } = whatIf;
  const less = lacking > 0 ? `, less ${plural(lacking, "unpriced call")}` : "";
  return [
    `What if: an estimate at the prices of ${model}, which assumes that it would use the same tokens.`,
    ...ownPricesUsd === null ? [] : [`At their own models' prices, they come to ${formatEstimate(ownPricesUsd)}${less}.`]
  ];
}
function estimateNotes(pricing) {
  const { estimatedCalls, listPricedModels, ownPricedModels, assumedCacheWriteModels, unpricedModels } = pricing;
  const { accountPricedModels, longPromptCalls } = pricing;
  const sources = [
    accountPricedModels.length > 0 && `your account's prices, as Devin fetched them on ${pricing.accountPricesDate}, for ${listed(accountPricedModels)}`,
    listPricedModels.length > 0 && `second-hand list prices of ${pricing.listPricesDate}, with no promotion or included quota`,
    ownPricedModels.length > 0 && `your own prices for ${listed(ownPricedModels)}`
  ].filter(Boolean);
  const priceable = unpricedModels.filter(({ missing }) => missing.length > 0);
  const creditsOnly = unpricedModels.filter(({ missing }) => missing.length === 0);
  const example = priceable[0]?.missing.map((key) => `"${key}": <dollars>`).join(", ");
  const withCalls = (models) => listed(models.map(({ model, calls }) => `${model} (${plural(calls, "call")})`));
  const which = pricing.whatIf ? "" : " with no ACUs";
  return [
    estimatedCalls > 0 && `~ marks an estimate, not a bill: the tokens of ${plural(estimatedCalls, "call")}${which}, at ${sources.join(", and ")}.`,
    longPromptCalls > 0 && `${plural(longPromptCalls, "call")} had a long prompt, which costs the higher tier.`,
    assumedCacheWriteModels.length > 0 && `Cache writes are at the input price, for want of their own, for ${listed(assumedCacheWriteModels)}.`,
    priceable.length > 0 && `Not priced: ${withCalls(priceable)}. Run \`devin-ledger config import-prices FILE\` on the output of \`devin models list --format json\`, or give devin.prices.<model> in the config, with ${example} per million tokens.`,
    creditsOnly.length > 0 && `Not priced, since ${pricing.whatIf ? "no tokens" : "only credits"} are recorded: ${withCalls(creditsOnly)}.`
  ].filter((note) => note !== false);
}
function describeBudget(status) {
  const { since, until } = status;
  const days = since === until ? since : since && until ? `${since} to ${until}` : since ? `from ${since}` : `until ${until}`;
  return `${budgetName(status)}, ${days}`;
}
function budgetName({ budget, measure, limit }) {
  const isFixed = budget.since !== void 0 || budget.until !== void 0;
  const filters = FILTERS.flatMap(([one, several]) => {
    const values = [budget[one] ?? [], budget[several] ?? []].flat();
    return values.length > 0 ? `${one} ${values.join(" or ")}` : [];
  });
  return [
    budget.name === void 0 ? "" : `${budget.name}: `,
    formatMeasure(measure, limit),
    budget.perSession ? " per session" : "",
    isFixed ? "" : ` a ${budget.period ?? "month"}`,
    filters.length > 0 ? ` for ${filters.join(" and ")}` : ""
  ].join("");
}
function describeAlert(alert) {
  const { threshold, measure, used, atMost, session, budget } = alert;
  const isBound = budget.enforce && atMost !== null && atMost !== used;
  const figure = isBound ? `up to ${formatMeasure(measure, atMost)}` : formatMeasure(measure, used);
  const who = session === null ? "Devin" : `Devin's session ${session}`;
  return `${who} has reached ${threshold}% of a budget (${describeBudget(alert)}): ${figure} used.`;
}
function budgetFigure(status, figure, estimatedUsd = status.usage.estimatedUsd) {
  return status.measure === "usd" && estimatedUsd !== null ? formatEstimate(figure) : formatMeasure(status.measure, figure);
}
function savingFigure({ savingUsd, savingAcu, savingTokens }, totals) {
  if (savingAcu !== null && totals.costUsd === null) return `~${formatMeasure("acu", savingAcu)}`;
  return savingUsd ? formatEstimate(savingUsd) : `~${formatCompact(savingTokens)} tokens`;
}
function listed(names) {
  const more = names.length > NAMED_MODELS ? ` and ${names.length - NAMED_MODELS} more` : "";
  return names.slice(0, NAMED_MODELS).join(", ") + more;
}

export {
  UNKNOWN,
  formatCount,
  formatCompact,
  formatAmount,
  formatUsd,
  formatEstimate,
  formatShare,
  formatMeasure,
  plural,
  costNotes,
  whatIfNotes,
  estimateNotes,
  describeBudget,
  budgetName,
  describeAlert,
  budgetFigure,
  savingFigure
};
