import {
  readLedger
} from "./chunk-2U7AAOO6.js";
import {
  atThisMoment
} from "./chunk-IH4NTAHB.js";
import {
  configPath,
  readSettings
} from "./chunk-WAQMMZWG.js";
import {
  freeing,
  loadCore
} from "./chunk-NCQ2QIXN.js";

// js/format.ts
var UNKNOWN = "\u2013";
function formatCount(count) {
  return withSeparators(count.toFixed(0));
}
function formatAmount(amount) {
  if (amount === null) return UNKNOWN;
  return amount > 0 && amount < 5e-3 ? "<0.01" : withSeparators(roundToCents(amount));
}
function formatUsd(dollars) {
  return dollars === null ? UNKNOWN : formatAmount(dollars).replace(/\d/, "$$$&");
}
function formatEstimate(dollars) {
  return dollars === null ? UNKNOWN : `~${formatUsd(dollars)}`;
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
  ["person", "people"]
];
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
  return [
    estimatedCalls > 0 && `~ marks an estimate, not a bill: the tokens of ${plural(estimatedCalls, "call")} with no ACUs, at ${sources.join(", and ")}.`,
    longPromptCalls > 0 && `${plural(longPromptCalls, "call")} had a long prompt, which costs the higher tier.`,
    assumedCacheWriteModels.length > 0 && `Cache writes are at the input price, for want of their own, for ${listed(assumedCacheWriteModels)}.`,
    priceable.length > 0 && `Not priced: ${withCalls(priceable)}. Run \`devin-ledger config import-prices FILE\` on the output of \`devin models list --format json\`, or give devin.prices.<model> in the config, with ${example} per million tokens.`,
    creditsOnly.length > 0 && `Not priced, since only credits are recorded: ${withCalls(creditsOnly)}.`
  ].filter((note) => note !== false);
}
function describeBudget({ budget, measure, limit, since, until }) {
  const isFixed = budget.since !== void 0 || budget.until !== void 0;
  const filters = FILTERS.flatMap(([one, several]) => {
    const values = [budget[one] ?? [], budget[several] ?? []].flat();
    return values.length > 0 ? `${one} ${values.join(" or ")}` : [];
  });
  const days = since === until ? since : since && until ? `${since} to ${until}` : since ? `from ${since}` : `until ${until}`;
  return [
    budget.name === void 0 ? "" : `${budget.name}: `,
    formatMeasure(measure, limit),
    budget.perSession ? " per session" : "",
    isFixed ? "" : ` a ${budget.period ?? "month"}`,
    filters.length > 0 ? ` for ${filters.join(" and ")}` : "",
    `, ${days}`
  ].join("");
}
function budgetFigure(status, figure, estimatedUsd = status.usage.estimatedUsd) {
  return status.measure === "usd" && estimatedUsd !== null ? formatEstimate(figure) : formatMeasure(status.measure, figure);
}
function listed(names) {
  const more = names.length > NAMED_MODELS ? ` and ${names.length - NAMED_MODELS} more` : "";
  return names.slice(0, NAMED_MODELS).join(", ") + more;
}

// js/node/budget.ts
function hasEnforcedBudget() {
  const { isEnforced, broken } = enforcement();
  return isEnforced || broken !== void 0;
}
async function budgetRefusal({ workingDirectory, sessionId } = {}) {
  await loadCore();
  const { isEnforced, broken } = enforcement();
  if (broken) return `An enforced budget is not valid. ${broken.path}: ${broken.message}`;
  if (!isEnforced) return null;
  const ledger = await readLedger({ lazy: true });
  try {
    const run = { workingDirectory, sessionId, ...atThisMoment({}) };
    const [spent] = ledger.ask((core) => core.spentBudgets(run));
    return spent ? refusal(spent) : null;
  } finally {
    ledger.dispose();
  }
}
function enforcement() {
  const { budgets, diagnostics } = freeing(readSettings(), (config) => config.summary());
  return {
    isEnforced: budgets.some(({ enforce }) => enforce),
    broken: diagnostics.find(({ code }) => code === "invalid-enforced-budget")
  };
}
function refusal(status) {
  const isEstimate = status.measure === "usd" && status.usage.estimatedUsd !== null;
  return [
    `An enforced budget is spent (${describeBudget(status)}): ${budgetFigure(status, status.used)} used.`,
    ...isEstimate ? estimateNotes(status.pricing).slice(0, 1) : [],
    `${status.until ? `Wait until after ${status.until}, or change` : "Change"} devin.budgets in ${configPath()}.`
  ].join(" ");
}

export {
  formatCount,
  formatAmount,
  formatUsd,
  formatEstimate,
  plural,
  hasEnforcedBudget,
  budgetRefusal
};
