import {
  Locks,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  digest,
  listsProcessModel,
  privateFolder,
  readRecord,
  runCli,
  writeRecord
} from "./chunk-GF76G4PJ.js";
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
} from "./chunk-VBUJCCRL.js";
import {
  canceled,
  failureOf,
  refuse,
  tooMuchOutput
} from "./chunk-DHWTGOR3.js";
import {
  require_promises
} from "./chunk-KZ4KCJYQ.js";
import {
  require_node_crypto,
  require_node_events
} from "./chunk-RF7MYUGI.js";
import {
  hasEnforcedBudget
} from "./chunk-NQCOV7N5.js";
import {
  require_node_worker_threads
} from "./chunk-7HEH2ZGK.js";
import {
  runExportFolder,
  stateFolder
} from "./chunk-7SLMQXSC.js";
import {
  require_node_fs,
  require_node_os,
  require_node_path
} from "./chunk-WIGT4YKX.js";
import {
  askCore,
  core_exports,
  loadCore
} from "./chunk-7ND6F224.js";
import {
  LedgerError,
  __toESM,
  messageOf,
  refuseUnknownOptions
} from "./chunk-SKGIFPCM.js";

// js/runner/engine.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_os3 = __toESM(require_node_os(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);

// js/runner/job-store.ts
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
    (0, import_node_fs.mkdirSync)((0, import_node_path.join)(this.#jobs, record.job.id), { recursive: true, mode: PRIVATE_FOLDER });
    (0, import_node_fs.writeFileSync)(this.pathOf(record.job.id, "prompt"), prompt, { mode: PRIVATE_FILE });
    this.save(record);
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
    writeRecord((0, import_node_path.join)(this.#index, digest(...key)), { id });
  }
  follow(key) {
    const link = readRecord((0, import_node_path.join)(this.#index, digest(...key)), this.#log);
    return link && this.read(link.id);
  }
  askToCancel(id) {
    (0, import_node_fs.writeFileSync)(this.pathOf(id, "cancel"), "", { mode: PRIVATE_FILE });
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
function processExists(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

// js/runner/jobs.ts
var import_node_events = __toESM(require_node_events(), 1);

// js/runner/live-job.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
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
    if (kept.length === 0) return;
    try {
      (0, import_node_fs2.appendFileSync)(this.#store.pathOf(job.id, stream), kept, { mode: PRIVATE_FILE });
      job[`${stream}Bytes`] += kept.length;
      if (performance.now() - this.#lastOutputEvent < OUTPUT_EVENT_EVERY_MS) return;
      this.#lastOutputEvent = performance.now();
      this.#publish("output", `Devin has written ${job.stdoutBytes + job.stderrBytes} bytes.`);
    } catch (error) {
      job.outputTruncated = true;
      const message = `Devin was stopped, since its output could not be stored (${messageOf(error)}).`;
      this.stop({ category: "output_overflow", reason: "output-lost", message });
    }
  }
  text(stream) {
    return this.#store.text(this.record.job.id, stream);
  }
  start() {
    this.record.job.status = "running";
    this.#publish("lifecycle", "Devin is running.");
  }
  /** The outcome, as it is once the reason for stopping the job is taken into account. */
  judge(outcome) {
    return this.signal.aborted ? { ...outcome, failure: this.signal.reason } : outcome;
  }
  finish({ failure, ...found }) {
    const { job } = this.record;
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

// js/runner/queue.ts
var Queue = class {
  #limits;
  #running = /* @__PURE__ */ new Set();
  /** In order of arrival, each with the way to admit it. */
  #waiting = /* @__PURE__ */ new Map();
  constructor(limits) {
    this.#limits = limits;
  }
  enter(turn) {
    const { max_queued_jobs: room, queue_timeout_ms: patience } = this.#limits;
    const hasWaited = !this.#hasFreePlace() || this.#isBehindAnother(turn, [...this.#waiting.keys()]);
    if (hasWaited && this.#waiting.size >= room) {
      const state = `${this.#running.size} jobs are running and ${this.#waiting.size} are waiting, which is the limit`;
      throw new LedgerError("queue-full", `${state}. Try again later, or raise [limits] in config.toml.`);
    }
    let [admit2, refuse2] = [() => {
    }, (_error) => {
    }];
    const admitted = new Promise((resolve3, reject) => {
      [admit2, refuse2] = [resolve3, reject];
    });
    const timer = setTimeout(() => {
      if (this.#isBehindAnother(turn, this.#waitingBefore(ticket))) timer.refresh();
      else refuse2(new LedgerError("queue-full", `No place to run came free in ${patience} ms. Try again later.`));
    }, patience);
    const leave = () => {
      clearTimeout(timer);
      this.#running.delete(ticket);
      this.#waiting.delete(ticket);
      this.#admitNext();
    };
    const ticket = { turn, admitted, hasWaited, leave };
    this.#waiting.set(ticket, () => {
      clearTimeout(timer);
      admit2();
    });
    this.#admitNext();
    return ticket;
  }
  isAwaited(sessionId) {
    return [...this.#waiting.keys()].some(({ turn }) => turn.sessionId === sessionId);
  }
  #admitNext() {
    for (const [ticket, admit2] of this.#waiting) {
      if (!this.#hasFreePlace()) return;
      if (this.#isBehindAnother(ticket.turn, this.#waitingBefore(ticket))) continue;
      this.#waiting.delete(ticket);
      this.#running.add(ticket);
      admit2();
    }
  }
  #hasFreePlace() {
    return this.#running.size < Math.min(this.#limits.max_running_jobs, this.#limits.max_running_jobs_per_provider);
  }
  #waitingBefore(ticket) {
    const waiting = [...this.#waiting.keys()];
    return waiting.slice(0, waiting.indexOf(ticket));
  }
  #isBehindAnother(turn, earlier) {
    return [...this.#running, ...earlier].some((other) => mustFollow(turn, other.turn));
  }
};
function mustFollow(turn, earlier) {
  if (turn.sessionId !== null && turn.sessionId === earlier.sessionId) return true;
  return turn.directory === earlier.directory && (turn.continues || earlier.continues && turn.sessionId !== null);
}
function turnLock({ sessionId, continues, directory }) {
  if (sessionId !== null) return sessionTurnLock(sessionId);
  return continues ? `the newest session of ${directory}` : void 0;
}
function sessionTurnLock(sessionId) {
  return `session ${sessionId}`;
}

// js/runner/jobs.ts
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
    const ticket = this.queue.enter(spec.turn);
    try {
      this.#keepWatch();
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
  /** Whether a second request may be given this job, which then outlives the first request's interest. */
  share({ job }) {
    const live = this.#live.get(job.id)?.live;
    if (live) live.isShared = true;
    return !live?.signal.aborted && !this.store.isAskedToCancel(job.id);
  }
  isShared(id) {
    return this.#live.get(id)?.live.isShared ?? true;
  }
  /** The job once it has ended or `isNews` holds, or as it is when the wait is over. */
  async watch(owner, id, wait, isNews = (_) => false) {
    const deadline = performance.now() + (wait.waitMs ?? Number.POSITIVE_INFINITY);
    for (; ; ) {
      const record = this.get(owner, id);
      const left = deadline - performance.now();
      if (record.job.exited || isNews(record) || left <= 0 || wait.signal?.aborted) return record;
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
      const outcome2 = live.judge(found);
      await spec.settle(outcome2).catch((error) => this.#log(`A session could not be updated: ${messageOf(error)}`));
      return outcome2;
    };
    const failed = (error) => ({ failure: failureOf(error) });
    const run = async () => {
      live.signal.throwIfAborted();
      live.start();
      return conclude(await spec.work(live, ticket.hasWaited).catch(failed));
    };
    const lock = turnLock(spec.turn);
    const outcome = await Promise.race([ticket.admitted, (0, import_node_events.once)(live.signal, "abort")]).then(() => lock ? this.#locks.holding(lock, run, live.signal) : run()).catch((error) => conclude(failed(error)));
    ticket.leave();
    try {
      live.finish(outcome);
      this.#live.delete(spec.job.id);
      if (this.#live.size === 0) this.#endWatch();
    } catch (error) {
      this.#log(`The result of job ${spec.job.id} could not be stored: ${messageOf(error)}`);
    }
  }
  #keepWatch() {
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
  #endWatch() {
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

// js/runner/sessions.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// js/runner/worktrees.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var BRANCH_PREFIX = "gateway/";
function worktreePath({ repository, name }) {
  return (0, import_node_path2.join)(repository, ".worktrees", name);
}
function createWorktree(repository, wish, locks) {
  return locks.holding(`repository ${repository}`, async () => {
    if (!(0, import_node_fs3.existsSync)((0, import_node_path2.join)(repository, ".git")))
      fail("A worktree needs a workspace that is the root of a git repository.");
    const git = await gitIn(repository);
    const ref = wish.ref ?? "HEAD";
    const base = await git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).catch(
      (error) => fail(`The ref "${ref}" is not a commit of the workspace. Name a branch, tag or commit. (${messageOf(error)})`)
    );
    const worktree = { repository, name: wish.name ?? (0, import_node_crypto2.randomUUID)().replaceAll("-", ""), base, host: (0, import_node_os2.hostname)() };
    const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
    makeParent((0, import_node_path2.join)(repository, ".worktrees"));
    if (isThere(path) || (await registrations(git)).some((known) => known.path === path) || await tip(git, branch)) {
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
async function isUntouched(worktree) {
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
    if (await isRegistered(worktree) && (!isThere(path) || await isLinked(worktree))) {
      await git("worktree", "remove", "--force", "--", path);
    }
    if (isThere(path) || (await registrations(git)).some((known) => known.path === path)) {
      fail(`${path} is no longer git's worktree of ${branch}, and is left alone. Remove it by hand.`);
    }
    const commit = await tip(git, branch);
    if (!commit) return {};
    const holders = await git("for-each-ref", "--format=%(refname)", "--contains", commit, "refs/heads");
    const isMerged = holders.split("\n").some((ref) => !ref.startsWith(`refs/heads/${BRANCH_PREFIX}`));
    const isDeleted = (commit === base || isMerged) && await git("branch", "-D", branch).catch(() => void 0);
    if (isDeleted) return {};
    return { keptBranch: branch, message: `The branch ${branch} has unmerged commits, and is kept in ${repository}.` };
  });
}
function makeParent(path) {
  if (!isThere(path)) (0, import_node_fs3.mkdirSync)(path, { mode: PRIVATE_FOLDER });
  if (!(0, import_node_fs3.lstatSync)(path).isDirectory()) fail(`${path} must be a real directory, not a link or a file. Remove it.`);
}
async function isRegistered(worktree) {
  const all = await registrations(await gitIn(worktree.repository));
  const onBranch = all.filter(({ ref }) => ref === `refs/heads/${branchOf(worktree)}`);
  return onBranch.length === 1 && onBranch[0]?.path === worktreePath(worktree);
}
async function isLinked(worktree) {
  const path = worktreePath(worktree);
  if (!(0, import_node_fs3.existsSync)((0, import_node_path2.join)(path, ".git")) || (0, import_node_fs3.realpathSync)(path) !== path) return false;
  const commonFolder = async (tree) => (0, import_node_fs3.realpathSync)((0, import_node_path2.resolve)(tree, await (await gitIn(tree))("rev-parse", "--git-common-dir")));
  return await commonFolder(path).catch(() => void 0) === await commonFolder(worktree.repository);
}
async function registrations(git) {
  return (await git("worktree", "list", "--porcelain")).split("\n\n").map((entry) => ({
    path: (0, import_node_path2.resolve)(entry.match(/^worktree (.*)$/m)?.[1] ?? ""),
    ref: entry.match(/^branch (.*)$/m)?.[1]
  }));
}
function tip(git, branch) {
  return git("for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);
}
function branchOf({ name }) {
  return BRANCH_PREFIX + name;
}
function isThere(path) {
  return (0, import_node_fs3.lstatSync)(path, { throwIfNoEntry: false }) !== void 0;
}
function fail(message) {
  return refuse(message, "worktree-refused");
}

// js/runner/sessions.ts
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
    return this.#locked(key, async () => {
      const now = (/* @__PURE__ */ new Date()).toISOString();
      const known = refuseTombstone(this.#read(key)) ?? { ...key, description: "Devin session", createdAt: now };
      const record = { ...known, lastUsedAt: now };
      return this.#write({ ...record, ...await change(record) });
    });
  }
  /** Whether a session outlived its run. If it was deleted meanwhile, its worktree goes now. */
  async survivedRun(key) {
    const record = this.#read(key);
    if (record?.cleanupPending) await this.#locked(key, () => this.#purge(record));
    return record !== void 0 && !record.cleanupPending;
  }
  delete(key) {
    return this.#locked(key, () => this.#delete(this.#read(key)));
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
    const { message } = await this.#locked(key, async () => {
      const record = this.#read(key);
      return record && (record.cleanupPending || this.#isExpired(record)) ? this.#delete(record) : {};
    });
    if (message) this.#log(`Session ${key.id} has ended. ${message}`);
  }
  async #delete(record) {
    if (!record) return {};
    if (this.activeId(record.owner) === record.id) this.setActive(record.owner, null);
    if (record.worktree) {
      this.#write({ ...record, cleanupPending: true });
      if (await this.#locks.isHeld(sessionTurnLock(record.id))) {
        return { cleanupPending: true, message: "Devin is working in the worktree, which goes when that run ends." };
      }
    }
    return this.#purge(record);
  }
  async #purge(record) {
    try {
      const removal = record.worktree ? await removeWorktree(record.worktree, this.#locks) : {};
      (0, import_node_fs4.rmSync)(this.#pathOf(record), { force: true });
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
    const names = (0, import_node_fs4.readdirSync)(this.#folder).filter((name) => name.endsWith(".json"));
    return names.flatMap((name) => readRecord((0, import_node_path3.join)(this.#folder, name), this.#log) ?? []);
  }
  #read(key) {
    return readRecord(this.#pathOf(key), this.#log);
  }
  #write(record) {
    writeRecord(this.#pathOf(record), record);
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
  /** If not, every request runs to its end, and nothing of it is kept. */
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
    const lasting = lastingFolder(log);
    const folder = lasting ?? this.#temporary();
    this.keepsJobs = lasting !== void 0 && persistence.backend !== "none";
    this.locks = new Locks((0, import_node_path4.join)(folder, "locks"), log);
    this.sessions = new Sessions(folder, sessionTtlMs, this.locks, log);
    const store = new JobStore(persistence.backend === "sqlite" ? folder : this.#temporary(), persistence, log);
    this.jobs = new Jobs(store, settings, this.locks, log);
    this.#sweeper = setInterval(() => this.#sweep(), Math.min(SWEEP_EVERY_MS, sessionTtlMs)).unref();
  }
  /** Devin is asked once, or until it is installed. */
  async hasProcessModel() {
    this.#help ??= listsProcessModel(this.command);
    const isListed = await this.#help;
    if (isListed === void 0) this.#help = void 0;
    return isListed ?? false;
  }
  async close() {
    clearInterval(this.#sweeper);
    await this.jobs.close();
    if (this.#temporaryFolder) (0, import_node_fs5.rmSync)(this.#temporaryFolder, { recursive: true, force: true });
  }
  async #sweep() {
    for (const swept of await Promise.allSettled([this.sessions.sweep(), this.jobs.store.sweep()])) {
      if (swept.status === "rejected") this.log(`Old records could not be deleted: ${messageOf(swept.reason)}`);
    }
  }
  #temporary() {
    this.#temporaryFolder ??= (0, import_node_fs5.mkdtempSync)((0, import_node_path4.join)((0, import_node_os3.tmpdir)(), "devin-ledger-jobs-"));
    return this.#temporaryFolder;
  }
};
function lastingFolder(log) {
  try {
    return privateFolder(privateFolder(stateFolder()), "runner");
  } catch (error) {
    log(`No jobs or sessions will be kept (${messageOf(error)}). Set XDG_STATE_HOME to a folder that you may write.`);
    return void 0;
  }
}

// js/runner/runner.ts
var import_node_crypto7 = __toESM(require_node_crypto(), 1);
var import_node_os5 = __toESM(require_node_os(), 1);

// js/runner/admission.ts
var import_node_crypto6 = __toESM(require_node_crypto(), 1);
var import_node_fs7 = __toESM(require_node_fs(), 1);
var import_node_path7 = __toESM(require_node_path(), 1);

// js/runner/place.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);
var import_node_fs6 = __toESM(require_node_fs(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var import_node_os4 = __toESM(require_node_os(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
var INSTRUCTIONS = [".git", ".devin", "AGENTS.md", "AGENT.md", "CLAUDE.md", ".windsurfrules", ".cursorrules"];
function choosePlace(request, caller, session, settingsPath2) {
  const { workingDir, worktree } = request;
  const own = (directory, isScratch = false) => ({ directory, workspace: void 0, isScratch });
  if (!caller.isRemote && workingDir && !request.workspace) {
    return own(realDirectory(workingDir) ?? refuse(`workingDir ${workingDir} is not a directory. Create it first.`));
  }
  const chosen = request.workspace ?? session?.workspace;
  if (!chosen && !worktree && !caller.isRemote && session?.directory) {
    if (session.isScratch && realDirectory((0, import_node_path5.dirname)(session.directory))) return own(session.directory, true);
    if (realDirectory(session.directory) === session.directory) return own(session.directory);
  }
  const registry = readRegistry(settingsPath2);
  const alias = chosen ?? registry.default;
  if (alias === null) {
    const remedy = "Name one in workspace, or set [workspaces] default in config.toml";
    if (caller.isRemote) refuseWorkspace(`A remote request needs a registered workspace. ${remedy}.`);
    if (worktree) refuseWorkspace(`A worktree needs a registered workspace. ${remedy}.`);
    if (request.resumeLatest) refuse("resumeLatest needs workingDir or a workspace, whose newest session it resumes.");
    return own((0, import_node_path5.join)(scratchRoot(), `devin-ledger-run-${(0, import_node_crypto3.randomUUID)()}`), true);
  }
  const { path, providers, kind, allow_worktree } = findWorkspace(registry, alias);
  if (!providers.includes("devin")) refuseWorkspace(`The providers of workspace "${alias}" do not include devin.`);
  if (worktree && (!allow_worktree || kind !== "git")) {
    refuseWorkspace(`Workspace "${alias}" allows no worktree. It needs kind "git" and allow_worktree in config.toml.`);
  }
  return { directory: workingDir ? directoryInside(path, workingDir) : path, workspace: alias, isScratch: false };
}
async function within({ directory, isScratch }, use) {
  if (!isScratch) {
    if (realDirectory(directory) !== directory) refuse(`${directory} has gone, or has become a link. Ask again.`);
    return use();
  }
  const remove = () => (0, import_promises2.rm)(directory, { recursive: true, force: true });
  await remove();
  (0, import_node_fs6.mkdirSync)(directory, { mode: PRIVATE_FOLDER });
  try {
    return await use();
  } finally {
    await remove().catch(() => {
    });
  }
}
function scratchRoot() {
  const isNeutral = (path) => !INSTRUCTIONS.some((name) => (0, import_node_fs6.existsSync)((0, import_node_path5.join)(path, name))) && ((0, import_node_path5.dirname)(path) === path || isNeutral((0, import_node_path5.dirname)(path)));
  for (const candidate of [(0, import_node_os4.tmpdir)(), "/tmp", "/var/tmp"]) {
    const root = realDirectory(candidate);
    if (root && isNeutral(root)) return root;
  }
  return refuse("The temporary directory lies in a repository or under an agent's instructions. Pass workingDir.");
}

// js/runner/reading.ts
var import_node_events2 = __toESM(require_node_events(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var lastReading = /* @__PURE__ */ new Map();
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
  const reading = (lastReading.get(name) ?? Promise.resolve()).then(read, read);
  lastReading.set(name, reading);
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

// js/runner/session-visit.ts
var import_node_crypto5 = __toESM(require_node_crypto(), 1);

// js/runner/caller-sessions.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1);
var import_node_path6 = __toESM(require_node_path(), 1);
function sessionsOf(caller, sessions, conceal) {
  const owner = caller.id;
  const show = (record) => shown(record, caller, sessions.activeId(owner));
  const find = async (id) => {
    const records = await sessions.list(owner);
    return records.find((record) => [record.id, record.gatewaySessionId].includes(id)) ?? unknownSession(id);
  };
  const remove = async (record) => {
    const { message, ...removal } = await sessions.delete(record);
    return { session: show(record), ...removal, ...message && { message: conceal(message) } };
  };
  return {
    async create({ description, setAsActive = true } = {}) {
      const record = await sessions.use({ owner, id: (0, import_node_crypto4.randomUUID)() }, () => description ? { description } : {});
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
  return caller.isRemote ? (0, import_node_path6.relative)(worktree.repository, worktreePath(worktree)) : worktreePath(worktree);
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

// js/runner/session-visit.ts
var SessionVisit = class _SessionVisit {
  /** With the worktree, if there is one, as its directory. */
  place;
  /** Is set once an ACP agent has a session to come back to. */
  acp;
  #placed;
  /** A request that names no session gets a tracking id, until Devin's own is known. */
  #key;
  #worktree;
  #isNewWorktree = false;
  static async begin(placed) {
    const visit = new _SessionVisit(placed);
    const wish = placed.request.worktree;
    await placed.engine.sessions.use(
      visit.#key,
      ({ worktree }) => wish && typeof wish === "object" ? visit.#enterWorktree(worktree, wish) : {}
    );
    return visit;
  }
  constructor(placed) {
    this.#placed = placed;
    this.#key = { owner: placed.caller.id, id: placed.request.sessionId ?? `gw-${(0, import_node_crypto5.randomUUID)()}` };
    this.place = placed.place;
  }
  jobFields() {
    const { request, caller } = this.#placed;
    const { id } = this.#key;
    const hasNoId = Boolean(request.createNewSession);
    return {
      sessionId: hasNoId ? null : id,
      ...id.startsWith("gw-") && !hasNoId && { gatewaySessionId: id },
      resumable: Boolean(request.sessionId),
      ...this.#worktree && { worktreePath: shownWorktreePath(this.#worktree, caller) }
    };
  }
  /** Records where the session now lives, under Devin's own id if the run told it. */
  async end(outcome) {
    const { engine, request, place } = this.#placed;
    const { sessions } = engine;
    if (!await sessions.survivedRun(this.#key)) return;
    const id = outcome.sessionId ?? this.#key.id;
    const leftNothing = !outcome.sessionId && !this.acp && (outcome.failure || request.createNewSession);
    if (leftNothing || outcome.failure && this.#isNewWorktree) await this.undo({ keepRecord: !leftNothing });
    if (!this.#worktree) outcome.worktreePath = void 0;
    if (leftNothing) return;
    const isRenamed = id !== this.#key.id && !request.sessionId;
    const named = { ...isRenamed && { gatewaySessionId: this.#key.id }, ...this.acp && { acp: this.acp } };
    await sessions.use({ ...this.#key, id }, () => ({ ...place, ...named }));
    if (isRenamed) await sessions.delete(this.#key);
    if (this.acp) outcome.resumable = true;
  }
  /** Takes back what `begin` made. A worktree stays if there is work in it, or another request waits for it. */
  async undo({ keepRecord = false } = {}) {
    const { engine, session } = this.#placed;
    if (engine.jobs.queue.isAwaited(this.#key.id)) return;
    const record = await engine.sessions.use(this.#key, async ({ worktree }) => {
      if (!worktree || !this.#isNewWorktree || !await isUntouched(worktree)) return {};
      await removeWorktree(worktree, engine.locks);
      this.#worktree = void 0;
      return { worktree: void 0 };
    });
    const isUnused = !session && !record.worktree && !record.directory;
    if (isUnused && !keepRecord) await engine.sessions.delete(this.#key);
  }
  async #enterWorktree(known, wish) {
    const { engine, place } = this.#placed;
    if (known) await checkReusable(known, place.directory);
    const worktree = known ?? await createWorktree(place.directory, wish, engine.locks);
    this.#worktree = worktree;
    this.#isNewWorktree = !known;
    this.place = { ...place, directory: worktreePath(worktree) };
    return { worktree };
  }
};

// js/runner/admission.ts
var MAX_PROMPT_FILE_BYTES = 16 * 1024 * 1024;
async function admit(engine, caller, given, correlationId) {
  if (given.transport === "acp") checkAcpIsOn(engine);
  const { sessionId } = given;
  let session = sessionId ? await engine.sessions.forRequest({ owner: caller.id, id: sessionId }) : void 0;
  const isUsable = given.transport === "acp" ? session?.acp : session || !caller.isRemote;
  if (sessionId && !isUsable) unknownSession(sessionId);
  const place = choosePlace(given, caller, session, engine.settings.path);
  let request = place.isScratch ? withAbsolutePaths(given) : given;
  if (caller.isRemote && request.resumeLatest) {
    session = await newestOwnSession(engine, caller, place);
    request = { ...request, sessionId: session.id, resumeLatest: null };
  }
  const placed = { engine, caller, request, jobId: (0, import_node_crypto6.randomUUID)(), correlationId, place, session };
  if (request.transport === "acp") return { record: await submit(placed, overAcp(placed)), deduplicated: false };
  return admitOnce(placed);
}
async function admitOnce(placed) {
  const { engine, request } = placed;
  const setting = settingOf(placed);
  const plan = planOf(request, setting);
  const start = async () => ({ record: await submit(placed, overCli(placed, setting, plan)), deduplicated: false });
  const { dedupWindowMs } = engine.settings.persistence;
  if (!engine.keepsJobs || dedupWindowMs === 0) return start();
  const key = ["request", plan.dedupKey];
  return engine.locks.holding(key.join(" "), async () => {
    const twin = request.forceRefresh ? void 0 : engine.jobs.store.follow(key);
    const isRecent = twin?.owner === setting.owner && Date.now() - Date.parse(twin.job.startedAt) < dedupWindowMs;
    const isReusable = isRecent && (twin.job.exited ? twin.job.status === "completed" && !plan.resumes : engine.jobs.share(twin));
    if (isReusable) return { record: twin, deduplicated: true };
    const started = await start();
    engine.jobs.store.link(key, placed.jobId);
    return started;
  });
}
async function submit(placed, transport) {
  const { engine, caller, request, place } = placed;
  const { prompt, compress, resumedId, continues } = transport;
  const checkBudgets = () => enforceBudgets(caller, { workingDirectory: place.directory, sessionId: resumedId ?? void 0 });
  await checkBudgets();
  const visit = await SessionVisit.begin(placed);
  try {
    return engine.jobs.submit({
      job: {
        id: placed.jobId,
        transport: request.transport ?? "cli",
        correlationId: placed.correlationId,
        model: request.model ?? "default",
        ...visit.jobFields()
      },
      owner: caller.id,
      prompt,
      compress,
      turn: { directory: visit.place.directory, sessionId: resumedId, continues },
      async work(live, hasWaited) {
        if (hasWaited) await checkBudgets();
        return within(visit.place, () => transport.run(live, visit));
      },
      settle: (outcome) => visit.end(outcome)
    });
  } catch (error) {
    await visit.undo();
    throw error;
  }
}
function overCli({ engine, request, place }, setting, first) {
  return {
    prompt: first.prompt,
    compress: first.compress,
    resumedId: first.sessionId,
    continues: first.resumes && first.sessionId === null,
    async run(live, visit) {
      const plan = planOf(request, { ...setting, hasProcessModel: await engine.hasProcessModel() });
      live.signal.throwIfAborted();
      const limitMs = Number(request.idleTimeoutMs);
      const where = { directory: visit.place.directory, project: place.directory };
      return runCli({ command: engine.command, plan, setting, ...where, limitMs }, live);
    }
  };
}
function overAcp({ engine, request, session }) {
  return {
    prompt: request.prompt,
    compress: false,
    resumedId: session?.acp?.sessionId ?? null,
    continues: false,
    async run(live, visit) {
      const { runAcp } = await import("./acp-run-B4HBYZUX.js");
      const onPrompted = (sessionId) => {
        visit.acp = { sessionId, model: request.model ?? session?.acp?.model ?? null };
      };
      const { directory } = visit.place;
      return runAcp({ request, settings: engine.settings.acp, directory, resumed: session?.acp, onPrompted }, live);
    }
  };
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
async function newestOwnSession(engine, caller, place) {
  const isResumable = ({ id, directory }) => directory === place.directory && !id.startsWith("gw-");
  const session = (await engine.sessions.list(caller.id)).find(isResumable);
  return session ?? refuse("You have no session in this directory for resumeLatest to resume.", "unknown-session");
}
function withAbsolutePaths(request) {
  const keys = ["promptFile", "config", "agentConfig", "exportSession"];
  const paths = keys.flatMap((key) => typeof request[key] === "string" ? [[key, (0, import_node_path7.resolve)(request[key])]] : []);
  return { ...request, ...Object.fromEntries(paths) };
}
function settingOf({ engine, caller, request, place, jobId }) {
  const time = (/* @__PURE__ */ new Date()).toISOString().replace(/[-:]|\.\d+/g, "");
  return {
    platform: process.platform,
    owner: caller.id,
    directory: place.isScratch ? null : place.directory,
    promptFileText: request.promptFile ? readPromptFile((0, import_node_path7.resolve)(place.directory, request.promptFile)) : null,
    privatePromptPath: engine.jobs.store.pathOf(jobId, "prompt-for-devin"),
    defaultExportPath: (0, import_node_path7.join)(runExportFolder(), `${time}-${jobId}.json`),
    compressByDefault: engine.settings.compression.enabled,
    hasProcessModel: false
  };
}
function planOf(request, setting) {
  return askCore(() => core_exports.planRun(JSON.stringify(request), setting));
}
function readPromptFile(path) {
  try {
    const stats = (0, import_node_fs7.statSync)(path);
    if (stats.isFile() && stats.size <= MAX_PROMPT_FILE_BYTES) return (0, import_node_fs7.readFileSync)(path, "utf8");
  } catch (error) {
    refuse(`promptFile ${path} could not be read (${messageOf(error)}). Check the path.`);
  }
  return refuse(`promptFile ${path} must be a regular file of at most ${MAX_PROMPT_FILE_BYTES} bytes.`);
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
    this.sessions = sessionsOf(caller, engine.sessions, (text) => this.conceal(text));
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
    const isNews = ({ events: events2 }) => events2.some(({ seq }) => seq > (options.afterSeq ?? Number.POSITIVE_INFINITY));
    const { job, events } = await this.engine.jobs.watch(this.caller.id, jobId, options, isNews);
    return { job: this.#shown(job), events };
  }
  output(jobId) {
    const { jobs } = this.engine;
    const record = jobs.get(this.caller.id, jobId);
    const stdout = jobs.store.text(jobId, "stdout");
    const [stderr, prompt] = [this.conceal(jobs.store.text(jobId, "stderr")), jobs.store.text(jobId, "prompt")];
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
  /** For a remote caller, puts names in the place of the host's paths. */
  conceal(text) {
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
    const request = askCore(() => core_exports.checkRequest(JSON.stringify(given ?? {}), this.caller.isRemote));
    const correlationId = request.correlationId || (0, import_node_crypto7.randomUUID)();
    const { record, deduplicated } = await admit(this.engine, this.caller, request, correlationId);
    if (this.engine.keepsJobs)
      this.engine.jobs.store.link(["correlation", this.caller.id, correlationId], record.job.id);
    return { job: this.#shown(record.job), deduplicated, correlationId };
  }
  #shown(job) {
    const { exportPath, ...rest } = job;
    const warnings = job.warnings.map(({ code, message }) => ({ code, message: this.conceal(message) }));
    return { ...this.caller.isRemote ? rest : job, error: job.error && this.conceal(job.error), warnings };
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
