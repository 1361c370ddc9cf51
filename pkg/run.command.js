import {
  createRunner
} from "./chunk-OFY3JCX6.js";
import "./chunk-QCJSHAMO.js";
import "./chunk-GF76G4PJ.js";
import "./chunk-VBUJCCRL.js";
import "./chunk-DHWTGOR3.js";
import {
  EXIT,
  inert,
  printNote,
  printProblem,
  write,
  writeJson
} from "./chunk-U2IZCIRW.js";
import "./chunk-KZ4KCJYQ.js";
import "./chunk-RF7MYUGI.js";
import {
  formatAmount,
  formatCount,
  formatEstimate,
  formatUsd,
  plural
} from "./chunk-NQCOV7N5.js";
import "./chunk-QCYEQWW7.js";
import "./chunk-C42BSSTL.js";
import "./chunk-7HEH2ZGK.js";
import "./chunk-XFAMUSR3.js";
import "./chunk-3LHPTYOU.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-7SLMQXSC.js";
import {
  require_node_os
} from "./chunk-WIGT4YKX.js";
import "./chunk-7ND6F224.js";
import {
  LedgerError,
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/cli/run.ts
var import_node_os = __toESM(require_node_os(), 1);
var REFUSAL_EXITS = { "over-budget": EXIT.overBudget, "queue-full": EXIT.failed };
async function runPrompt(prompt, { json, ...flags }, signal) {
  const runner = await createRunner({ log: (message) => printProblem("warning", message) });
  try {
    const result = await runner.run(requestOf(prompt, flags), { signal });
    await (json ? writeJson({ schema: "devin-ledger.run-result.v1", ...result }) : printAnswer(result.response ?? ""));
    printOutcome(result);
    if (result.job.status !== "completed") process.exitCode = EXIT.failed;
  } catch (error) {
    if (error instanceof LedgerError) {
      printProblem("error", error.message);
      process.exitCode = REFUSAL_EXITS[error.code] ?? EXIT.usage;
    } else if (!signal.aborted) throw error;
  } finally {
    await runner.close();
  }
  if (signal.aborted) process.exitCode = 128 + import_node_os.constants.signals[signal.reason];
}
function requestOf(prompt, flags) {
  const { worktree, worktreeRef, respectWorkspaceTrust, export: exportSession, flag, ...rest } = flags;
  const wish = (worktree || worktreeRef) && { name: worktree === true ? void 0 : worktree, ref: worktreeRef };
  const worksHere = !wish && !rest.workspace && rest.transport !== "acp";
  return {
    prompt,
    workingDir: worksHere ? process.cwd() : void 0,
    ...rest,
    worktree: wish || void 0,
    respectWorkspaceTrust: respectWorkspaceTrust === void 0 ? void 0 : respectWorkspaceTrust === "true",
    exportSession,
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
  for (const { message } of job.warnings) printProblem("warning", message);
  if (job.error) {
    const [advice = "", ...said] = job.error.split("\n");
    printProblem("error", advice);
    for (const line of said.filter(Boolean)) printNote(`  ${inert(line)}`);
  }
  if (deduplicated) {
    printProblem("info", `This is the result of an identical run of ${job.startedAt}. --force-refresh runs it again.`);
  }
  const facts = [job.resumable && `session ${inert(job.sessionId ?? "")}`, ...job.usage ? usageFacts(job.usage) : []];
  if (facts.some(Boolean)) printNote(facts.filter(Boolean).join(" \xB7 "));
}
function usageFacts({ calls, totalTokens, acu, costUsd, estimatedUsd }) {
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
