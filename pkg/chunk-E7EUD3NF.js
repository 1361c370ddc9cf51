import {
  Locks,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  digest,
  listsProcessModel,
  privateFolder,
  readRecord,
  runCli,
  writePrivately,
  writeRecord
} from "./chunk-CS3P2BK7.js";
import {
  DAY_MS,
  directoryInside,
  findWorkspace,
  gitIn,
  readRegistry,
  readSettings,
  realDirectory,
  refuseWorkspace,
  settingsPath
} from "./chunk-SM7POY5C.js";
import {
  appendToFile,
  canceled,
  failureOf,
  processExists,
  refuse,
  syncFile,
  tooMuchOutput
} from "./chunk-ZTGBME6C.js";
import {
  require_promises
} from "./chunk-A6S4N7PB.js";
import {
  require_node_crypto,
  require_node_events
} from "./chunk-4GZDENXW.js";
import {
  hasEnforcedBudget
} from "./chunk-XKED3R5L.js";
import {
  require_node_worker_threads
} from "./chunk-YZIDUG3G.js";
import {
  runExportFolder,
  stateFolder
} from "./chunk-WAQMMZWG.js";
import {
  require_node_fs,
  require_node_os,
  require_node_path
} from "./chunk-D7B6A3JE.js";
import {
  callCore,
  core_exports,
  loadCore
} from "./chunk-NCQ2QIXN.js";
import {
  LedgerError,
  __toESM,
  messageOf,
  refuseUnknownOptions
} from "./chunk-D3527JVO.js";

// js/runner/engine.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_os3 = __toESM(require_node_os(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);

