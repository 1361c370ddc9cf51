import {
  budgetFigure,
  describeBudget,
  estimateNotes,
  formatMeasure
} from "./chunk-M6PAMDVK.js";
import {
  atThisMoment
} from "./chunk-TZP2GAK5.js";
import {
  readSettings
} from "./chunk-ZSFDFXKZ.js";
import {
  configPath
} from "./chunk-3EYBWHZL.js";
import {
  realPathOf,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  freeing
} from "./chunk-4SZ4DRAX.js";
import {
  __toESM,
  refuseUnknownOptions
} from "./chunk-JVW46F7G.js";

// js/node/devin-session.ts
var import_node_path = __toESM(require_node_path(), 1);
function activityOf({ workingDirectory, sessionId, model }) {
  return { folders: workingDirectory ? spellingsOf(workingDirectory) : [], sessionId, model };
}
function spellingsOf(folder) {
  const path = (0, import_node_path.resolve)(folder);
  return [.../* @__PURE__ */ new Set([realPathOf(path), path])];
}

// js/node/refusal-text.ts
var CAPS = { usd: "maxUsd", acu: "maxAcu", tokens: "maxTokens" };
function describeRefusal(refusal, sessionId) {
  switch (refusal.cause) {
    case "spent":
      return spent(refusal, sessionId);
    case "unbounded":
      return `An enforced budget cannot be counted (${describeBudget(refusal.status)}). ${refusal.problem} The budget is in ${configPath()}.`;
    case "unreadable":
      return unreadable(refusal);
    case "invalid":
      return `An enforced budget is not valid. ${refusal.problem} Correct ${configPath()} to go on.`;
    case "capped":
      return capped(refusal);
  }
}
function spent({ status, held, enough }, sessionId) {
  const { budget, measure, used, atMost, granted, bound, until } = status;
  const figure = (amount) => budgetFigure(status, amount);
  const figures = [
    bound === null ? `${figure(used)} used` : `up to ${figure(atMost)} used`,
    held > 0 && `${formatMeasure(measure, held)} held for runs in progress`,
    granted > 0 && `${formatMeasure(measure, granted)} granted on top`
  ];
  const name = /^\w[\w .-]*$/.test(budget.name ?? "") && budget.name?.replace(/.* .*/, '"$&"');
  const session = budget.perSession && /^[\w.-]+$/.test(sessionId ?? "") && `--session ${sessionId}`;
  const command = ["devin-ledger budget allow", name, `--${measure} ${enough}`, session].filter(Boolean).join(" ");
  const wait = budget.perSession ? "start a new session, or " : until ? `wait until after ${until}, or ` : "";
  const isEstimate = measure === "usd" && status.usage.estimatedUsd !== null;
  return [
    `An enforced budget is spent (${describeBudget(status)}): ${figures.filter(Boolean).join(", ")}.`,
    `To go on, run \`${command}\` in a terminal, or ${wait}change devin.budgets in ${configPath()}.`,
    ...isEstimate ? estimateNotes(status.pricing).slice(0, 1) : [],
    ...bound === null ? [] : [bound]
  ].join(" ");
}
function unreadable({ problem, isForCap }) {
  const reason = `cannot be checked, since Devin's usage could not be read. ${problem}`;
  if (isForCap) return `The run's cap ${reason}`;
  return `An enforced budget ${reason} To let Devin go on regardless, give the budget "onError": "allow" in ${configPath()}.`;
}
function capped({ measure, limit, atMost, bound }) {
  const cap = `cap of ${formatMeasure(measure, limit)}`;
  if (atMost === null) return `The run's ${cap} cannot be counted. ${bound}`;
  const used = `${bound === null ? "" : "up to "}${formatMeasure(measure, atMost)} used`;
  const remedy = `To go on, resume its session, which gets ${CAPS[measure]} anew.`;
  return [`The run reached its ${cap}: ${used}.`, remedy, bound ?? []].flat().join(" ");
}

// js/node/budget.ts
function hasEnforcedBudget() {
  const { budgets, diagnostics } = freeing(readSettings(), (config) => config.summary());
  return budgets.some(({ enforce }) => enforce) || diagnostics.some(({ code }) => code === "invalid-enforced-budget");
}
function budgetRefusal(ledger, session = {}) {
  refuseUnknownOptions(session, ["workingDirectory", "sessionId", "model"]);
  return refusalOf(ledger, activityOf(session), atThisMoment({}));
}
function refusalOf(ledger, activity, counting) {
  const refusal = ledger.ask((core) => core.refusal(activity, counting));
  return refusal && describeRefusal(refusal, activity.sessionId);
}

export {
  activityOf,
  describeRefusal,
  hasEnforcedBudget,
  budgetRefusal
};
