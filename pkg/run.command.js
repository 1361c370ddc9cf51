import {
  createRunner
} from "./chunk-QH5WMDBX.js";
import "./chunk-E7EUD3NF.js";
import "./chunk-CS3P2BK7.js";
import "./chunk-SM7POY5C.js";
import "./chunk-ZTGBME6C.js";
import {
  EXIT,
  printNote,
  printProblem,
  write,
  writeJson
} from "./chunk-DMQ35XU2.js";
import {
  inert
} from "./chunk-YQOTA6VR.js";
import "./chunk-A6S4N7PB.js";
import "./chunk-4GZDENXW.js";
import {
  formatAmount,
  formatCount,
  formatEstimate,
  formatUsd,
  plural
} from "./chunk-XKED3R5L.js";
import "./chunk-2U7AAOO6.js";
import "./chunk-IPC6NOIK.js";
import "./chunk-YZIDUG3G.js";
import "./chunk-HLVWRAUY.js";
import "./chunk-IH4NTAHB.js";
import "./chunk-VAZMSZI6.js";
import "./chunk-WAQMMZWG.js";
import {
  require_node_os
} from "./chunk-D7B6A3JE.js";
import "./chunk-NCQ2QIXN.js";
import {
  LedgerError,
  __toESM
} from "./chunk-D3527JVO.js";

// js/cli/run.ts
var import_node_os = __toESM(require_node_os(), 1);
var REFUSAL_EXITS = {
  "over-budget": EXIT.overBudget,
  "queue-full": EXIT.failed,
  "unwritable-file": EXIT.failed
};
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
