import {
  CallerRunner,
  Engine,
  LOCAL_CALLER
} from "./chunk-UO2B3NN7.js";
import "./chunk-6ODWGGNK.js";
import "./chunk-2J2PYQVM.js";
import "./chunk-76U4QL7K.js";
import "./chunk-FSKJEDPK.js";
import "./chunk-T4HVYUNC.js";
import "./chunk-KBL7ZLRI.js";
import "./chunk-3CY3UWFF.js";
import "./chunk-TZ6LHPVZ.js";
import "./chunk-ANPRBGNH.js";
import "./chunk-B5SDEMMR.js";
import "./chunk-H3Z33UNZ.js";
import "./chunk-ZSMGM7IQ.js";
import "./chunk-5QF3XYZK.js";
import "./chunk-SNIBV3BG.js";
import "./chunk-NPMN2YHT.js";
import "./chunk-3PRE3UGL.js";
import {
  formatAmount,
  formatCount,
  formatEstimate,
  formatUsd,
  plural
} from "./chunk-M6PAMDVK.js";
import {
  EXIT,
  parseDollars,
  printNote,
  printProblem,
  write,
  writeJson
} from "./chunk-JJIOYRZ3.js";
import {
  inert
} from "./chunk-RMVHISNC.js";
import "./chunk-TFE7M4DC.js";
import "./chunk-4EDUXHXK.js";
import "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-ZSFDFXKZ.js";
import "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  LedgerError,
  __toESM
} from "./chunk-JVW46F7G.js";

// js/cli/run.ts
var import_node_os = __toESM(require_node_os(), 1);

