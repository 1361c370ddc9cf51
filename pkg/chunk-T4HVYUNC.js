import {
  IS_WINDOWS,
  endLeftovers,
  endTree,
  findProgram,
  notStarted,
  outOfTime
} from "./chunk-KBL7ZLRI.js";
import {
  PRIVATE_FILE,
  privateFolder,
  writePrivately
} from "./chunk-3CY3UWFF.js";
import {
  require_node_child_process
} from "./chunk-SNIBV3BG.js";
import {
  onExit
} from "./chunk-NPMN2YHT.js";
import {
  require_promises
} from "./chunk-3PRE3UGL.js";
import {
  require_node_stream
} from "./chunk-4EDUXHXK.js";
import {
  syncFile
} from "./chunk-FCAVTIXO.js";
import {
  readConfig
} from "./chunk-ZSFDFXKZ.js";
import {
  runExportFolder
} from "./chunk-3EYBWHZL.js";
import {
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  callCore,
  core_exports,
  freeing
} from "./chunk-4SZ4DRAX.js";
import {
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/runner/transports/process-group.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_stream = __toESM(require_node_stream(), 1);
var import_promises = __toESM(require_promises(), 1);
var POLL_MS = 20;
var KILL_WAIT_MS = 500;
var DRAIN_MS = 1e3;
var NEVER_INHERITED = /^(ACP_BACKEND|LLM_GATEWAY_AUTH_TOKEN)$/;
var REDIRECTING = /^(https?|all|ftp|no)_proxy$|_(base_url|api_url|api_base|endpoint)$/i;
function startGroup(command, args, cwd, stdin) {
  try {
    const env = { ...inheritedEnvironment(), PWD: cwd };
    const options = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
    return groupOf(Date.now(), (0, import_node_child_process.spawn)(findProgram(command), args, { ...options, stdio: [stdin, "pipe", "pipe"] }));
  } catch (error) {
    const exited = Promise.resolve(startFailure(error));
    const [stdout, stderr] = [import_node_stream.Readable.from([]), import_node_stream.Readable.from([])];
    return { pid: void 0, stdin: null, stdout, stderr, exited, end: async () => {
    } };
  }
}
function groupOf(startedAt, child) {
  const { pid, stdin } = child;
  const [stdout, stderr] = [child.stdout ?? import_node_stream.Readable.from([]), child.stderr ?? import_node_stream.Readable.from([])];
  let exitedAt;
  const exited = new Promise((resolve2) => {
    child.on("error", (error) => resolve2(startFailure(error)));
    child.once("exit", (code, signal) => {
      exitedAt = Date.now();
      resolve2(signal ? { code: 128 + import_node_os.constants.signals[signal], signal } : { code: code ?? 1 });
    });
  });
  const closed = new Promise((resolve2) => child.once("close", resolve2));
  stdin?.on("error", () => {
  });
  const kill = () => {
    if (!IS_WINDOWS) signalGroup(pid, "SIGKILL");
    else if (pid !== void 0 && exitedAt === void 0) endTree(pid);
  };
  const forget = onExit(kill);
  const end = async (graceMs) => {
    if (!IS_WINDOWS) {
      await endGroup(pid, graceMs);
    } else if (pid !== void 0) {
      kill();
      child.kill();
      await endLeftovers({ pid, startedAt, exitedAt: exitedAt ?? Date.now() });
    }
    forget();
    await Promise.race([closed, timeToRead(DRAIN_MS)]);
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
  };
  return { pid, stdin, stdout, stderr, exited, end };
}
async function timeToRead(ms) {
  await (0, import_promises.setTimeout)(ms, void 0, { ref: false });
  await (0, import_promises.setImmediate)();
}
function startFailure(error) {
  return { code: 127, startError: Object(error).code ?? "unknown" };
}
function exitOrAbort(group, signal) {
  return new Promise((resolve2) => {
    if (signal.aborted) resolve2(void 0);
    signal.addEventListener("abort", () => resolve2(void 0), { once: true });
    void group.exited.then(resolve2);
  });
}
async function endGroup(pid, graceMs) {
  if (pid === void 0) return;
  if (IS_WINDOWS) endTree(pid);
  else if (await survives(pid, "SIGTERM", graceMs)) await survives(pid, "SIGKILL", () => KILL_WAIT_MS);
}
async function survives(pid, signal, limitMs) {
  const since = performance.now();
  let isAlive = signalGroup(pid, signal);
  while (isAlive && performance.now() - since < limitMs()) {
    await (0, import_promises.setTimeout)(POLL_MS);
    isAlive = signalGroup(pid, 0);
  }
  return isAlive;
}
function signalGroup(pid, signal) {
  if (pid === void 0) return false;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
function inheritedEnvironment() {
  const isIsolated = /^(1|true)$/i.test(process.env.LLM_GATEWAY_ISOLATE_SPAWN_ENV ?? "");
  const isKept = (name) => !NEVER_INHERITED.test(name) && !(isIsolated && REDIRECTING.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}

// js/runner/transports/cli-run.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var HELP_TIMEOUT_MS = 1e4;
var LEFTOVER_GRACE_MS = 1e3;
async function runCli(run, live) {
  const { command, plan, setting, directory, limitMs } = run;
  const exportPath = plan.exportPath === null ? void 0 : (0, import_node_path.resolve)(directory, plan.exportPath);
  if (exportPath === setting.defaultExportPath) privateFolder(runExportFolder());
  if (plan.usesPromptFile) writePrivately(setting.privatePromptPath, plan.prompt);
  const [changeBefore, startedAt] = [exportPath && lastChange(exportPath), (/* @__PURE__ */ new Date()).toISOString()];
  const group = startGroup(command, plan.args, directory, "ignore");
  live.noteProcess(group.pid);
  group.stdout.on("data", (chunk) => live.write("stdout", chunk));
  group.stderr.on("data", (chunk) => live.write("stderr", chunk));
  const timer = setTimeout(() => live.stop(outOfTime(limitMs)), limitMs);
  const ownExit = await exitOrAbort(group, live.signal);
  clearTimeout(timer);
  await group.end(() => ownExit ? LEFTOVER_GRACE_MS : live.graceMs);
  (0, import_node_fs.rmSync)(setting.privatePromptPath, { force: true });
  const exit = await group.exited;
  const failure = exit.code === 0 || !ownExit ? void 0 : explainExit(command, exit, live);
  const succeeded = ownExit?.code === 0;
  const warnings = callCore(() => core_exports.runWarnings(live.text("stderr")));
  if (succeeded && live.text("stdout").trim() === "") {
    warnings.push({ code: "empty_output", message: "Devin ended without an answer." });
  }
  if (!exportPath) return { exitCode: exit.code, failure, warnings: [...warnings, ...recordForReports(run)] };
  const isWritten = lastChange(exportPath) !== changeBefore;
  const { sessionId, usage, problem } = isWritten ? readExport(exportPath, run, { succeeded, startedAt }) : unknownRun("Devin did not write it");
  if (problem && succeeded) {
    const message = `The run's usage is ${usage ? "perhaps short" : "unknown"}. The export is ${exportPath}, and ${problem}.`;
    warnings.push({ code: isWritten ? "export_unusable" : "export_missing", message });
  }
  warnings.push(...recordForReports(run, sessionId ? { sessionId, path: exportPath } : void 0));
  const found = { ...isWritten && { exportPath }, ...sessionId && { sessionId, resumable: true } };
  return { exitCode: exit.code, failure, warnings, usage, ...found };
}
function explainExit(command, { code, signal, startError }, live) {
  if (startError) return notStarted(command, startError);
  const failure = callCore(
    () => core_exports.runFailure(signal ? void 0 : code, live.text("stdout"), live.text("stderr"))
  );
  return signal ? { ...failure, message: `Devin was killed by ${signal}. ${failure.message}` } : failure;
}
async function listsProcessModel(command) {
  const group = startGroup(command, ["--help"], (0, import_node_os2.tmpdir)(), "ignore");
  let [isListed, tail] = [false, ""];
  group.stdout.on("data", (chunk) => {
    tail = tail.slice(-100) + chunk;
    isListed ||= /^\s*--process-model\b/m.test(tail);
  });
  group.stderr.resume();
  const exit = await exitOrAbort(group, AbortSignal.timeout(HELP_TIMEOUT_MS));
  await group.end(() => 0);
  return isListed || (exit?.code === 0 ? false : void 0);
}
function readExport(path, run, how) {
  try {
    if (!(0, import_node_fs.statSync)(path).isFile()) return unknownRun("it is not a file");
    const turn = { prompt: run.plan.prompt, resumes: run.plan.resumes, ...how };
    if (path === run.setting.defaultExportPath) (0, import_node_fs.chmodSync)(path, PRIVATE_FILE);
    const bytes = (0, import_node_fs.readFileSync)(path);
    return freeing(readConfig(), (config) => callCore(() => core_exports.exportedRun(bytes, turn, config)));
  } catch (error) {
    return unknownRun(`it could not be read (${messageOf(error)})`);
  }
}
function recordForReports(run, exported) {
  const id = exported?.sessionId ?? (run.project === run.directory ? null : run.plan.sessionId);
  if (!id) return [];
  const { defaultExportPath } = run.setting;
  const row = {
    schema_version: "devin-ledger.run.v1",
    id,
    working_directory: run.project,
    last_activity_at: Date.now()
  };
  try {
    privateFolder(runExportFolder());
    if (exported?.path === defaultExportPath) syncFile(defaultExportPath);
    else if (exported) writePrivately(defaultExportPath, (0, import_node_fs.readFileSync)(exported.path));
    writePrivately(defaultExportPath.replace(/\.json$/, ".meta"), JSON.stringify(row));
    return [];
  } catch (error) {
    const message = `Reports and budgets may miss this run. ${messageOf(error)}`;
    return [{ code: "not_recorded", message }];
  }
}
function lastChange(path) {
  return (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.statSync)(path, { bigint: true }).ctimeNs : void 0;
}
function unknownRun(problem) {
  return { sessionId: null, usage: null, problem };
}

export {
  startGroup,
  timeToRead,
  endGroup,
  runCli,
  explainExit,
  listsProcessModel
};
