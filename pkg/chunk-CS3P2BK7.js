import {
  execa,
  execaSync,
  isLocked,
  makeFolder,
  notStarted,
  onExit,
  outOfTime,
  require_promises,
  saveFile,
  syncFile,
  withLock
} from "./chunk-ZTGBME6C.js";
import {
  require_node_crypto
} from "./chunk-4GZDENXW.js";
import {
  readConfig,
  runExportFolder
} from "./chunk-WAQMMZWG.js";
import {
  isMissing,
  require_node_fs,
  require_node_os,
  require_node_path
} from "./chunk-D7B6A3JE.js";
import {
  callCore,
  core_exports,
  freeing
} from "./chunk-NCQ2QIXN.js";
import {
  __toESM,
  messageOf
} from "./chunk-D3527JVO.js";

// js/runner/transports/process-group.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_promises = __toESM(require_promises(), 1);
var POLL_MS = 20;
var KILL_WAIT_MS = 500;
var DRAIN_MS = 1e3;
var NEVER_INHERITED = /^(ACP_BACKEND|LLM_GATEWAY_AUTH_TOKEN)$/;
var REDIRECTING = /^(https?|all|ftp|no)_proxy$|_(base_url|api_url|api_base|endpoint)$/i;
function startGroup(command, args, cwd, stdin) {
  const child = execa(command, args, {
    cwd,
    stdin,
    env: { ...inheritedEnvironment(), PWD: cwd },
    extendEnv: false,
    detached: process.platform !== "win32",
    buffer: false,
    reject: false
  });
  const exited = new Promise((resolve2) => {
    child.once(
      "exit",
      (code, signal) => resolve2(signal ? { code: 128 + import_node_os.constants.signals[signal], signal } : { code: code ?? 1 })
    );
    void child.then(({ code }) => resolve2({ code: 127, startError: code ?? "unknown" }));
  });
  const { pid, stdout, stderr } = child;
  const forget = onExit(() => void signalGroup(pid, "SIGKILL"));
  const end = async (graceMs) => {
    if (await survives(pid, "SIGTERM", graceMs)) await survives(pid, "SIGKILL", () => KILL_WAIT_MS);
    forget();
    await Promise.race([child, (0, import_promises.setTimeout)(DRAIN_MS, void 0, { ref: false })]);
    for (const stream of [child.stdin, stdout, stderr]) stream?.destroy();
  };
  return { stdin: child.stdin, stdout, stderr, exited, end };
}
function exitOrAbort(group, signal) {
  return new Promise((resolve2) => {
    if (signal.aborted) resolve2(void 0);
    signal.addEventListener("abort", () => resolve2(void 0), { once: true });
    void group.exited.then(resolve2);
  });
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
    if (process.platform !== "win32") return process.kill(-pid, signal);
    process.kill(pid, 0);
    execaSync("taskkill", ["/pid", String(pid), "/T", "/F"]);
  } catch {
  }
  return false;
}
function inheritedEnvironment() {
  const isIsolated = /^(1|true)$/i.test(process.env.LLM_GATEWAY_ISOLATE_SPAWN_ENV ?? "");
  const isKept = (name) => !NEVER_INHERITED.test(name) && !(isIsolated && REDIRECTING.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}

// js/runner/transports/cli-run.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// js/runner/records.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var PRIVATE_FILE = 384;
var PRIVATE_FOLDER = 448;
var RECORD_VERSION = 1;
function privateFolder(...parts) {
  const path = (0, import_node_path.join)(...parts);
  makeFolder(path, PRIVATE_FOLDER);
  (0, import_node_fs.chmodSync)(path, PRIVATE_FOLDER);
  return path;
}
function digest(...texts) {
  return (0, import_node_crypto.createHash)("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 40);
}
function writeRecord(path, record, lock) {
  writePrivately(path, JSON.stringify({ version: RECORD_VERSION, ...record }), lock);
}
function writePrivately(path, content, lock) {
  saveFile(path, content, { mode: PRIVATE_FILE, lock });
}
function readRecord(path, log) {
  try {
    const { version, ...record } = JSON.parse((0, import_node_fs.readFileSync)(path, "utf8")) ?? {};
    if (version === RECORD_VERSION) return record;
    log(`${path} has version ${version}, and is passed over. Update devin-ledger to read it.`);
  } catch (error) {
    if (error instanceof SyntaxError) log(`${path} is damaged, and is passed over. It can be deleted.`);
    else if (!isMissing(error)) throw error;
  }
  return void 0;
}
var Locks = class {
  #folder;
  #log;
  constructor(folder, log) {
    this.#folder = privateFolder(folder);
    this.#log = log;
  }
  holding(name, use, signal) {
    const onWait = (holder) => this.#log(`Waiting for ${holder}, which has the lock on ${name}.`);
    const onLost = () => this.#log(`The lock on ${name} was lost, perhaps while the machine slept.`);
    return withLock(this.#pathOf(name), { signal, onWait, onLost }, use);
  }
  isHeld(name) {
    return isLocked(this.#pathOf(name));
  }
  #pathOf(name) {
    return (0, import_node_path.join)(this.#folder, digest(name));
  }
};

// js/runner/transports/cli-run.ts
var HELP_TIMEOUT_MS = 1e4;
var LEFTOVER_GRACE_MS = 1e3;
async function runCli(run, live) {
  const { command, plan, setting, directory, limitMs } = run;
  const exportPath = plan.exportPath === null ? void 0 : (0, import_node_path2.resolve)(directory, plan.exportPath);
  if (exportPath === setting.defaultExportPath) privateFolder(runExportFolder());
  if (plan.usesPromptFile) writePrivately(setting.privatePromptPath, plan.prompt);
  const [changeBefore, startedAt] = [exportPath && lastChange(exportPath), (/* @__PURE__ */ new Date()).toISOString()];
  const group = startGroup(command, plan.args, directory, "ignore");
  group.stdout.on("data", (chunk) => live.write("stdout", chunk));
  group.stderr.on("data", (chunk) => live.write("stderr", chunk));
  const timer = setTimeout(() => live.stop(outOfTime(limitMs)), limitMs);
  const ownExit = await exitOrAbort(group, live.signal);
  clearTimeout(timer);
  await group.end(() => ownExit ? LEFTOVER_GRACE_MS : live.graceMs);
  (0, import_node_fs2.rmSync)(setting.privatePromptPath, { force: true });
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
  return exit?.startError ? void 0 : isListed;
}
function readExport(path, run, how) {
  try {
    if (!(0, import_node_fs2.statSync)(path).isFile()) return unknownRun("it is not a file");
    const turn = { prompt: run.plan.prompt, resumes: run.plan.resumes, ...how };
    if (path === run.setting.defaultExportPath) (0, import_node_fs2.chmodSync)(path, PRIVATE_FILE);
    const bytes = (0, import_node_fs2.readFileSync)(path);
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
    else if (exported) writePrivately(defaultExportPath, (0, import_node_fs2.readFileSync)(exported.path));
    writePrivately(defaultExportPath.replace(/\.json$/, ".meta"), JSON.stringify(row));
    return [];
  } catch (error) {
    const message = `Reports and budgets may miss this run. ${messageOf(error)}`;
    return [{ code: "not_recorded", message }];
  }
}
function lastChange(path) {
  return (0, import_node_fs2.existsSync)(path) ? (0, import_node_fs2.statSync)(path, { bigint: true }).ctimeNs : void 0;
}
function unknownRun(problem) {
  return { sessionId: null, usage: null, problem };
}

export {
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  privateFolder,
  digest,
  writeRecord,
  writePrivately,
  readRecord,
  Locks,
  startGroup,
  runCli,
  explainExit,
  listsProcessModel
};