// js/runner/jobs/job-store.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var JOB_ID = /^[0-9a-f-]{36}$/;
var JobStore = class {
  server = { host: (0, import_node_os.hostname)(), pid: process.pid, instance: (0, import_node_crypto.randomUUID)() };
  #jobs;
  /** Small files that name a job, by a dedup key or a correlation id. */
  #index;
  /** A file for each server that has jobs, which it touches while it lives. */
  #leases;
  #settings;
  #log;
  constructor(folder, settings, log) {
    this.#jobs = privateFolder(folder, "jobs");
    this.#index = privateFolder(folder, "index");
    this.#leases = privateFolder(folder, "leases");
    this.#settings = settings;
    this.#log = log;
  }
  pathOf(id, file) {
    return (0, import_node_path.join)(this.#jobs, id, file);
  }
  create(record, prompt) {
    const { id } = record.job;
    try {
      privateFolder(this.#jobs, id);
      writePrivately(this.pathOf(id, "prompt"), prompt);
      this.save(record);
    } catch (error) {
      this.remove(id);
      throw error;
    }
  }
  save(record) {
    writeRecord(this.pathOf(record.job.id, "job.json"), record);
  }
  read(id) {
    const load = () => JOB_ID.test(id) ? readRecord(this.pathOf(id, "job.json"), this.#log) : void 0;
    const first = load();
    const isAbandoned = first !== void 0 && !first.job.exited && !this.#isAlive(first.server);
    const record = isAbandoned ? load() : first;
    if (!record) return void 0;
    if (record.job.exited) return this.#isPastRetention(Date.parse(record.job.finishedAt ?? "")) ? void 0 : record;
    const size = (stream) => (0, import_node_fs.statSync)(this.pathOf(id, stream), { throwIfNoEntry: false })?.size ?? 0;
    const sizes = { stdoutBytes: size("stdout"), stderrBytes: size("stderr") };
    return { ...record, job: { ...record.job, ...sizes, ...isAbandoned && orphaned(record) } };
  }
  text(id, file) {
    const path = this.pathOf(id, file);
    return (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.readFileSync)(path, "utf8") : "";
  }
  remove(id) {
    (0, import_node_fs.rmSync)((0, import_node_path.join)(this.#jobs, id), { recursive: true, force: true });
  }
  /** Makes `key` lead to a job, in place of any earlier one. */
  link(key, id) {
    try {
      writeRecord((0, import_node_path.join)(this.#index, digest(...key)), { id });
    } catch (error) {
      this.#log(`Job ${id} can be found only by its id: ${messageOf(error)}`);
    }
  }
  follow(key) {
    const link = readRecord((0, import_node_path.join)(this.#index, digest(...key)), this.#log);
    return link && this.read(link.id);
  }
  askToCancel(id) {
    writePrivately(this.pathOf(id, "cancel"), "");
  }
  isAskedToCancel(id) {
    return (0, import_node_fs.existsSync)(this.pathOf(id, "cancel"));
  }
  renewLease() {
    writeRecord((0, import_node_path.join)(this.#leases, this.server.instance), this.server);
  }
  dropLease() {
    (0, import_node_fs.rmSync)((0, import_node_path.join)(this.#leases, this.server.instance), { force: true });
  }
  /** Deletes what is past the retention limit. */
  async sweep() {
    for (const folder of [this.#jobs, this.#index, this.#leases]) {
      for (const name of await (0, import_promises.readdir)(folder)) {
        const stats = await (0, import_promises.stat)((0, import_node_path.join)(folder, name)).catch(() => void 0);
        if (!stats || !this.#isPastRetention(stats.mtimeMs)) continue;
        const isInUse = folder === this.#jobs ? this.read(name)?.job.exited === false : this.#isFresh(stats.mtimeMs);
        if (!isInUse) await (0, import_promises.rm)((0, import_node_path.join)(folder, name), { recursive: true, force: true });
      }
    }
  }
  #isAlive({ host, pid, instance }) {
    if (instance === this.server.instance) return true;
    if (host === this.server.host && !processExists(pid)) return false;
    return this.#isFresh((0, import_node_fs.statSync)((0, import_node_path.join)(this.#leases, instance), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  }
  #isFresh(time) {
    return Date.now() - time < this.#settings.instanceLeaseTtlMs;
  }
  #isPastRetention(time) {
    return Date.now() - time > this.#settings.retentionDays * DAY_MS;
  }
};
function orphaned({ job, events }) {
  return {
    status: "orphaned",
    exited: true,
    finishedAt: events.at(-1)?.ts ?? job.startedAt,
    error: "The server that ran this job is gone, and Devin may have carried on. Check its work before asking again.",
    errorCategory: "cli_error",
    errorReason: "orphaned"
  };
}

// js/runner/jobs/jobs.ts
var import_node_events = __toESM(require_node_events(), 1);

// js/runner/jobs/live-job.ts
var KEPT_EVENTS = 64;
var OUTPUT_EVENT_EVERY_MS = 1e3;
var LiveJob = class {
  record;
  /** How long Devin has between SIGTERM and SIGKILL. It can shrink meanwhile. */
  graceMs = 5e3;
  /** Whether another request has been given this job. */
  isShared = false;
  #stopping = new AbortController();
  #store;
  #outputLimit;
  #onChange;
  #lostOutput;
  #lastOutputEvent = Number.NEGATIVE_INFINITY;
  constructor(record, store, outputLimit, onChange) {
    this.record = record;
    this.#store = store;
    this.#outputLimit = outputLimit;
    this.#onChange = onChange;
  }
  get signal() {
    return this.#stopping.signal;
  }
  /** The first reason is the one that counts. */
  stop(reason) {
    this.#stopping.abort(reason);
  }
  write(stream, chunk) {
    const { job } = this.record;
    const kept = chunk.subarray(0, this.#outputLimit - job.stdoutBytes - job.stderrBytes);
    if (kept.length < chunk.length) {
      job.outputTruncated = true;
      this.stop(tooMuchOutput(this.#outputLimit));
    }
    if (kept.length === 0 || this.#lostOutput) return;
    try {
      appendToFile(this.#store.pathOf(job.id, stream), kept, PRIVATE_FILE);
      job[`${stream}Bytes`] += kept.length;
      if (performance.now() - this.#lastOutputEvent < OUTPUT_EVENT_EVERY_MS) return;
      this.#lastOutputEvent = performance.now();
      this.#publish("output", `Devin has written ${job.stdoutBytes + job.stderrBytes} bytes.`);
    } catch (error) {
      this.stop(this.#loseOutput(error));
    }
  }
  text(stream) {
    return this.#store.text(this.record.job.id, stream);
  }
  start() {
    this.record.job.status = "running";
    this.#publish("lifecycle", "Devin is running.");
  }
  /** If the job was stopped, the reason for that replaces the run's own failure. */
  withStopReason(outcome) {
    return this.signal.aborted ? { ...outcome, failure: this.signal.reason } : outcome;
  }
  finish({ failure: ownFailure, ...found }) {
    const { job } = this.record;
    this.#syncOutput();
    const failure = ownFailure ?? this.#lostOutput;
    const now = /* @__PURE__ */ new Date();
    Object.assign(job, found, { status: "completed", exited: true, finishedAt: now.toISOString() });
    job.durationMs = now.getTime() - Date.parse(job.startedAt);
    if (failure) {
      job.status = failure.reason === "canceled" ? "canceled" : "failed";
      job.exitCode = failure.exitCode ?? job.exitCode;
      Object.assign(job, { error: failure.message, errorCategory: failure.category, errorReason: failure.reason });
      if (failure.retryable !== void 0) job.retryable = failure.retryable;
    }
    this.#publish("lifecycle", `The job has ended: ${job.status}.`);
  }
  /** The record must not say that the job has ended before its output is on the disk. */
  #syncOutput() {
    const { job } = this.record;
    try {
      for (const stream of ["stdout", "stderr"]) {
        if (job[`${stream}Bytes`] > 0) syncFile(this.#store.pathOf(job.id, stream));
      }
    } catch (error) {
      this.#loseOutput(error);
    }
  }
  #loseOutput(error) {
    this.record.job.outputTruncated = true;
    const message = `The job failed, since Devin's output could not be stored. ${messageOf(error)}`;
    this.#lostOutput = { category: "output_overflow", reason: "output-lost", message };
    return this.#lostOutput;
  }
  #publish(kind, message) {
    const { job, events } = this.record;
    this.record.events = [...events, nextEvent(job, events, kind, message)].slice(-KEPT_EVENTS);
    this.#onChange();
    this.#store.save(this.record);
  }
};
function nextEvent(job, earlier, kind, message) {
  const [seq, ts] = [(earlier.at(-1)?.seq ?? 0) + 1, (/* @__PURE__ */ new Date()).toISOString()];
  return { seq, ts, phase: job.status, kind, message, source: kind === "output" ? "provider" : "gateway" };
}

// js/runner/jobs/queue.ts
var Queue = class {
  #limits;
  #running = /* @__PURE__ */ new Set();
  /** In order of arrival, each with the callback that admits it. */
  #waiting = /* @__PURE__ */ new Map();
  constructor(limits) {
    this.#limits = limits;
  }
  enter(claim) {
    const { max_queued_jobs: maxQueued, queue_timeout_ms: timeoutMs } = this.#limits;
    const hasWaited = !this.#hasFreeSlot() || this.#isBlocked(claim, [...this.#waiting.keys()]);
    if (hasWaited && this.#waiting.size >= maxQueued) {
      const state = `${this.#running.size} jobs are running and ${this.#waiting.size} are waiting, which is the limit`;
      throw new LedgerError("queue-full", `${state}. Try again later, or raise [limits] in config.toml.`);
    }
    let [admit2, refuse2] = [() => {
    }, (_error) => {
    }];
    const admitted = new Promise((resolve4, reject) => {
      [admit2, refuse2] = [resolve4, reject];
    });
    const timer = setTimeout(() => {
      if (this.#isBlocked(claim, this.#waitingBefore(ticket))) timer.refresh();
      else refuse2(new LedgerError("queue-full", `No place to run came free in ${timeoutMs} ms. Try again later.`));
    }, timeoutMs);
    const leave = () => {
      clearTimeout(timer);
      this.#running.delete(ticket);
      this.#waiting.delete(ticket);
      this.#admitNext();
    };
    const ticket = { claim, admitted, hasWaited, leave };
    this.#waiting.set(ticket, () => {
      clearTimeout(timer);
      admit2();
    });
    this.#admitNext();
    return ticket;
  }
  isAwaited(sessionId) {
    return [...this.#waiting.keys()].some(({ claim }) => claim.sessionId === sessionId);
  }
  #admitNext() {
    for (const [ticket, admit2] of this.#waiting) {
      if (!this.#hasFreeSlot()) return;
      if (this.#isBlocked(ticket.claim, this.#waitingBefore(ticket))) continue;
      this.#waiting.delete(ticket);
      this.#running.add(ticket);
      admit2();
    }
  }
  #hasFreeSlot() {
    return this.#running.size < Math.min(this.#limits.max_running_jobs, this.#limits.max_running_jobs_per_provider);
  }
  #waitingBefore(ticket) {
    const waiting = [...this.#waiting.keys()];
    return waiting.slice(0, waiting.indexOf(ticket));
  }
  #isBlocked(claim, earlier) {
    return [...this.#running, ...earlier].some((other) => conflicts(claim, other.claim));
  }
};
function conflicts(claim, earlier) {
  if (claim.sessionId !== null && claim.sessionId === earlier.sessionId) return true;
  return claim.directory === earlier.directory && (claim.continues || earlier.continues && claim.sessionId !== null);
}
function claimLockName({ sessionId, continues, directory }) {
  if (sessionId !== null) return sessionLockName(sessionId);
  return continues ? `the newest session of ${directory}` : void 0;
}
function sessionLockName(sessionId) {
  return `session ${sessionId}`;
}

// js/runner/jobs/jobs.ts
var POLL_MS = 200;
var CANCEL_WAIT_MS = 15e3;
var SHUTDOWN_GRACE_MS = 1e3;
var Jobs = class {
  store;
  queue;
  #settings;
  #locks;
  #log;
  #live = /* @__PURE__ */ new Map();
  #changes = new import_node_events.EventEmitter().setMaxListeners(0);
  #timers = [];
  #isClosed = false;
  constructor(store, settings, locks, log) {
    this.store = store;
    this.queue = new Queue(settings.limits);
    this.#settings = settings;
    this.#locks = locks;
    this.#log = log;
  }
  submit(spec) {
    if (this.#isClosed) refuse("The runner has been closed, and starts nothing more.", "closed");
    const job = newJob(spec.job);
    const events = [nextEvent(job, [], "lifecycle", "The job is queued.")];
    const record = { job, events, owner: spec.owner, compress: spec.compress, server: this.store.server };
    const ticket = this.queue.enter(spec.claim);
    try {
      this.#startTimers();
      this.store.create(record, spec.prompt);
    } catch (error) {
      ticket.leave();
      throw error;
    }
    const onChange = () => this.#changes.emit(job.id);
    const live = new LiveJob(record, this.store, this.#settings.limits.max_job_output_bytes, onChange);
    this.#live.set(job.id, { live, done: this.#supervise(live, spec, ticket) });
    return record;
  }
  /** Another caller's job looks like a missing one. */
  get(owner, id) {
    const record = structuredClone(this.#live.get(id)?.live.record) ?? this.store.read(id);
    if (record?.owner === owner) return record;
    return refuse(`Job ${id} was not found. It may be past the retention limit.`, "unknown-job");
  }
  /** Marks a job as shared, so that aborting its first request does not cancel it. False if it is stopping. */
  share({ job }) {
    const live = this.#live.get(job.id)?.live;
    if (live) live.isShared = true;
    return !live?.signal.aborted && !this.store.isAskedToCancel(job.id);
  }
  isShared(id) {
    return this.#live.get(id)?.live.isShared ?? true;
  }
  /** Waits until the job has ended, `shouldReturn` is true or the time is up, and returns its record. */
  async watch(owner, id, wait, shouldReturn = (_) => false) {
    const deadline = performance.now() + (wait.waitMs ?? Number.POSITIVE_INFINITY);
    for (; ; ) {
      const record = this.get(owner, id);
      const left = deadline - performance.now();
      if (record.job.exited || shouldReturn(record) || left <= 0 || wait.signal?.aborted) return record;
      const pause = new AbortController();
      const timer = setTimeout(() => pause.abort(), Math.min(left, POLL_MS));
      await (0, import_node_events.once)(this.#changes, id, { signal: pause.signal }).catch(() => {
      });
      clearTimeout(timer);
    }
  }
  /** Resolves when the job has ended, whichever server runs it. */
  async cancel(owner, id) {
    const { job } = this.get(owner, id);
    if (job.exited) refuse(`Job ${id} has already ended: ${job.status}.`, "job-ended");
    this.store.askToCancel(id);
    this.#stopIfAsked();
    return this.watch(owner, id, { waitMs: CANCEL_WAIT_MS });
  }
  async close() {
    this.#isClosed = true;
    for (const { live } of this.#live.values()) {
      live.graceMs = SHUTDOWN_GRACE_MS;
      live.stop(canceled("The job was canceled, because its server shut down."));
    }
    await Promise.all([...this.#live.values()].map(({ done }) => done));
  }
  async #supervise(live, spec, ticket) {
    const conclude = async (found) => {
      const outcome2 = live.withStopReason(found);
      await spec.settle(outcome2).catch((error) => this.#log(`A session could not be updated: ${messageOf(error)}`));
      return outcome2;
    };
    const failed = (error) => ({ failure: failureOf(error) });
    const run = async () => {
      live.signal.throwIfAborted();
      live.start();
      return conclude(await spec.work(live, ticket.hasWaited).catch(failed));
    };
    const lock = claimLockName(spec.claim);
    const outcome = await Promise.race([ticket.admitted, (0, import_node_events.once)(live.signal, "abort")]).then(() => lock ? this.#locks.holding(lock, run, live.signal) : run()).catch((error) => conclude(failed(error)));
    ticket.leave();
    try {
      live.finish(outcome);
      this.#live.delete(spec.job.id);
      if (this.#live.size === 0) this.#stopTimers();
    } catch (error) {
      this.#log(`The result of job ${spec.job.id} could not be stored: ${messageOf(error)}`);
    }
  }
  #startTimers() {
    if (this.#timers.length > 0) return;
    this.store.renewLease();
    const renew = () => {
      try {
        this.store.renewLease();
      } catch (error) {
        this.#log(`Other servers may take this one's jobs for orphans: ${messageOf(error)}`);
      }
    };
    this.#timers = [
      setInterval(renew, this.#settings.persistence.instanceHeartbeatMs).unref(),
      setInterval(() => this.#stopIfAsked(), POLL_MS).unref()
    ];
  }
  #stopTimers() {
    this.#timers.splice(0).forEach(clearInterval);
    this.store.dropLease();
  }
  #stopIfAsked() {
    for (const [id, { live }] of this.#live) {
      if (this.store.isAskedToCancel(id)) live.stop(canceled("The job was canceled."));
    }
  }
};
function newJob(known) {
  return {
    ...known,
    cli: "devin",
    status: "queued",
    exited: false,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    finishedAt: null,
    durationMs: null,
    exitCode: null,
    error: null,
    stdoutBytes: 0,
    stderrBytes: 0,
    outputTruncated: false,
    usage: null,
    warnings: []
  };
}

// js/runner/sessions/sessions.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// js/runner/workspaces/worktrees.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var BRANCH_PREFIX = "gateway/";
function worktreePath({ repository, name }) {
  return (0, import_node_path2.join)(repository, ".worktrees", name);
}
function createWorktree(repository, options, locks) {
  return locks.holding(`repository ${repository}`, async () => {
    if (!(0, import_node_fs2.existsSync)((0, import_node_path2.join)(repository, ".git")))
      fail("A worktree needs a workspace that is the root of a git repository.");
    const git = await gitIn(repository);
    const ref = options.ref ?? "HEAD";
    const base = await git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).catch(
      (error) => fail(`The ref "${ref}" is not a commit of the workspace. Name a branch, tag or commit. (${messageOf(error)})`)
    );
    const worktree = { repository, name: options.name ?? (0, import_node_crypto2.randomUUID)().replaceAll("-", ""), base, host: (0, import_node_os2.hostname)() };
    const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
    makeParent((0, import_node_path2.join)(repository, ".worktrees"));
    if (pathExists(path) || (await registrations(git)).some((known) => known.path === path) || await branchTip(git, branch)) {
      fail(`The worktree "${worktree.name}" or its branch ${branch} already exists. Choose another name.`);
    }
    try {
      await git("worktree", "add", "--no-checkout", "-b", branch, "--", path, base);
      await (await gitIn(path))("reset", "--hard", "--quiet", "--no-recurse-submodules", base);
    } catch (error) {
      await git("worktree", "remove", "--force", "--", path).catch(() => {
      });
      await git("branch", "-D", branch).catch(() => {
      });
      throw error;
    }
    return worktree;
  });
}
async function checkReusable(worktree, repository) {
  const remedy = "Delete the session, or leave worktree out.";
  if (worktree.repository !== repository) fail(`The session's worktree is of another workspace. ${remedy}`);
  if (worktree.host !== (0, import_node_os2.hostname)()) fail(`The session's worktree belongs to another host. ${remedy}`);
  if (!await isRegistered(worktree) || !await isLinked(worktree)) {
    fail(`Git no longer has the session's worktree on its branch ${branchOf(worktree)}. Restore it. ${remedy}`);
  }
}
async function isPristine(worktree) {
  const git = await gitIn(worktreePath(worktree));
  const changes = await git("status", "--porcelain", "--ignored", "--untracked-files=normal", "--ignore-submodules");
  return changes === "" && await git("rev-parse", "HEAD") === worktree.base;
}
function removeWorktree(worktree, locks) {
  const { repository, host, base } = worktree;
  const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
  return locks.holding(`repository ${repository}`, async () => {
    if (host !== (0, import_node_os2.hostname)()) fail("It belongs to another host.");
    const git = await gitIn(repository);
    if (await isRegistered(worktree) && (!pathExists(path) || await isLinked(worktree))) {
      await git("worktree", "remove", "--force", "--", path);
    }
    if (pathExists(path) || (await registrations(git)).some((known) => known.path === path)) {
      fail(`${path} is no longer git's worktree of ${branch}, and is left alone. Remove it by hand.`);
    }
    const commit = await branchTip(git, branch);
    if (!commit) return {};
    const holders = await git("for-each-ref", "--format=%(refname)", "--contains", commit, "refs/heads");
    const isMerged = holders.split("\n").some((ref) => !ref.startsWith(`refs/heads/${BRANCH_PREFIX}`));
    const isDeleted = (commit === base || isMerged) && await git("branch", "-D", branch).catch(() => void 0);
    if (isDeleted) return {};
    return { keptBranch: branch, message: `The branch ${branch} has unmerged commits, and is kept in ${repository}.` };
  });
}
function makeParent(path) {
  if (!pathExists(path)) (0, import_node_fs2.mkdirSync)(path, { mode: PRIVATE_FOLDER });
  if (!(0, import_node_fs2.lstatSync)(path).isDirectory()) fail(`${path} must be a real directory, not a link or a file. Remove it.`);
}
async function isRegistered(worktree) {
  const all = await registrations(await gitIn(worktree.repository));
  const onBranch = all.filter(({ ref }) => ref === `refs/heads/${branchOf(worktree)}`);
  return onBranch.length === 1 && onBranch[0]?.path === worktreePath(worktree);
}
async function isLinked(worktree) {
  const path = worktreePath(worktree);
  if (!(0, import_node_fs2.existsSync)((0, import_node_path2.join)(path, ".git")) || (0, import_node_fs2.realpathSync)(path) !== path) return false;
  const commonFolder = async (tree) => (0, import_node_fs2.realpathSync)((0, import_node_path2.resolve)(tree, await (await gitIn(tree))("rev-parse", "--git-common-dir")));
  return await commonFolder(path).catch(() => void 0) === await commonFolder(worktree.repository);
}
async function registrations(git) {
  return (await git("worktree", "list", "--porcelain")).split("\n\n").map((entry) => ({
    path: (0, import_node_path2.resolve)(entry.match(/^worktree (.*)$/m)?.[1] ?? ""),
    ref: entry.match(/^branch (.*)$/m)?.[1]
  }));
}
function branchTip(git, branch) {
  return git("for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);
}
function branchOf({ name }) {
  return BRANCH_PREFIX + name;
}
function pathExists(path) {
  return (0, import_node_fs2.lstatSync)(path, { throwIfNoEntry: false }) !== void 0;
}
function fail(message) {
  return refuse(message, "worktree-refused");
}

// js/runner/sessions/sessions.ts
var Sessions = class {
  #folder;
  #activeFolder;
  #ttlMs;
  #locks;
  #log;
  constructor(folder, ttlMs, locks, log) {
    this.#folder = privateFolder(folder, "sessions");
    this.#activeFolder = privateFolder(folder, "active-sessions");
    this.#ttlMs = ttlMs;
    this.#locks = locks;
    this.#log = log;
  }
  /** For a request that names a session. It is refused while a deleted session of that id still has its worktree. */
  async forRequest(key) {
    const record = this.#read(key);
    if (record && !record.cleanupPending && this.#isExpired(record)) await this.#expire(record);
    return refuseTombstone(this.#read(key));
  }
  /** The caller's sessions, the last used first. */
  async list(owner) {
    const own = this.#all().filter((record) => record.owner === owner && !record.cleanupPending);
    const expired = new Set(own.filter((record) => this.#isExpired(record)));
    for (const record of expired) await this.#expire(record);
    return own.filter((record) => !expired.has(record)).sort((a, b) => b.lastUsedAt.localeCompare(a.lastUsedAt));
  }
  /** Marks a session as used now, making it if need be. Nothing else changes it while `change` runs. */
  use(key, change) {
    return this.#locked(key, async (lock) => {
      const now = (/* @__PURE__ */ new Date()).toISOString();
      const known = refuseTombstone(this.#read(key)) ?? { ...key, description: "Devin session", createdAt: now };
      const record = { ...known, lastUsedAt: now };
      return this.#write({ ...record, ...await change(record) }, lock);
    });
  }
  /** Whether the session still exists after its run. If it was deleted meanwhile, this removes its worktree. */
  async survivedRun(key) {
    const record = this.#read(key);
    if (record?.cleanupPending) await this.#locked(key, () => this.#purge(record));
    return record !== void 0 && !record.cleanupPending;
  }
  delete(key) {
    return this.#locked(key, (lock) => this.#delete(this.#read(key), lock));
  }
  activeId(owner) {
    return readRecord((0, import_node_path3.join)(this.#activeFolder, digest(owner)), this.#log)?.id ?? null;
  }
  setActive(owner, id) {
    writeRecord((0, import_node_path3.join)(this.#activeFolder, digest(owner)), { id });
  }
  /** Deletes the sessions that have expired, and tries again to remove the worktrees of deleted ones. */
  async sweep() {
    for (const record of this.#all()) {
      if (record.cleanupPending || this.#isExpired(record)) await this.#expire(record);
    }
  }
  async #expire(key) {
    const { message } = await this.#locked(key, async (lock) => {
      const record = this.#read(key);
      return record && (record.cleanupPending || this.#isExpired(record)) ? this.#delete(record, lock) : {};
    });
    if (message) this.#log(`Session ${key.id} has ended. ${message}`);
  }
  async #delete(record, lock) {
    if (!record) return {};
    if (this.activeId(record.owner) === record.id) this.setActive(record.owner, null);
    if (record.worktree) {
      this.#write({ ...record, cleanupPending: true }, lock);
      if (this.#locks.isHeld(sessionLockName(record.id))) {
        return { cleanupPending: true, message: "Devin is working in the worktree, which goes when that run ends." };
      }
    }
    return this.#purge(record);
  }
  async #purge(record) {
    try {
      const removal = record.worktree ? await removeWorktree(record.worktree, this.#locks) : {};
      (0, import_node_fs3.rmSync)(this.#pathOf(record), { force: true });
      return removal;
    } catch (error) {
      const message = `The worktree could not be removed, and the next start tries again. ${messageOf(error)}`;
      return { cleanupPending: true, message };
    }
  }
  #isExpired({ lastUsedAt }) {
    return Date.now() - Date.parse(lastUsedAt) > this.#ttlMs;
  }
  #all() {
    const names = (0, import_node_fs3.readdirSync)(this.#folder).filter((name) => name.endsWith(".json"));
    return names.flatMap((name) => readRecord((0, import_node_path3.join)(this.#folder, name), this.#log) ?? []);
  }
  #read(key) {
    return readRecord(this.#pathOf(key), this.#log);
  }
  #write(record, lock) {
    writeRecord(this.#pathOf(record), record, lock);
    return record;
  }
  #locked({ owner, id }, use) {
    return this.#locks.holding(`the record of ${owner}'s session ${id}`, use);
  }
  #pathOf({ owner, id }) {
    return (0, import_node_path3.join)(this.#folder, `${digest(owner, id)}.json`);
  }
};
function refuseTombstone(record) {
  if (!record?.cleanupPending) return record;
  const remedy = "Clear what keeps git from removing it and restart the server, or use another session";
  return refuse(
    `Session ${record.id} was deleted, and the cleanup of its worktree is pending. ${remedy}.`,
    "worktree-refused"
  );
}
function unknownSession(id) {
  return refuse(`Session ${id} was not found. session_list shows the sessions that you can use.`, "unknown-session");
}

// js/runner/engine.ts
var SWEEP_EVERY_MS = 36e5;
var Engine = class _Engine {
  settings;
  command;
  log;
  locks;
  sessions;
  jobs;
  /** If false, every request is answered inline, and its job is then deleted. */
  keepsJobs;
  #sweeper;
  #temporaryFolder;
  #help;
  static async open(options) {
    await loadCore();
    const engine = new _Engine(options);
    for (const { message } of readRegistry(engine.settings.path).problems) engine.log(message);
    await engine.#sweep();
    return engine;
  }
  constructor({ configPath = settingsPath(), command = "devin", log = () => {
  } }) {
    const settings = readSettings(configPath);
    const { persistence, sessionTtlMs } = settings;
    this.settings = settings;
    this.command = command;
    this.log = log;
    const persistent = persistentFolder(log);
    const folder = persistent ?? this.#temporary();
    this.keepsJobs = persistent !== void 0 && persistence.backend !== "none";
    this.locks = new Locks((0, import_node_path4.join)(folder, "locks"), log);
    this.sessions = new Sessions(folder, sessionTtlMs, this.locks, log);
    const store = new JobStore(persistence.backend === "sqlite" ? folder : this.#temporary(), persistence, log);
    this.jobs = new Jobs(store, settings, this.locks, log);
    this.#sweeper = setInterval(() => this.#sweep(), Math.min(SWEEP_EVERY_MS, sessionTtlMs)).unref();
  }
  /** Runs `devin --help` once. While Devin is not installed, each call tries again. */
  async hasProcessModel() {
    this.#help ??= listsProcessModel(this.command);
    const isListed = await this.#help;
    if (isListed === void 0) this.#help = void 0;
    return isListed ?? false;
  }
  async close() {
    clearInterval(this.#sweeper);
    await this.jobs.close();
    if (this.#temporaryFolder) (0, import_node_fs4.rmSync)(this.#temporaryFolder, { recursive: true, force: true });
  }
  async #sweep() {
    for (const swept of await Promise.allSettled([this.sessions.sweep(), this.jobs.store.sweep()])) {
      if (swept.status === "rejected") this.log(`Old records could not be deleted: ${messageOf(swept.reason)}`);
    }
  }
  #temporary() {
    this.#temporaryFolder ??= (0, import_node_fs4.mkdtempSync)((0, import_node_path4.join)((0, import_node_os3.tmpdir)(), "devin-ledger-jobs-"));
    return this.#temporaryFolder;
  }
};
function persistentFolder(log) {
  try {
    return privateFolder(privateFolder(stateFolder()), "runner");
  } catch (error) {
    log(`No jobs or sessions will be kept (${messageOf(error)}). Set XDG_STATE_HOME to a folder that you may write.`);
    return void 0;
  }
}

// js/runner/runner.ts
var import_node_os5 = __toESM(require_node_os(), 1);

// js/runner/admission.ts
var import_node_fs6 = __toESM(require_node_fs(), 1);
var import_node_path7 = __toESM(require_node_path(), 1);

// js/runner/reading.ts
var import_node_events2 = __toESM(require_node_events(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var lastQuery = /* @__PURE__ */ new Map();
function askLedger(name, ...args) {
  const read = async () => {
    const worker = new import_node_worker_threads.Worker(new URL("./reading.worker.js", import.meta.url), {
      workerData: { name, args },
      execArgv: []
    });
    const [answer] = await (0, import_node_events2.once)(worker, "message");
    if ("refusal" in answer) throw new LedgerError(answer.refusal.code, answer.refusal.message);
    return answer.value;
  };
  const reading = (lastQuery.get(name) ?? Promise.resolve()).then(read, read);
  lastQuery.set(name, reading);
  return reading;
}
async function enforceBudgets(caller, run) {
  const refusal = hasEnforcedBudget() ? await askLedger("budgetRefusal", run) : null;
  if (refusal === null) return;
  refuse(
    caller.isRemote ? "A budget of this server's is spent. Ask its operator to raise it." : refusal,
    "over-budget"
  );
}

// js/runner/sessions/transaction.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1);

// js/runner/sessions/caller-sessions.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
function sessionsOf(caller, sessions, redactPaths) {
  const owner = caller.id;
  const show = (record) => shown(record, caller, sessions.activeId(owner));
  const find = async (id) => {
    const records = await sessions.list(owner);
    return records.find((record) => [record.id, record.gatewaySessionId].includes(id)) ?? unknownSession(id);
  };
  const remove = async (record) => {
    const { message, ...removal } = await sessions.delete(record);
    return { session: show(record), ...removal, ...message && { message: redactPaths(message) } };
  };
  return {
    async create({ description, setAsActive = true } = {}) {
      const record = await sessions.use({ owner, id: (0, import_node_crypto3.randomUUID)() }, () => description ? { description } : {});
      if (setAsActive) sessions.setActive(owner, record.id);
      return show(record);
    },
    list: async () => (await sessions.list(owner)).map(show),
    get: async (id) => show(await find(id)),
    async setActive(id) {
      const activeId = id === null ? null : (await find(id)).id;
      sessions.setActive(owner, activeId);
      return activeId;
    },
    delete: async (id) => remove(await find(id)),
    async clear() {
      const deleted = [];
      for (const record of await sessions.list(owner)) deleted.push(await remove(record));
      return deleted;
    }
  };
}
function shownWorktreePath(worktree, caller) {
  return caller.isRemote ? (0, import_node_path5.relative)(worktree.repository, worktreePath(worktree)) : worktreePath(worktree);
}
function shown(record, caller, activeId) {
  const { id, description, createdAt, lastUsedAt, worktree, acp } = record;
  const metadata = {
    gatewaySessionId: record.gatewaySessionId,
    workspaceAlias: record.workspace,
    worktreePath: worktree && shownWorktreePath(worktree, caller),
    worktreeName: worktree?.name,
    ...!caller.isRemote && {
      workingDirectory: record.directory,
      worktreeOwnerHostname: worktree?.host,
      acp: acp && { sessionId: acp.sessionId }
    }
  };
  return { id, cli: "devin", description, createdAt, lastUsedAt, isActive: id === activeId, metadata };
}

// js/runner/sessions/transaction.ts
var SessionTransaction = class _SessionTransaction {
  /** Its directory is the worktree, if there is one. */
  location;
  /** Set once the ACP agent has a session that can be resumed. */
  acp;
  #resolved;
  /** A request that names no session gets a tracking id, until Devin's own is known. */
  #key;
  #worktree;
  #isNewWorktree = false;
  static async begin(resolved) {
    const transaction = new _SessionTransaction(resolved);
    const options = resolved.request.worktree;
    await resolved.engine.sessions.use(
      transaction.#key,
      ({ worktree }) => options && typeof options === "object" ? transaction.#enterWorktree(worktree, options) : {}
    );
    return transaction;
  }
  constructor(resolved) {
    this.#resolved = resolved;
    this.#key = { owner: resolved.caller.id, id: resolved.request.sessionId ?? `gw-${(0, import_node_crypto4.randomUUID)()}` };
    this.location = resolved.location;
  }
  jobFields() {
    const { request, caller } = this.#resolved;
    const { id } = this.#key;
    const hasNoId = Boolean(request.createNewSession);
    return {
      sessionId: hasNoId ? null : id,
      ...id.startsWith("gw-") && !hasNoId && { gatewaySessionId: id },
      resumable: Boolean(request.sessionId),
      ...this.#worktree && { worktreePath: shownWorktreePath(this.#worktree, caller) }
    };
  }
  /** Saves the session's directory, under Devin's own id if the run reported one. */
  async commit(outcome) {
    const { engine, request, location } = this.#resolved;
    const { sessions } = engine;
    if (!await sessions.survivedRun(this.#key)) return;
    const id = outcome.sessionId ?? this.#key.id;
    const leftNothing = !outcome.sessionId && !this.acp && (outcome.failure || request.createNewSession);
    if (leftNothing || outcome.failure && this.#isNewWorktree) await this.rollBack({ keepRecord: !leftNothing });
    if (!this.#worktree) outcome.worktreePath = void 0;
    if (leftNothing) return;
    const isRenamed = id !== this.#key.id && !request.sessionId;
    const named = { ...isRenamed && { gatewaySessionId: this.#key.id }, ...this.acp && { acp: this.acp } };
    await sessions.use({ ...this.#key, id }, () => ({ ...location, ...named }));
    if (isRenamed) await sessions.delete(this.#key);
    if (this.acp) outcome.resumable = true;
  }
  /** Removes what `begin` made. A worktree stays if there is work in it, or another request waits for it. */
  async rollBack({ keepRecord = false } = {}) {
    const { engine, session } = this.#resolved;
    if (engine.jobs.queue.isAwaited(this.#key.id)) return;
    const record = await engine.sessions.use(this.#key, async ({ worktree }) => {
      if (!worktree || !this.#isNewWorktree || !await isPristine(worktree)) return {};
      await removeWorktree(worktree, engine.locks);
      this.#worktree = void 0;
      return { worktree: void 0 };
    });
    const isUnused = !session && !record.worktree && !record.directory;
    if (isUnused && !keepRecord) await engine.sessions.delete(this.#key);
  }
  async #enterWorktree(known, options) {
    const { engine, location } = this.#resolved;
    if (known) await checkReusable(known, location.directory);
    const worktree = known ?? await createWorktree(location.directory, options, engine.locks);
    this.#worktree = worktree;
    this.#isNewWorktree = !known;
    this.location = { ...location, directory: worktreePath(worktree) };
    return { worktree };
  }
};

// js/runner/workspaces/location.ts
var import_node_crypto5 = __toESM(require_node_crypto(), 1);
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var import_node_os4 = __toESM(require_node_os(), 1);
var import_node_path6 = __toESM(require_node_path(), 1);
var INSTRUCTION_FILES = [".git", ".devin", "AGENTS.md", "AGENT.md", "CLAUDE.md", ".windsurfrules", ".cursorrules"];
function chooseLocation(request, caller, session, settingsPath2) {
  const { workingDir, worktree } = request;
  const own = (directory, isScratch = false) => ({ directory, workspace: void 0, isScratch });
  if (!caller.isRemote && workingDir && !request.workspace) {
    return own(realDirectory(workingDir) ?? refuse(`workingDir ${workingDir} is not a directory. Create it first.`));
  }
  const chosen = request.workspace ?? session?.workspace;
  if (!chosen && !worktree && !caller.isRemote && session?.directory) {
    if (session.isScratch && realDirectory((0, import_node_path6.dirname)(session.directory))) return own(session.directory, true);
    if (realDirectory(session.directory) === session.directory) return own(session.directory);
  }
  const registry = readRegistry(settingsPath2);
  const alias = chosen ?? registry.default;
  if (alias === null) {
    const remedy = "Name one in workspace, or set [workspaces] default in config.toml";
    if (caller.isRemote) refuseWorkspace(`A remote request needs a registered workspace. ${remedy}.`);
    if (worktree) refuseWorkspace(`A worktree needs a registered workspace. ${remedy}.`);
    if (request.resumeLatest) refuse("resumeLatest needs workingDir or a workspace, whose newest session it resumes.");
    return own((0, import_node_path6.join)(scratchRoot(), `devin-ledger-run-${(0, import_node_crypto5.randomUUID)()}`), true);
  }
  const { path, providers, kind, allow_worktree } = findWorkspace(registry, alias);
  if (!providers.includes("devin")) refuseWorkspace(`The providers of workspace "${alias}" do not include devin.`);
  if (worktree && (!allow_worktree || kind !== "git")) {
    refuseWorkspace(`Workspace "${alias}" allows no worktree. It needs kind "git" and allow_worktree in config.toml.`);
  }
  return { directory: workingDir ? directoryInside(path, workingDir) : path, workspace: alias, isScratch: false };
}
async function inDirectory({ directory, isScratch }, use) {
  if (!isScratch) {
    if (realDirectory(directory) !== directory) refuse(`${directory} has gone, or has become a link. Ask again.`);
    return use();
  }
  const remove = () => (0, import_promises2.rm)(directory, { recursive: true, force: true });
  await remove();
  (0, import_node_fs5.mkdirSync)(directory, { mode: PRIVATE_FOLDER });
  try {
    return await use();
  } finally {
    await remove().catch(() => {
    });
  }
}
function scratchRoot() {
  const hasNoInstructions = (path) => !INSTRUCTION_FILES.some((name) => (0, import_node_fs5.existsSync)((0, import_node_path6.join)(path, name))) && ((0, import_node_path6.dirname)(path) === path || hasNoInstructions((0, import_node_path6.dirname)(path)));
  for (const candidate of [(0, import_node_os4.tmpdir)(), "/tmp", "/var/tmp"]) {
    const root = realDirectory(candidate);
    if (root && hasNoInstructions(root)) return root;
  }
  return refuse("The temporary directory lies in a repository or under an agent's instructions. Pass workingDir.");
}

// js/runner/admission.ts
var MAX_PROMPT_FILE_BYTES = 16 * 1024 * 1024;
async function admit(resolved) {
  if (resolved.request.transport === "acp")
    return { record: await submit(resolved, acpTransport(resolved)), deduplicated: false };
  return admitUnlessDuplicate(resolved);
}
async function admitUnlessDuplicate(resolved) {
  const { engine, request } = resolved;
  const setting = settingOf(resolved);
  const plan = planOf(request, setting);
  const start = async () => ({
    record: await submit(resolved, cliTransport(resolved, setting, plan)),
    deduplicated: false
  });
  const { dedupWindowMs } = engine.settings.persistence;
  if (!engine.keepsJobs || dedupWindowMs === 0) return start();
  const key = ["request", plan.dedupKey];
  return engine.locks.holding(key.join(" "), async () => {
    const duplicate = request.forceRefresh ? void 0 : engine.jobs.store.follow(key);
    const isRecent = duplicate?.owner === setting.owner && Date.now() - Date.parse(duplicate.job.startedAt) < dedupWindowMs;
    const isReusable = isRecent && (duplicate.job.exited ? duplicate.job.status === "completed" && !plan.resumes : engine.jobs.share(duplicate));
    if (isReusable) return { record: duplicate, deduplicated: true };
    const started = await start();
    engine.jobs.store.link(key, resolved.jobId);
    return started;
  });
}
async function submit(resolved, transport) {
  const { engine, caller, request, location } = resolved;
  const { prompt, compress, resumedId, continues } = transport;
  const checkBudgets = () => enforceBudgets(caller, { workingDirectory: location.directory, sessionId: resumedId ?? void 0 });
  await checkBudgets();
  const transaction = await SessionTransaction.begin(resolved);
  try {
    return engine.jobs.submit({
      job: {
        id: resolved.jobId,
        transport: request.transport ?? "cli",
        correlationId: resolved.correlationId,
        model: request.model ?? "default",
        ...transaction.jobFields()
      },
      owner: caller.id,
      prompt,
      compress,
      claim: { directory: transaction.location.directory, sessionId: resumedId, continues },
      async work(live, hasWaited) {
        if (hasWaited) await checkBudgets();
        return inDirectory(transaction.location, () => transport.run(live, transaction));
      },
      settle: (outcome) => transaction.commit(outcome)
    });
  } catch (error) {
    await transaction.rollBack();
    throw error;
  }
}
function cliTransport({ engine, request, location }, setting, first) {
  return {
    prompt: first.prompt,
    compress: first.compress,
    resumedId: first.sessionId,
    continues: first.resumes && first.sessionId === null,
    async run(live, transaction) {
      const plan = planOf(request, { ...setting, hasProcessModel: await engine.hasProcessModel() });
      live.signal.throwIfAborted();
      const limitMs = Number(request.idleTimeoutMs);
      const where = { directory: transaction.location.directory, project: location.directory };
      return runCli({ command: engine.command, plan, setting, ...where, limitMs }, live);
    }
  };
}
function acpTransport({ engine, request, session }) {
  return {
    prompt: request.prompt,
    compress: false,
    resumedId: session?.acp?.sessionId ?? null,
    continues: false,
    async run(live, transaction) {
      const { runAcp } = await import("./acp-run-JY4QDHI6.js");
      const onPrompted = (sessionId) => {
        transaction.acp = { sessionId, model: request.model ?? session?.acp?.model ?? null };
      };
      const { directory } = transaction.location;
      return runAcp({ request, settings: engine.settings.acp, directory, resumed: session?.acp, onPrompted }, live);
    }
  };
}
function settingOf({ engine, caller, request, location, jobId }) {
  const time = (/* @__PURE__ */ new Date()).toISOString().replace(/[-:]|\.\d+/g, "");
  return {
    platform: process.platform,
    owner: caller.id,
    directory: location.isScratch ? null : location.directory,
    promptFileText: request.promptFile ? readPromptFile((0, import_node_path7.resolve)(location.directory, request.promptFile)) : null,
    privatePromptPath: engine.jobs.store.pathOf(jobId, "prompt-for-devin"),
    defaultExportPath: (0, import_node_path7.join)(runExportFolder(), `${time}-${jobId}.json`),
    compressByDefault: engine.settings.compression.enabled,
    hasProcessModel: false
  };
}
function planOf(request, setting) {
  return callCore(() => core_exports.planRun(request, setting));
}
function readPromptFile(path) {
  try {
    const stats = (0, import_node_fs6.statSync)(path);
    if (stats.isFile() && stats.size <= MAX_PROMPT_FILE_BYTES) return (0, import_node_fs6.readFileSync)(path, "utf8");
  } catch (error) {
    refuse(`promptFile ${path} could not be read (${messageOf(error)}). Check the path.`);
  }
  return refuse(`promptFile ${path} must be a regular file of at most ${MAX_PROMPT_FILE_BYTES} bytes.`);
}

// js/runner/resolve-request.ts
var import_node_crypto6 = __toESM(require_node_crypto(), 1);
var import_node_path8 = __toESM(require_node_path(), 1);
async function resolveRequest(engine, caller, given) {
  if (given.transport === "acp") checkAcpIsOn(engine);
  const { sessionId } = given;
  let session = sessionId ? await engine.sessions.forRequest({ owner: caller.id, id: sessionId }) : void 0;
  const isUsable = given.transport === "acp" ? session?.acp : session || !caller.isRemote;
  if (sessionId && !isUsable) unknownSession(sessionId);
  const location = chooseLocation(given, caller, session, engine.settings.path);
  let request = location.isScratch ? withAbsolutePaths(given) : given;
  if (caller.isRemote && request.resumeLatest) {
    session = await newestOwnSession(engine, caller, location);
    request = { ...request, sessionId: session.id, resumeLatest: null };
  }
  const correlationId = request.correlationId || (0, import_node_crypto6.randomUUID)();
  return { engine, caller, request, jobId: (0, import_node_crypto6.randomUUID)(), correlationId, location, session };
}
function checkAcpIsOn({ settings: { acp } }) {
  const switches = {
    "[acp] enabled": acp.enabled,
    "[acp.providers.devin] enabled": acp.providers.devin.enabled,
    "[acp.providers.devin] runtime_enabled": acp.providers.devin.runtime_enabled
  };
  const off = Object.entries(switches).flatMap(([name, isOn]) => isOn ? [] : [name]);
  if (off.length > 0) {
    refuse(
      `Transport acp is disabled. Set to true in config.toml: ${off.join(", ")}. Or use transport cli.`,
      "acp-disabled"
    );
  }
}
async function newestOwnSession(engine, caller, location) {
  const isResumable = ({ id, directory }) => directory === location.directory && !id.startsWith("gw-");
  const session = (await engine.sessions.list(caller.id)).find(isResumable);
  return session ?? refuse("You have no session in this directory for resumeLatest to resume.", "unknown-session");
}
function withAbsolutePaths(request) {
  const keys = ["promptFile", "config", "agentConfig", "exportSession"];
  const paths = keys.flatMap((key) => typeof request[key] === "string" ? [[key, (0, import_node_path8.resolve)(request[key])]] : []);
  return { ...request, ...Object.fromEntries(paths) };
}

// js/runner/runner.ts
var LOCAL_CALLER = { id: "local", isRemote: false };
var TERMINAL_MODE = /\x1b\[\?[\d;]+[hl]/g;
var CallerRunner = class {
  engine;
  caller;
  sessions;
  constructor(engine, caller) {
    this.engine = engine;
    this.caller = caller;
    this.sessions = sessionsOf(caller, engine.sessions, (text) => this.redactPaths(text));
  }
  async run(request, options = {}) {
    refuseUnknownOptions(options, ["waitMs", "signal"]);
    options.signal?.throwIfAborted();
    const { jobs, keepsJobs } = this.engine;
    const since = performance.now();
    const started = await this.#admit(request);
    const { id } = started.job;
    const canBePolled = keepsJobs && request.transport !== "acp";
    const waitMs = canBePolled && options.waitMs !== void 0 ? options.waitMs - (performance.now() - since) : void 0;
    let record = await jobs.watch(this.caller.id, id, { ...options, waitMs });
    if (options.signal?.aborted && !record.job.exited && !started.deduplicated && !jobs.isShared(id)) {
      record = await jobs.cancel(this.caller.id, id);
    }
    const response = record.job.exited ? this.#response(record, Boolean(request.optimizeResponse)) : null;
    if (!keepsJobs) jobs.store.remove(id);
    return { ...started, job: this.#shown(record.job), response };
  }
  async start(request) {
    if (!this.engine.keepsJobs) refuse("No jobs are kept, so a request must be run to its end.", "jobs-disabled");
    return this.#admit(request);
  }
  async watch(jobId, options = {}) {
    refuseUnknownOptions(options, ["waitMs", "signal", "afterSeq"]);
    const shouldReturn = ({ events: events2 }) => events2.some(({ seq }) => seq > (options.afterSeq ?? Number.POSITIVE_INFINITY));
    const { job, events } = await this.engine.jobs.watch(this.caller.id, jobId, options, shouldReturn);
    return { job: this.#shown(job), events };
  }
  output(jobId) {
    const { jobs } = this.engine;
    const record = jobs.get(this.caller.id, jobId);
    const stdout = jobs.store.text(jobId, "stdout");
    const [stderr, prompt] = [this.redactPaths(jobs.store.text(jobId, "stderr")), jobs.store.text(jobId, "prompt")];
    return { job: this.#shown(record.job), response: this.#response(record, false, stdout), stdout, stderr, prompt };
  }
  findJob(correlationId) {
    const record = this.engine.jobs.store.follow(["correlation", this.caller.id, correlationId]);
    if (!record) refuse(`A request with the correlationId "${correlationId}" was not found.`, "unknown-job");
    return this.#shown(record.job);
  }
  async cancel(jobId) {
    return this.#shown((await this.engine.jobs.cancel(this.caller.id, jobId)).job);
  }
  close() {
    return this.engine.close();
  }
  /** For a remote caller, replaces the host's paths with aliases such as `<home>`. */
  redactPaths(text) {
    if (!this.caller.isRemote || text === "") return text;
    const { path } = this.engine.settings;
    const named = [
      ...registeredPaths(path),
      { path, alias: "config.toml" },
      { path: stateFolder(), alias: "state" },
      { path: (0, import_node_os5.homedir)(), alias: "home" }
    ];
    const longestFirst = named.filter((known) => known.path.length > 1).sort((a, b) => b.path.length - a.path.length);
    return longestFirst.reduce((rest, known) => rest.replaceAll(known.path, `<${known.alias}>`), text);
  }
  async #admit(given) {
    const request = callCore(() => core_exports.checkRequest(JSON.stringify(given ?? {}), this.caller.isRemote));
    const resolved = await resolveRequest(this.engine, this.caller, request);
    const { correlationId } = resolved;
    const { record, deduplicated } = await admit(resolved);
    if (this.engine.keepsJobs)
      this.engine.jobs.store.link(["correlation", this.caller.id, correlationId], record.job.id);
    return { job: this.#shown(record.job), deduplicated, correlationId };
  }
  #shown(job) {
    const { exportPath, ...rest } = job;
    const warnings = job.warnings.map(({ code, message }) => ({ code, message: this.redactPaths(message) }));
    return { ...this.caller.isRemote ? rest : job, error: job.error && this.redactPaths(job.error), warnings };
  }
  #response({ job, compress }, optimize, stdout = this.engine.jobs.store.text(job.id, "stdout")) {
    let text = stdout.replace(TERMINAL_MODE, "");
    if (optimize) text = core_exports.optimizeText(text);
    if (compress) text = core_exports.compressText(text);
    return job.status === "completed" ? heading(job) + text : text;
  }
};
function heading({ transport, sessionId, warnings, worktreePath: worktreePath2 }) {
  const lines = transport === "acp" ? [`transport=acp session=${sessionId}`, ...warnings.map(({ message }) => `warning: ${message}`)] : [worktreePath2 && `worktree=${worktreePath2}`];
  return lines.map((line) => line ? `[gateway] ${line}
` : "").join("");
}
function registeredPaths(settingsPath2) {
  try {
    const { workspaces, roots } = readRegistry(settingsPath2);
    return [...workspaces, ...roots];
  } catch {
    return [];
  }
}

export {
  Engine,
  askLedger,
  LOCAL_CALLER,
  CallerRunner
};