// js/cli/run-wording.ts
var SPECIAL_FLAGS = {
  sessionId: "--resume",
  resumeLatest: "--continue",
  exportSession: "--export",
  providerFlags: "--flag"
};
var PARAMETERS = [
  ...Object.keys(SPECIAL_FLAGS),
  ...["workingDir", "permissionMode", "promptFile", "agentConfig", "agentType", "createNewSession", "idleTimeoutMs"],
  ...["respectWorkspaceTrust", "forceRefresh", "correlationId", "optimizePrompt", "optimizeResponse"],
  ...["compressResponse", "maxUsd", "maxAcu", "maxTokens"]
];
var PARAMETER = new RegExp(String.raw`(?<![^\s(])(${PARAMETERS.join("|")})(?=[.,:]?(\s|$))`, "g");
var WORD = "(model|config|sandbox|workspace|worktree|transport)";
var PHRASES = [
  `^${WORD}(?= (is blank|may not|must be|holds a|and workingDir))`,
  `(?<=^Transport acp does not take: (?:\\w+, )*)${WORD}(?=[,.])`,
  `(?<=[Ll]eave )${WORD}(?= out)`,
  `(?<=Name one in )${WORD}`,
  `(?<=(?:use|With|for) )${WORD}(?= (cli|acp))`
].map((phrase) => new RegExp(phrase, "g"));
function withFlagNames(message) {
  return [...PHRASES, PARAMETER].reduce((text, pattern) => text.replace(pattern, flagOf), message).replace("--respect-workspace-trust: false", "--respect-workspace-trust false").replace(/(?<=the |own )--resume/g, "session id").replace(/^Transport acp/, "--transport acp").replace(" session_list shows the sessions that you can use.", "").replace(", even with --prompt-file", "").replace("Use the parameter that", "Use the flag that").replace("this server's PATH", "your PATH").replace(" as the user that this server runs as", "");
}
function flagOf(parameter) {
  return SPECIAL_FLAGS[parameter] ?? `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

// js/cli/run.ts
var REFUSAL_EXITS = {
  "over-budget": EXIT.overBudget,
  "queue-full": EXIT.failed,
  "store-unavailable": EXIT.failed,
  "unwritable-file": EXIT.failed
};
async function runPrompt(prompt, { json, ...flags }, signal) {
  const said = /* @__PURE__ */ new Set();
  const warn = (message) => {
    if (!said.has(message)) printProblem("warning", withFlagNames(message));
    said.add(message);
  };
  const engine = await Engine.open({ log: warn });
  const runner = new CallerRunner(engine, LOCAL_CALLER, { promptFileSuffices: true });
  try {
    const result = await runner.run(requestOf(prompt, flags), { signal });
    await (json ? writeJson({ schema: "devin-ledger.run-result.v1", ...result }) : printAnswer(result.response ?? ""));
    for (const { message } of result.job.warnings) warn(message);
    printOutcome(result);
    const isSaved = result.job.warnings.every(({ code }) => code !== "not_saved");
    if (result.job.status !== "completed" || !isSaved) process.exitCode = EXIT.failed;
    const hasPassedCap = result.job.warnings.some(({ code }) => code === "over_cap");
    if (result.job.errorCategory === "budget_exceeded" || hasPassedCap) process.exitCode = EXIT.overBudget;
  } catch (error) {
    if (error instanceof LedgerError) {
      printProblem("error", withFlagNames(error.message));
      process.exitCode = REFUSAL_EXITS[error.code] ?? EXIT.usage;
    } else if (!signal.aborted) throw error;
  } finally {
    await runner.close();
  }
  if (signal.aborted) process.exitCode = 128 + import_node_os.constants.signals[signal.reason];
}
function requestOf(prompt, flags) {
  const { worktree, worktreeRef, respectWorkspaceTrust, export: exportSession, flag, maxUsd, ...rest } = flags;
  const worktreeOptions = (worktree || worktreeRef) && {
    name: worktree === true ? void 0 : worktree,
    ref: worktreeRef
  };
  const worksHere = !worktreeOptions && !rest.workspace && rest.transport !== "acp";
  return {
    prompt,
    workingDir: worksHere ? process.cwd() : void 0,
    ...rest,
    worktree: worktreeOptions || void 0,
    respectWorkspaceTrust: respectWorkspaceTrust === void 0 ? void 0 : respectWorkspaceTrust === "true",
    exportSession,
    maxUsd: parseDollars("--max-usd", maxUsd),
    providerFlags: flag && providerFlags(flag)
  };
}
function providerFlags(given) {
  const flags = /* @__PURE__ */ new Map();
  for (const [name = "", ...value] of given.map((flag) => flag.split("="))) {
    const earlier = flags.get(name);
    flags.set(name, value.length === 0 || [...Array.isArray(earlier) ? earlier : [], value.join("=")]);
  }
  return Object.fromEntries(flags);
}
function printAnswer(answer) {
  const shown = process.stdout.isTTY ? answer.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, inert) : answer;
  return write(shown === "" || shown.endsWith("\n") ? shown : `${shown}
`);
}
function printOutcome({ job, deduplicated }) {
  if (job.error) {
    const [advice = "", ...said] = job.error.split("\n");
    printProblem("error", withFlagNames(advice));
    for (const line of said.filter(Boolean)) printNote(`  ${inert(line)}`);
  }
  if (deduplicated) {
    printProblem("info", `This is the result of an identical run of ${job.startedAt}. --force-refresh runs it again.`);
  }
  const summary = [
    job.resumable && `session ${inert(job.sessionId ?? "")}`,
    ...job.usage ? usageSummary(job.usage) : []
  ];
  if (summary.some(Boolean)) printNote(summary.filter(Boolean).join(" \xB7 "));
}
function usageSummary({ calls, totalTokens, acu, costUsd, estimatedUsd }) {
  return [
    plural(calls, "call"),
    `${formatCount(totalTokens)} tokens`,
    acu !== null && `${formatAmount(acu)} ACUs`,
    costUsd !== null && formatUsd(costUsd),
    estimatedUsd !== null && `${formatEstimate(estimatedUsd)} estimated at list prices`
  ];
}
export {
  runPrompt
};
