import {
  directoryInside,
  findWorkspace,
  readRegistry,
  realDirectory,
  refuseWorkspace
} from "./chunk-6ODWGGNK.js";
import {
  FLAGS,
  JobFolder,
  Queue,
  Sessions,
  checkReusable,
  claimLockName,
  conflicts,
  createWorktree,
  hasProcess,
  isJobId,
  isPristine,
  recordLockName,
  removeWorktree,
  unknownSession,
  worktreePath
} from "./chunk-2J2PYQVM.js";
import {
  DAY_MS,
  readSettings,
  settingsPath
} from "./chunk-76U4QL7K.js";
import {
  identify,
  isKnownDead,
  isOnThisMachine,
  isRunning,
  newServer
} from "./chunk-FSKJEDPK.js";
import {
  endGroup,
  listsProcessModel,
  runCli
} from "./chunk-T4HVYUNC.js";
import {
  canceled,
  failureOf,
  isOverLimit,
  isUnavailable,
  refuse,
  tooMuchOutput
} from "./chunk-KBL7ZLRI.js";
import {
  Locks,
  PRIVATE_FOLDER,
  digest,
  privateFolder,
  readRecord,
  writePrivately,
  writeRecord
} from "./chunk-3CY3UWFF.js";
import {
  activityOf,
  describeRefusal,
  hasEnforcedBudget
} from "./chunk-ANPRBGNH.js";
import {
  require_promises as require_promises2
} from "./chunk-B5SDEMMR.js";
import {
  require_node_worker_threads
} from "./chunk-H3Z33UNZ.js";
import {
  require_node_crypto
} from "./chunk-5QF3XYZK.js";
import {
  require_promises
} from "./chunk-3PRE3UGL.js";
import {
  require_node_events
} from "./chunk-TFE7M4DC.js";
import {
  runExportFolder,
  stateFolder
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
  loadCore
} from "./chunk-4SZ4DRAX.js";
import {
  LedgerError,
  __toESM,
  messageOf,
  refuseUnknownOptions
} from "./chunk-JVW46F7G.js";

// js/runner/engine.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// js/runner/jobs/jobs.ts
var import_node_events = __toESM(require_node_events(), 1);
var import_promises = __toESM(require_promises(), 1);

// js/runner/jobs/pages.ts
var BYTES_BETWEEN_MARKS = 256 * 1024;
var TERMINAL_MODE = /\x1b\[\?[\d;]+[hl]/g;
var UNFINISHED = /(\x1b(\[(\?[\d;]*)?)?|[\xc0-\xff][\x80-\xbf]{0,2})$/;
var LONGEST_UNFINISHED = 1024;
var START = [0, 0, 0];
var Marker = class {
  marks = [];
  #unmarked = [];
  #size = 0;
  add(chunk) {
    this.#unmarked.push(chunk);
    this.#size += chunk.length;
    if (this.#size < BYTES_BETWEEN_MARKS) return;
    const bytes = Buffer.concat(this.#unmarked);
    this.#size = UNFINISHED.exec(bytes.toString("latin1", bytes.length - LONGEST_UNFINISHED))?.[0].length ?? 0;
    const end = bytes.length - this.#size;
    this.marks.push(advance(this.marks.at(-1) ?? START, bytes.subarray(0, end)));
    this.#unmarked = [bytes.subarray(end)];
  }
};
function withoutTerminalModes(text) {
  return text.replace(TERMINAL_MODE, "");
}
async function readPage(output, start, length, isPlain = false) {
  const { marks, size, read } = output;
  const charsAt = (mark) => mark[isPlain ? 2 : 1];
  const last = marks.at(-1) ?? START;
  const from = marks.findLast((mark) => charsAt(mark) <= start) ?? START;
  const to = marks.find((mark) => charsAt(mark) > start + length);
  const bytes = await read(from[0], to?.[0] ?? size);
  const end = to ? advance(last, await read(last[0], size)) : advance(from, bytes);
  const text = isPlain ? withoutTerminalModes(bytes.toString()) : bytes.toString();
  const page = pageOfText(text, start - charsAt(from), length);
  return { text: page.text, totalChars: charsAt(end), isRaw: charsAt(end) === end[1] };
}
function pageOfText(whole, start, length, isRaw = true) {
  const text = whole.slice(start, start + length);
  const isCut = start + length < whole.length;
  return { text: isCut ? text.replace(/[\ud800-\udbff]$/, "") : text, totalChars: whole.length, isRaw };
}
function advance([bytes, chars, plainChars], more) {
  const text = more.toString();
  return [bytes + more.length, chars + text.length, plainChars + withoutTerminalModes(text).length];
}

// js/runner/jobs/live-job.ts
var GRACE_MS = 5e3;
var KEPT_EVENTS = 64;
var OUTPUT_EVENT_EVERY_MS = 1e3;
var LiveJob = class {
  record;
  /** It can shrink while Devin is being stopped. */
  graceMs = GRACE_MS;
  /** Whether another request has been given this job. */
  isShared = false;
  #stopping = new AbortController();
  #writer;
  #supervision;
  #markers = { stdout: new Marker(), stderr: new Marker() };
  #lostOutput;
  #lastOutputEvent = Number.NEGATIVE_INFINITY;
  constructor(record, writer, supervision) {
    this.record = { ...record, marks: { stdout: this.#markers.stdout.marks, stderr: this.#markers.stderr.marks } };
    this.#writer = writer;
    this.#supervision = supervision;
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
    const { outputLimit } = this.#supervision;
    const kept = chunk.subarray(0, outputLimit - job.stdoutBytes - job.stderrBytes);
    if (kept.length < chunk.length) {
      job.outputTruncated = true;
      this.stop(tooMuchOutput(outputLimit));
    }
    if (kept.length === 0 || this.#lostOutput) return;
    try {
      this.#writer.append(stream, kept);
      this.#markers[stream].add(kept);
      job[`${stream}Bytes`] += kept.length;
      if (performance.now() - this.#lastOutputEvent < OUTPUT_EVENT_EVERY_MS) return;
      this.#lastOutputEvent = performance.now();
      this.#publish("output", `Devin has written ${job.stdoutBytes + job.stderrBytes} bytes.`);
    } catch (error) {
      this.stop(this.#loseOutput(error));
    }
  }
  text(stream) {
    return this.#writer.text(stream);
  }
  /** Tells the job's caller why it is still queued. */
  sayWaiting(reason) {
    this.#supervision.log(reason);
    this.#publish("lifecycle", reason);
  }
  /** Tells the job's caller at once, and again with its result. */
  warn(warning) {
    this.record.job.warnings = [...this.record.job.warnings, warning];
    this.#supervision.log(warning.message);
    this.#publish("lifecycle", warning.message);
  }
  /** Devin may be started once this resolves. So a job that is stored as queued has certainly not run. */
  async start() {
    this.record.job.status = "running";
    this.#publish("lifecycle", "Devin is running.");
    await this.#writer.flush(this.signal);
  }
  /** Records which process Devin is, so that another server can find it if this one is killed. */
  noteProcess(pid) {
    const identity = pid === void 0 ? void 0 : identify(pid);
    if (!identity) return;
    this.record.process = identity;
    const save = async () => {
      this.#writer.save(this.record);
      await this.#writer.flush(this.signal);
    };
    save().catch((error) => {
      if (this.signal.aborted) return;
      this.#supervision.log(
        `If this server is killed, no other can stop job ${this.record.job.id}: ${messageOf(error)}`
      );
    });
  }
  /** If the job was stopped, the reason for that replaces the run's own failure. */
  withStopReason(outcome) {
    return this.signal.aborted ? { ...outcome, failure: this.signal.reason } : outcome;
  }
  async finish({ failure: ownFailure, warnings = [], ...found }) {
    this.#syncOutput();
    const job = { ...this.record.job };
    const failure = ownFailure ?? this.#lostOutput;
    const now = /* @__PURE__ */ new Date();
    Object.assign(job, found, { status: "completed", exited: true, finishedAt: now.toISOString() });
    job.warnings = [...job.warnings, ...warnings];
    job.durationMs = now.getTime() - Date.parse(job.startedAt);
    if (failure) {
      job.status = failure.reason === "canceled" ? "canceled" : "failed";
      job.exitCode = failure.exitCode ?? job.exitCode;
      Object.assign(job, { error: failure.message, errorCategory: failure.category, errorReason: failure.reason });
      if (failure.retryable !== void 0) job.retryable = failure.retryable;
    }
    let ended = {
      ...this.record,
      job,
      events: this.#eventsWith(job, "lifecycle", `The job has ended: ${job.status}.`)
    };
    try {
      await this.#writer.end(ended);
    } catch (error) {
      const message = `The job's result could not be saved, and may be lost when this process exits. ${messageOf(error)}`;
      ended = { ...ended, job: { ...job, warnings: [...job.warnings, { code: "not_saved", message }] } };
      throw error;
    } finally {
      this.record = ended;
      this.#supervision.onChange();
    }
  }
  /** The record must not say that the job has ended before its output is on the disk. */
  #syncOutput() {
    try {
      this.#writer.syncOutput();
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
    this.record.events = this.#eventsWith(this.record.job, kind, message);
    this.#supervision.onChange();
    this.#writer.save(this.record);
  }
  #eventsWith(job, kind, message) {
    const { events } = this.record;
    return [...events, nextEvent(job, events, kind, message)].slice(-KEPT_EVENTS);
  }
};
function nextEvent(job, earlier, kind, message) {
  const [seq, ts] = [(earlier.at(-1)?.seq ?? 0) + 1, (/* @__PURE__ */ new Date()).toISOString()];
  return { seq, ts, phase: job.status, kind, message, source: kind === "output" ? "provider" : "gateway" };
}

// js/runner/jobs/orphans.ts
var LONGEST_RUN_MS = 36e5;
function current(stored) {
  const { record } = stored;
  if (!stored.isAbandoned) return record;
  const leftover = leftoverOf(stored);
  const ended = { exited: true, finishedAt: lastEventTime(record), errorCategory: "cli_error" };
  return {
    ...record,
    job: { ...record.job, ...ended, ...verdict(stored, leftover) },
    leftover,
    isUnreported: isUnreported(stored)
  };
}
function holdsSession(stored) {
  return stored.isAbandoned ? leftoverOf(stored) !== void 0 && !stored.flags.includes("released") : stored.hasProcess;
}
function isUnreported({ record, flags }) {
  return record.job.status === "running" && !flags.includes("reported") && !flags.includes("cancel");
}
async function reapOrphans(store) {
  const reap = async ({ record: { job, server, process: process2 }, isAbandoned, flags }) => {
    if (!isAbandoned || !process2 || !isOnThisMachine(server)) return;
    if (flags.includes("cancel") && isRunning(process2)) await endGroup(process2.pid, () => GRACE_MS);
    if (!isRunning(process2)) await store.forgetProcess(job.id);
  };
  await Promise.all((await store.withProcess()).map(reap));
}
function leftoverOf({ record, hasProcess: hasProcess2, ageMs }) {
  if (!hasProcess2 || !record.process) return void 0;
  if (isOnThisMachine(record.server)) return isRunning(record.process) ? "here" : void 0;
  const silentMs = ageMs - (Date.parse(lastEventTime(record)) - Date.parse(record.job.startedAt));
  return silentMs < LONGEST_RUN_MS ? "elsewhere" : void 0;
}
function verdict({ record, flags, hasProcess: hasProcess2 }, leftover) {
  const isSeenGone = record.process && !leftover && (!hasProcess2 || isOnThisMachine(record.server));
  if (isSeenGone && flags.includes("cancel")) {
    return { status: "canceled", errorReason: "canceled", error: "The job was canceled, after its server had gone." };
  }
  const orphaned = (error) => ({ status: "orphaned", errorReason: "orphaned", error });
  if (record.job.status === "queued") {
    return {
      ...orphaned("The server that held this job is gone. Devin had not started, so ask again."),
      retryable: true
    };
  }
  const remedy = `Cancel job ${record.job.id} to stop it, and check its work before asking again`;
  const state = {
    here: `is still running. ${remedy}`,
    elsewhere: `may still be running on that machine. ${remedy}`,
    gone: "may have carried on. Check its work before asking again"
  };
  return orphaned(`The server that ran this job is gone, and Devin ${state[leftover ?? "gone"]}.`);
}
function lastEventTime({ job, events }) {
  return events.at(-1)?.ts ?? job.startedAt;
}

// js/runner/jobs/jobs.ts
var POLL_MS = 200;
var CANCEL_WAIT_MS = 15e3;
var CANCELED = canceled("The job was canceled.");
var SHUTDOWN_GRACE_MS = 1e3;
var Jobs = class {
  queue;
  #store;
  #settings;
  #log;
  #live = /* @__PURE__ */ new Map();
  /** A promise for each job, from before it is stored until it has ended. */
  #unfinished = /* @__PURE__ */ new Set();
  #changes = new import_node_events.EventEmitter().setMaxListeners(0);
  #isPolling = false;
  #isClosed = false;
  constructor(store, settings, log) {
    this.queue = new Queue(settings.limits);
    this.#store = store;
    this.#settings = settings;
    this.#log = log;
  }
  async submit(spec) {
    this.refuseIfClosed();
    const ticket = this.queue.enter(spec.claim);
    const created = this.#create(spec);
    const done = created.then((live) => this.#supervise(live, spec, ticket), ticket.leave).finally(() => this.#unfinished.delete(done));
    this.#unfinished.add(done);
    return (await created).record;
  }
  refuseIfClosed() {
    if (this.#isClosed) refuse("The runner has been closed, and starts nothing more.", "closed");
  }
  async get(owner, id) {
    return this.ownedBy(owner, id, this.#live.has(id) ? void 0 : await this.#store.jobs.read(id));
  }
  /** The job as it is now, given what the store has of it. Another caller's job looks like a missing one. */
  ownedBy(owner, id, stored) {
    const record = structuredClone(this.#live.get(id)?.record) ?? (stored && current(stored));
    if (record?.owner === owner) return record;
    return refuse(`Job ${id} was not found. It may be past the retention limit.`, "unknown-job");
  }
  /** Marks a job as shared, so that aborting its first request does not cancel it. False if it is stopping. */
  async share({ record: { job }, flags }) {
    const live = this.#live.get(job.id);
    if (live) live.isShared = true;
    else if (!flags.includes("shared")) await this.#store.jobs.setFlag(job.id, "shared");
    return !live?.signal.aborted && !flags.includes("cancel");
  }
  async isShared(id) {
    return (this.#live.get(id)?.isShared ?? true) || (await this.#flagged([id], "shared")).length > 0;
  }
  /** Flags an orphan as reported to a caller. If that fails, it is only reported again. */
  async report(record) {
    const note = async () => this.#store.jobs.setFlag(record.job.id, "reported");
    if (record.isUnreported) await note().catch(() => {
    });
    return record;
  }
  /** Waits until the job has ended, `shouldReturn` is true or the time is up, and returns its record. */
  async watch(owner, id, wait, shouldReturn = (_) => false) {
    return this.report(await this.#waitFor(owner, id, wait, (record) => record.job.exited || shouldReturn(record)));
  }
  /** Resolves when the job has ended, whichever server runs it. An orphan's Devin is stopped too. */
  async cancel(owner, id) {
    const isOver = ({ job, leftover }) => job.exited && !leftover;
    const { jobs } = this.#store;
    const before = await this.get(owner, id);
    if (isOver(before)) refuse(`Job ${id} has already ended: ${before.job.status}.`, "job-ended");
    const live = this.#live.get(id);
    live?.stop(CANCELED);
    try {
      await jobs.setFlag(id, "cancel");
    } catch (error) {
      if (!live) throw error;
    }
    if (before.leftover === "here") await reapOrphans(jobs);
    const after = await this.#waitFor(owner, id, { waitMs: CANCEL_WAIT_MS }, isOver);
    if (!after.leftover) return after;
    await jobs.setFlag(id, "released");
    const next = "The next server that starts on its machine will stop it. Its session can be used meanwhile";
    return refuse(`The Devin of job ${id} could not be reached from this server. ${next}.`, "job-unreachable");
  }
  async close() {
    this.#isClosed = true;
    this.#live.forEach(shutDown);
    await Promise.all(this.#unfinished);
  }
  async #create({ job: known, owner, compress, claim, prompt, keys }) {
    const job = newJob(known);
    const events = [nextEvent(job, [], "lifecycle", "The job is queued.")];
    const record = { job, events, owner, compress, claim, server: this.#store.server };
    const live = new LiveJob(record, await this.#store.jobs.create(record, prompt, keys), {
      outputLimit: this.#settings.limits.max_job_output_bytes,
      onChange: () => this.#changes.emit(job.id),
      log: this.#log
    });
    this.#live.set(job.id, live);
    if (this.#isClosed) shutDown(live);
    void this.#pollForCancels();
    return live;
  }
  async #supervise(live, spec, ticket) {
    const conclude = async (found) => {
      const outcome2 = live.withStopReason(found);
      await this.#store.whenAvailable(() => spec.settle(outcome2)).catch((error) => this.#log(`A session could not be updated: ${messageOf(error)}`));
      return outcome2;
    };
    const failed = (error) => ({ failure: failureOf(error) });
    const lock = claimLockName(spec.claim);
    const run = async () => {
      live.signal.throwIfAborted();
      if (lock !== void 0) await this.#waitForOtherDevins(live, spec.claim);
      await live.start();
      await this.#stopIfAsked([spec.job.id]);
      live.signal.throwIfAborted();
      return conclude(await spec.work(live).catch(failed));
    };
    const outcome = await Promise.race([ticket.admitted, live.signal.aborted || (0, import_node_events.once)(live.signal, "abort")]).then(() => lock ? this.#store.locks.holding(lock, run, live.signal) : run()).catch((error) => conclude(failed(error)));
    ticket.leave();
    try {
      await live.finish(outcome);
      this.#live.delete(spec.job.id);
    } catch (error) {
      this.#log(`The result of job ${spec.job.id} could not be stored: ${messageOf(error)}`);
    }
  }
  /** A session's lock is released when its server dies, but that server's Devin may still be running. */
  async #waitForOtherDevins(live, claim) {
    const isInTheWay = (stored) => {
      const { server, claim: other } = stored.record;
      return server.instance !== this.#store.server.instance && other && conflicts(claim, other) && holdsSession(stored);
    };
    let named;
    for (; ; ) {
      try {
        const earlier = (await this.#store.jobs.withProcess()).find(isInTheWay);
        if (!earlier) return;
        if (earlier.isAbandoned && named !== earlier.record.job.id) {
          named = earlier.record.job.id;
          const devin = `its Devin (process ${earlier.record.process?.pid})`;
          live.sayWaiting(
            `Waiting for the orphaned job ${named}, since ${devin} has this session. Cancel it to go on.`
          );
        }
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      }
      await (0, import_promises.setTimeout)(POLL_MS, void 0, { signal: live.signal });
    }
  }
  async #waitFor(owner, id, wait, isDone) {
    const deadline = performance.now() + (wait.waitMs ?? Number.POSITIVE_INFINITY);
    let record = await this.get(owner, id);
    for (; ; ) {
      if (this.#live.has(id)) record = this.ownedBy(owner, id, void 0);
      const left = deadline - performance.now();
      if (isDone(record) || left <= 0 || wait.signal?.aborted) return record;
      const pause = new AbortController();
      const timer = setTimeout(() => pause.abort(), Math.min(left, POLL_MS));
      await (0, import_node_events.once)(this.#changes, id, { signal: pause.signal }).catch(() => {
      });
      clearTimeout(timer);
      record = await this.get(owner, id).catch((error) => isUnavailable(error) ? record : Promise.reject(error));
    }
  }
  async #pollForCancels() {
    if (this.#isPolling) return;
    this.#isPolling = true;
    while (this.#unfinished.size > 0) {
      await (0, import_promises.setTimeout)(POLL_MS, void 0, { ref: false });
      await this.#stopIfAsked([...this.#live.keys()]);
    }
    this.#isPolling = false;
  }
  async #stopIfAsked(ids) {
    for (const id of await this.#flagged(ids, "cancel")) this.#live.get(id)?.stop(CANCELED);
  }
  /** Empty while the store is unavailable, so that our own jobs keep running. */
  async #flagged(ids, flag) {
    try {
      return ids.length > 0 ? await this.#store.jobs.flagged(ids, flag) : [];
    } catch {
      return [];
    }
  }
};
function shutDown(live) {
  live.graceMs = SHUTDOWN_GRACE_MS;
  live.stop(canceled("The job was canceled, because its server shut down."));
}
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
    usage: null
  };
}

// js/runner/stores/file-store.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// js/runner/stores/file-jobs.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_promises2 = __toESM(require_promises2(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var FileJobs = class {
  #jobs;
  /** Small files that name a job, by a dedup key or a correlation id. */
  #index;
  /** An empty folder for each job with `hasProcess`. They need no sync, since no process outlasts a power cut. */
  #running;
  /** A file for each server that has jobs, which it touches while it lives. */
  #leases;
  #server;
  #settings;
  #log;
  #unfinished = /* @__PURE__ */ new Set();
  #heartbeat;
  constructor(folder, server, settings, log) {
    this.#jobs = privateFolder(folder, "jobs");
    this.#index = privateFolder(folder, "index");
    this.#running = privateFolder(folder, "running");
    this.#leases = privateFolder(folder, "leases");
    this.#server = server;
    this.#settings = settings;
    this.#log = log;
  }
  create(record, prompt, keys) {
    const { id } = record.job;
    const folder = this.#folderOf(id);
    try {
      this.#holdLease(id);
      privateFolder(folder.path);
      writePrivately(folder.pathOf("prompt"), prompt);
      folder.save(record);
    } catch (error) {
      folder.remove();
      this.#releaseLease(id);
      throw error;
    }
    for (const key of keys) this.link(key, id);
    return {
      append: (stream, bytes) => folder.append(stream, bytes),
      text: (stream) => folder.text(stream),
      save: (changed) => {
        if (hasProcess(changed)) (0, import_node_fs.mkdirSync)((0, import_node_path.join)(this.#running, id), { recursive: true, mode: PRIVATE_FOLDER });
        folder.save(changed);
      },
      flush() {
      },
      syncOutput: () => folder.syncOutput(),
      end: (last) => {
        this.forgetProcess(id);
        folder.save(last);
        this.#releaseLease(id);
      }
    };
  }
  read(id) {
    if (!isJobId(id)) return void 0;
    const folder = this.#folderOf(id);
    const first = folder.record(this.#log);
    const isServerGone = first !== void 0 && !first.job.exited && !this.#isAlive(first.server);
    const record = isServerGone ? folder.record(this.#log) : first;
    if (!record) return void 0;
    const { exited, startedAt, finishedAt } = record.job;
    if (exited && this.#isPastRetention(Date.parse(finishedAt ?? ""))) return void 0;
    return {
      record: exited ? record : folder.withSizes(record),
      ageMs: Date.now() - Date.parse(startedAt),
      isAbandoned: isServerGone && !exited,
      hasProcess: hasProcess(record) && (0, import_node_fs.existsSync)((0, import_node_path.join)(this.#running, id)),
      flags: FLAGS.filter((flag) => (0, import_node_fs.existsSync)(folder.pathOf(flag)))
    };
  }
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
  prompt(id) {
    return this.#folderOf(id).text("prompt");
  }
  output(id, stream, start, end) {
    return this.#folderOf(id).output(stream, start, end);
  }
  setFlag(id, flag) {
    writePrivately(this.#folderOf(id).pathOf(flag), "");
  }
  flagged(ids, flag) {
    return ids.filter((id) => (0, import_node_fs.existsSync)(this.#folderOf(id).pathOf(flag)));
  }
  withProcess() {
    const jobs = (0, import_node_fs.readdirSync)(this.#running).flatMap((id) => this.read(id) ?? []);
    return jobs.filter((stored) => stored.hasProcess);
  }
  forgetProcess(id) {
    (0, import_node_fs.rmSync)((0, import_node_path.join)(this.#running, id), { recursive: true, force: true });
  }
  promptPath(id) {
    return this.#folderOf(id).pathOf("prompt-for-devin");
  }
  remove(id) {
    this.#folderOf(id).remove();
  }
  async sweep() {
    const isUnfinished = (id) => {
      const stored = this.read(id);
      return stored?.record.job.exited === false && !stored.isAbandoned;
    };
    for (const folder of [this.#jobs, this.#running, this.#index, this.#leases]) {
      const isOfJobs = folder === this.#jobs || folder === this.#running;
      for (const name of await (0, import_promises2.readdir)(folder)) {
        const stats = await (0, import_promises2.stat)((0, import_node_path.join)(folder, name)).catch(() => void 0);
        if (!stats || !this.#isPastRetention(stats.mtimeMs)) continue;
        const isInUse = isOfJobs ? isUnfinished(name) : this.#isFresh(stats.mtimeMs);
        if (!isInUse) await (0, import_promises2.rm)((0, import_node_path.join)(folder, name), { recursive: true, force: true });
      }
    }
  }
  #holdLease(id) {
    this.#unfinished.add(id);
    if (this.#heartbeat) return;
    const renew = () => writeRecord((0, import_node_path.join)(this.#leases, this.#server.instance), this.#server);
    renew();
    this.#heartbeat = setInterval(() => {
      try {
        renew();
      } catch (error) {
        this.#log(`Other servers may take this one's jobs for orphans: ${messageOf(error)}`);
      }
    }, this.#settings.instanceHeartbeatMs).unref();
  }
  #releaseLease(id) {
    this.#unfinished.delete(id);
    if (this.#unfinished.size > 0) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = void 0;
    (0, import_node_fs.rmSync)((0, import_node_path.join)(this.#leases, this.#server.instance), { force: true });
  }
  #isAlive(server) {
    if (server.instance === this.#server.instance) return true;
    if (isKnownDead(server)) return false;
    return this.#isFresh((0, import_node_fs.statSync)((0, import_node_path.join)(this.#leases, server.instance), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  }
  #isFresh(time) {
    return Date.now() - time < this.#settings.instanceLeaseTtlMs;
  }
  #isPastRetention(time) {
    return Date.now() - time > this.#settings.retentionDays * DAY_MS;
  }
  #folderOf(id) {
    return new JobFolder(this.#jobs, id);
  }
};

// js/runner/stores/file-store.ts
var FileStore = class {
  server = newServer();
  jobs;
  sessions;
  locks;
  constructor(folders, locks, settings, log) {
    this.jobs = new FileJobs(folders.jobs, this.server, settings, log);
    this.sessions = new FileSessions(folders.sessions, locks, log);
    this.locks = locks;
  }
  whenAvailable(task) {
    return task();
  }
};
var FileSessions = class {
  #folder;
  #activeFolder;
  #locks;
  #log;
  constructor(folder, locks, log) {
    this.#folder = privateFolder(folder, "sessions");
    this.#activeFolder = privateFolder(folder, "active-sessions");
    this.#locks = locks;
    this.#log = log;
  }
  async read(key) {
    return readRecord(this.#pathOf(key), this.#log);
  }
  async list(owner) {
    const names = (0, import_node_fs2.readdirSync)(this.#folder).filter((name) => name.endsWith(".json"));
    const all = names.flatMap((name) => readRecord((0, import_node_path2.join)(this.#folder, name), this.#log) ?? []);
    return all.filter((record) => owner === void 0 || record.owner === owner);
  }
  locked(key, use) {
    return this.#locks.holding(
      recordLockName(key),
      (lock) => use(async (record) => writeRecord(this.#pathOf(key), record, lock))
    );
  }
  async remove(key) {
    (0, import_node_fs2.rmSync)(this.#pathOf(key), { force: true });
  }
  async activeId(owner) {
    return readRecord((0, import_node_path2.join)(this.#activeFolder, digest(owner)), this.#log)?.id ?? null;
  }
  async setActive(owner, id) {
    writeRecord((0, import_node_path2.join)(this.#activeFolder, digest(owner)), { id });
  }
  #pathOf({ owner, id }) {
    return (0, import_node_path2.join)(this.#folder, `${digest(owner, id)}.json`);
  }
};

// js/runner/engine.ts
var SWEEP_EVERY_MS = 36e5;
var REAP_EVERY_MS = 4e3;
var Engine = class _Engine {
  settings;
  command;
  log;
  store;
  /** The store's jobs, if they are in files. */
  files;
  /** For what belongs to this machine, such as its repositories. `store.locks` holds for every server of the store. */
  locks;
  sessions;
  jobs;
  /** If false, every request is answered inline, and its job is then deleted. */
  keepsJobs;
  #timers;
  #temporaryFolder;
  #reaping;
  #help;
  static async open({
    configPath = settingsPath(),
    command = "devin",
    log = () => {
    }
  }) {
    await loadCore();
    const settings = readSettings(configPath, log);
    for (const { message } of readRegistry(settings.path).problems) log(message);
    const engine = new _Engine(settings, await openStorage(settings, log), command, log);
    await engine.#reap();
    await engine.#sweep();
    return engine;
  }
  constructor(settings, storage, command, log) {
    const { store, locks } = storage;
    this.settings = settings;
    this.command = command;
    this.log = log;
    this.store = store;
    this.files = store instanceof FileStore ? store.jobs : void 0;
    this.locks = locks;
    this.keepsJobs = storage.keepsJobs;
    this.#temporaryFolder = storage.temporaryFolder;
    this.sessions = new Sessions(store.sessions, settings.sessionTtlMs, locks, log);
    this.jobs = new Jobs(store, settings, log);
    this.#timers = [
      setInterval(() => this.#sweep(), Math.min(SWEEP_EVERY_MS, settings.sessionTtlMs)).unref(),
      setInterval(() => this.#reap(), Math.min(REAP_EVERY_MS, settings.persistence.instanceHeartbeatMs)).unref()
    ];
  }
  /** Runs `devin --help` once. While Devin is not installed, each call tries again. */
  async hasProcessModel() {
    this.#help ??= listsProcessModel(this.command);
    const isListed = await this.#help;
    if (isListed === void 0) this.#help = void 0;
    return isListed ?? false;
  }
  async close() {
    this.#timers.forEach(clearInterval);
    await this.jobs.close();
    await this.store.close?.();
    if (this.#temporaryFolder) (0, import_node_fs3.rmSync)(this.#temporaryFolder, { recursive: true, force: true });
  }
  async #sweep() {
    for (const swept of await Promise.allSettled([this.sessions.sweep(), this.store.jobs.sweep()])) {
      if (swept.status === "rejected") this.log(`Old records could not be deleted: ${messageOf(swept.reason)}`);
    }
  }
  #reap() {
    const reap = async () => {
      await this.store.reap?.();
      await reapOrphans(this.store.jobs);
    };
    this.#reaping ??= reap().catch((error) => {
      if (!isUnavailable(error) && error.code !== "closed")
        this.log(`Orphaned jobs could not be looked for: ${messageOf(error)}`);
    }).finally(() => {
      this.#reaping = void 0;
    });
    return this.#reaping;
  }
};
async function openStorage(settings, log) {
  const { persistence } = settings;
  const { backend } = persistence;
  let temporaryFolder;
  const temporary = () => {
    temporaryFolder ??= (0, import_node_fs3.mkdtempSync)((0, import_node_path3.join)((0, import_node_os.tmpdir)(), "devin-ledger-jobs-"));
    return temporaryFolder;
  };
  const persistent = persistentFolder(backend === "postgres", log);
  const folder = persistent ?? temporary();
  const locks = new Locks((0, import_node_path3.join)(folder, "locks"), log);
  if (backend === "postgres") {
    const { openPostgres } = await import("./postgres-DA7M4JTY.js");
    return { store: await openPostgres(settings, folder, log), locks, keepsJobs: true, temporaryFolder };
  }
  const folders = { jobs: backend === "sqlite" ? folder : temporary(), sessions: folder };
  const keepsJobs = persistent !== void 0 && backend !== "none";
  return { store: new FileStore(folders, locks, persistence, log), locks, keepsJobs, temporaryFolder };
}
function persistentFolder(hasDatabase, log) {
  try {
    return privateFolder(privateFolder(stateFolder()), "runner");
  } catch (error) {
    const loss = hasDatabase ? "A result is lost if this server exits while the database is away" : "No jobs or sessions will be kept";
    log(`${loss} (${messageOf(error)}). Set XDG_STATE_HOME to a folder that you may write.`);
    return void 0;
  }
}

// js/runner/runner.ts
var import_node_os3 = __toESM(require_node_os(), 1);
var import_promises4 = __toESM(require_promises(), 1);

// js/runner/admission.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_path6 = __toESM(require_node_path(), 1);

// js/runner/caps/guarded.ts
var import_node_events3 = __toESM(require_node_events(), 1);

// js/runner/reading.ts
var import_node_events2 = __toESM(require_node_events(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var IDLE_MS = 6e5;
var LedgerThread = class {
  #worker;
  #idle;
  #lastQuery = Promise.resolve();
  #openPorts = 0;
  /** Opens a long-lived channel to the thread. The port closes if the thread fails. */
  connect() {
    const { port1, port2 } = new import_node_worker_threads.MessageChannel();
    this.#worker ??= this.#start();
    const worker = this.#worker;
    worker.postMessage(port2, [port2]);
    this.#openPorts += 1;
    clearTimeout(this.#idle);
    return port1.once("close", () => {
      this.#openPorts -= 1;
      this.#stopWhenIdle(worker);
    });
  }
  ask(question) {
    const ask = () => this.#ask(question);
    this.#lastQuery = this.#lastQuery.then(ask, ask);
    return this.#lastQuery;
  }
  async #ask(question) {
    clearTimeout(this.#idle);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    try {
      worker.ref();
      worker.postMessage(question);
      const [answer] = await (0, import_node_events2.once)(worker, "message");
      if ("refusal" in answer) throw new LedgerError(answer.refusal.code, answer.refusal.message);
      return answer.value;
    } finally {
      worker.unref();
      this.#stopWhenIdle(worker);
    }
  }
  #stopWhenIdle(worker) {
    clearTimeout(this.#idle);
    if (this.#openPorts === 0) this.#idle = setTimeout(() => this.#stop(worker), IDLE_MS).unref();
  }
  #start() {
    const worker = new import_node_worker_threads.Worker(new URL("./reading.worker.js", import.meta.url), { execArgv: [], env: import_node_worker_threads.SHARE_ENV });
    worker.on("error", () => this.#stop(worker)).unref();
    return worker;
  }
  #stop(worker) {
    if (this.#worker === worker) this.#worker = void 0;
    void worker.terminate();
  }
};
var [forBudgets, forReports] = [new LedgerThread(), new LedgerThread()];
function askLedger(name, ...args) {
  return (name === "budgetRefusal" ? forBudgets : forReports).ask({ name, args });
}
async function enforceBudgets(caller, run) {
  const refusal = hasEnforcedBudget() ? await askLedger("budgetRefusal", run) : null;
  if (refusal !== null) refuse(budgetMessageFor(caller, refusal), "over-budget");
}
function budgetMessageFor(caller, refusal) {
  return caller.isRemote ? "A budget of this server's is spent. Ask its operator to raise it." : refusal;
}
function connectToFollower() {
  return forBudgets.connect();
}

// js/runner/caps/guarded.ts
var SEARCH_MS = 2e4;
var GRACE_MS2 = 500;
async function guarded({ engine, caller, request, jobId }, { session, directory, prompt, continues, outOfReach }, live, work) {
  const caps = { maxUsd: request.maxUsd, maxAcu: request.maxAcu, maxTokens: request.maxTokens };
  if (!Object.values(caps).some(Boolean) && !hasEnforcedBudget()) return work(() => {
  });
  if (outOfReach) live.warn({ code: "not_followed", message: `${outOfReach}, so no budget can stop this run.` });
  const isAcp = request.transport === "acp";
  const order = { activity: activityOf(session), directory: isAcp ? null : directory, prompt, continues, ...caps };
  const link = new FollowerLink(caller, live);
  const start = async () => {
    await link.admit(jobId, order);
    return { outcome: work((sessionId, reports) => link.send({ type: "reports", sessionId, reports })) };
  };
  const startAndSearch = async () => {
    const { outcome } = await start();
    await Promise.race([outcome, link.found, (0, import_node_events3.once)(AbortSignal.timeout(SEARCH_MS), "abort")]);
    return { outcome };
  };
  try {
    const isNamed = isAcp || session.sessionId !== void 0 || outOfReach !== null;
    const started = isNamed ? start() : engine.locks.holding(`starting in ${directory}`, startAndSearch, live.signal);
    const outcome = await (await started).outcome;
    return withSpend(outcome, await link.end(outcome.sessionId ?? null), live, isAcp);
  } finally {
    link.close();
  }
}
function withSpend(outcome, state, live, isAcp) {
  if (!state) return outcome;
  const { sessionIds, usage, refusal } = state;
  const [sessionId] = usage && !isAcp ? sessionIds : [];
  const hasPassedCap = refusal?.cause === "capped" && refusal.atMost !== refusal.limit && !live.signal.aborted;
  const late = hasPassedCap ? [{ code: "over_cap", message: `It ended by itself. ${describeRefusal(refusal)}` }] : [];
  const isFuller = usage && (!outcome.usage || isOverLimit(live.signal.reason) && usage.calls >= outcome.usage.calls);
  return {
    ...sessionId && { sessionId, resumable: true },
    ...outcome,
    ...isFuller && { usage },
    warnings: [...outcome.warnings ?? [], ...late]
  };
}
var FollowerLink = class {
  /** Resolves once the run's session is known. */
  found;
  #port = connectToFollower();
  #caller;
  #live;
  #onFound = () => {
  };
  #onAnswer = (_) => {
  };
  #isClosed = false;
  #isEnding = false;
  constructor(caller, live) {
    [this.#caller, this.#live] = [caller, live];
    this.found = new Promise((resolve3) => {
      this.#onFound = resolve3;
    });
    this.#port.on("message", (message) => this.#hear(message));
    this.#port.once("close", () => {
      this.#isClosed = true;
      const message = "Devin was stopped, since its spend could no longer be followed. Check `devin-ledger doctor`.";
      if (!this.#isEnding) this.#stop(new LedgerError("over-budget", message));
      this.#onAnswer(void 0);
    });
  }
  /** Throws if the run may not start. */
  async admit(id, order) {
    const { signal } = this.#live;
    signal.throwIfAborted();
    const aborted = (0, import_node_events3.once)(signal, "abort").then(() => void 0);
    const state = await Promise.race([this.#ask({ type: "admit", id, order }), aborted]);
    signal.throwIfAborted();
    if (state?.refusal) throw this.#errorOf(state.refusal, order.activity?.sessionId);
  }
  end(sessionId) {
    this.#isEnding = true;
    return this.#ask({ type: "end", sessionId });
  }
  send(message) {
    this.#port.postMessage(message);
  }
  close() {
    this.#isEnding = true;
    this.#port.close();
  }
  #ask(message) {
    return new Promise((resolve3) => {
      this.#onAnswer = resolve3;
      if (this.#isClosed) resolve3(void 0);
      else this.send(message);
    });
  }
  #hear({ type, state, warnings }) {
    for (const message of warnings) this.#live.warn({ code: "not_followed", message });
    if (state.isFound) this.#onFound();
    if (type !== "changed") this.#onAnswer(state);
    else if (state.refusal && !this.#isEnding) this.#stop(this.#errorOf(state.refusal, state.sessionIds[0]));
  }
  #errorOf(refusal, sessionId) {
    const message = describeRefusal(refusal, sessionId);
    if (refusal.cause === "capped" || refusal.cause === "unreadable" && refusal.isForCap)
      return new LedgerError("over-cap", message);
    return new LedgerError("over-budget", budgetMessageFor(this.#caller, message));
  }
  #stop(error) {
    this.#live.graceMs = Math.min(this.#live.graceMs, GRACE_MS2);
    this.#live.stop(failureOf(error));
  }
};

// js/runner/sessions/transaction.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);

// js/runner/sessions/caller-sessions.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
function sessionsOf(caller, sessions, redactPaths) {
  const owner = caller.id;
  const show = async (record) => shown(record, caller, await sessions.activeId(owner));
  const find = async (id) => {
    const records = await sessions.list(owner);
    return records.find((record) => [record.id, record.gatewaySessionId].includes(id)) ?? unknownSession(id);
  };
  const remove = async (record) => {
    const { message, ...removal } = await sessions.delete(record);
    return { session: await show(record), ...removal, ...message && { message: redactPaths(message) } };
  };
  return {
    async create({ description, setAsActive = true } = {}) {
      const record = await sessions.use({ owner, id: (0, import_node_crypto.randomUUID)() }, () => description ? { description } : {});
      if (setAsActive) await sessions.setActive(owner, record.id);
      return show(record);
    },
    async list() {
      const records = await sessions.list(owner);
      const activeId = await sessions.activeId(owner);
      return records.map((record) => shown(record, caller, activeId));
    },
    get: async (id) => show(await find(id)),
    async setActive(id) {
      const activeId = id === null ? null : (await find(id)).id;
      await sessions.setActive(owner, activeId);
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
  return caller.isRemote ? (0, import_node_path4.relative)(worktree.repository, worktreePath(worktree)) : worktreePath(worktree);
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
    this.#key = { owner: resolved.caller.id, id: resolved.request.sessionId ?? `gw-${(0, import_node_crypto2.randomUUID)()}` };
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
var import_node_crypto3 = __toESM(require_node_crypto(), 1);
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_promises3 = __toESM(require_promises2(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
var INSTRUCTION_FILES = [".git", ".devin", "AGENTS.md", "AGENT.md", "CLAUDE.md", ".windsurfrules", ".cursorrules"];
function chooseLocation(request, caller, session, settingsPath2) {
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
function locationWarnings({ isScratch }, { transport }) {
  const remedy = `Name ${transport === "acp" ? "" : "a workingDir or "}a workspace`;
  const message = `Devin was given an empty temporary folder, so it sees none of your files, and what it writes there is deleted. ${remedy}.`;
  return isScratch ? [{ code: "empty_directory", message }] : [];
}
async function inDirectory({ directory, isScratch }, use) {
  if (!isScratch) {
    if (realDirectory(directory) !== directory) refuse(`${directory} has gone, or has become a link. Ask again.`);
    return use();
  }
  const remove = () => (0, import_promises3.rm)(directory, { recursive: true, force: true });
  await remove();
  (0, import_node_fs4.mkdirSync)(directory, { mode: PRIVATE_FOLDER });
  try {
    return await use();
  } finally {
    await remove().catch(() => {
    });
  }
}
function scratchRoot() {
  const hasNoInstructions = (path) => !INSTRUCTION_FILES.some((name) => (0, import_node_fs4.existsSync)((0, import_node_path5.join)(path, name))) && ((0, import_node_path5.dirname)(path) === path || hasNoInstructions((0, import_node_path5.dirname)(path)));
  for (const candidate of [(0, import_node_os2.tmpdir)(), "/tmp", "/var/tmp"]) {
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
  const start = async (...keys) => ({
    record: await submit(resolved, cliTransport(resolved, setting, plan), keys),
    deduplicated: false
  });
  if (!engine.keepsJobs || engine.settings.persistence.dedupWindowMs === 0) return start();
  const { jobs, locks } = engine.store;
  const key = ["request", plan.dedupKey];
  return locks.holding(key.join(" "), async () => {
    const earlier = request.forceRefresh ? void 0 : await jobs.follow(key);
    if (earlier && await canJoin(resolved, plan, earlier)) {
      await jobs.link(correlationKey(resolved.caller, resolved.correlationId), earlier.record.job.id);
      return { record: current(earlier), deduplicated: true };
    }
    const isWaitingOrphan = earlier?.isAbandoned && earlier.record.job.status === "queued";
    if (isWaitingOrphan) await jobs.setFlag(earlier.record.job.id, "cancel");
    return start(key);
  });
}
async function canJoin({ engine, caller }, plan, earlier) {
  const { owner, job } = earlier.record;
  if (owner !== caller.id || earlier.ageMs >= engine.settings.persistence.dedupWindowMs) return false;
  if (earlier.isAbandoned) return holdsSession(earlier) || isUnreported(earlier);
  return job.exited ? job.status === "completed" && !plan.resumes : engine.jobs.share(earlier);
}
function correlationKey(caller, correlationId) {
  return ["correlation", caller.id, correlationId];
}
async function submit(resolved, transport, keys = []) {
  const { engine, caller, request, location } = resolved;
  const { prompt, compress, resumedId, continues } = transport;
  const session = {
    workingDirectory: location.directory,
    sessionId: resumedId ?? void 0,
    model: request.model ?? void 0
  };
  await enforceBudgets(caller, session);
  const transaction = await SessionTransaction.begin(resolved);
  try {
    return await engine.jobs.submit({
      job: {
        id: resolved.jobId,
        transport: request.transport ?? "cli",
        correlationId: resolved.correlationId,
        model: request.model ?? "default",
        warnings: locationWarnings(location, request),
        ...transaction.jobFields()
      },
      owner: caller.id,
      prompt,
      compress,
      claim: { directory: transaction.location.directory, sessionId: resumedId, continues },
      keys: engine.keepsJobs ? [...keys, correlationKey(caller, resolved.correlationId)] : [],
      work: (live) => inDirectory(transaction.location, () => {
        const run = { ...transport, session, directory: transaction.location.directory };
        return guarded(resolved, run, live, (onReports) => transport.run(live, transaction, onReports));
      }),
      settle: (outcome) => transaction.commit(outcome)
    });
  } catch (error) {
    await engine.store.whenAvailable(() => transaction.rollBack());
    throw error;
  }
}
function cliTransport({ engine, request, location }, setting, first) {
  return {
    prompt: first.prompt,
    compress: first.compress,
    resumedId: first.sessionId,
    continues: first.resumes && first.sessionId === null,
    outOfReach: first.outOfReach,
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
    outOfReach: null,
    async run(live, transaction, onReports) {
      const { runAcp } = await import("./acp-run-OWVLHYZG.js");
      const onPrompted = (sessionId) => {
        transaction.acp = { sessionId, model: request.model ?? session?.acp?.model ?? null };
      };
      const { directory } = transaction.location;
      return runAcp(
        { request, settings: engine.settings.acp, directory, resumed: session?.acp, onPrompted, onReports },
        live
      );
    }
  };
}
function settingOf({ engine, caller, request, location, jobId }) {
  const time = (/* @__PURE__ */ new Date()).toISOString().replace(/[-:]|\.\d+/g, "");
  return {
    platform: process.platform,
    owner: caller.id,
    directory: location.isScratch ? null : location.directory,
    promptFileText: request.promptFile ? readPromptFile((0, import_node_path6.resolve)(location.directory, request.promptFile)) : null,
    privatePromptPath: engine.store.jobs.promptPath(jobId),
    defaultExportPath: (0, import_node_path6.join)(runExportFolder(), `${time}-${jobId}.json`),
    compressByDefault: engine.settings.compression.enabled,
    hasProcessModel: false
  };
}
function planOf(request, setting) {
  return callCore(() => core_exports.planRun(request, setting));
}
function readPromptFile(path) {
  try {
    const stats = (0, import_node_fs5.statSync)(path);
    if (stats.isFile() && stats.size <= MAX_PROMPT_FILE_BYTES) return (0, import_node_fs5.readFileSync)(path, "utf8");
  } catch (error) {
    refuse(`promptFile ${path} could not be read (${messageOf(error)}). Check the path.`);
  }
  return refuse(`promptFile ${path} must be a regular file of at most ${MAX_PROMPT_FILE_BYTES} bytes.`);
}

// js/runner/jobs/output.ts
async function readText(store, { job }, stream) {
  return (await store.output(job.id, stream, 0, job[`${stream}Bytes`])).toString();
}
function responseOf({ job, compress }, stdout, optimize = false) {
  let text = withoutTerminalModes(stdout);
  if (optimize) text = core_exports.optimizeText(text);
  if (compress) text = core_exports.compressText(text);
  return heading(job) + text;
}
async function readPart(store, record, part, start, length) {
  const { job, marks } = record;
  const marked = (stream) => ({
    marks: marks?.[stream] ?? [],
    size: job[`${stream}Bytes`],
    read: (from, to) => store.output(job.id, stream, from, to)
  });
  if (part === "prompt") return pageOfText(await store.prompt(job.id), start, length);
  if (part !== "response") return readPage(marked(part), start, length);
  if (record.compress) {
    const stdout = await readText(store, record, "stdout");
    const response = responseOf(record, stdout);
    return pageOfText(response, start, length, response === stdout);
  }
  const first = heading(job);
  const rest = await readPage(marked("stdout"), Math.max(0, start - first.length), length + 2, true);
  const { text } = pageOfText(first.slice(start) + rest.text, 0, length);
  return { text, totalChars: first.length + rest.totalChars, isRaw: rest.isRaw && first === "" };
}
function heading({ status, transport, sessionId, warnings, worktreePath: worktreePath2 }) {
  if (status !== "completed") return "";
  const ofTurn = warnings.filter(({ code }) => !["empty_directory", "not_saved"].includes(code));
  const lines = transport === "acp" ? [`transport=acp session=${sessionId}`, ...ofTurn.map(({ message }) => `warning: ${message}`)] : [worktreePath2 && `worktree=${worktreePath2}`];
  return lines.map((line) => line ? `[gateway] ${line}
` : "").join("");
}

// js/runner/resolve-request.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1);
var import_node_path7 = __toESM(require_node_path(), 1);
async function resolveRequest(engine, caller, given) {
  if (given.transport === "acp") checkAcpIsOn(engine);
  if (given.worktree && !engine.files) {
    const reason = "A worktree belongs to one machine, so it cannot be used while sessions are kept in PostgreSQL";
    refuse(
      `${reason}. Leave worktree out, or use a server whose [persistence] backend is "sqlite".`,
      "worktree-refused"
    );
  }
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
  const correlationId = request.correlationId || (0, import_node_crypto4.randomUUID)();
  return { engine, caller, request, jobId: (0, import_node_crypto4.randomUUID)(), correlationId, location, session };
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
  const paths = keys.flatMap((key) => typeof request[key] === "string" ? [[key, (0, import_node_path7.resolve)(request[key])]] : []);
  return { ...request, ...Object.fromEntries(paths) };
}

// js/runner/runner.ts
var LOCAL_CALLER = { id: "local", isRemote: false };
var CallerRunner = class {
  engine;
  caller;
  sessions;
  #promptFileSuffices;
  constructor(engine, caller, { promptFileSuffices = false } = {}) {
    this.#promptFileSuffices = promptFileSuffices;
    this.engine = engine;
    this.caller = caller;
    this.sessions = sessionsOf(caller, engine.sessions, (text) => this.redactPaths(text));
  }
  async run(request, options = {}) {
    refuseUnknownOptions(options, ["waitMs", "signal"]);
    options.signal?.throwIfAborted();
    const { jobs, files, keepsJobs } = this.engine;
    const since = performance.now();
    const started = await this.#admit(request);
    const { id } = started.job;
    const canBePolled = keepsJobs && request.transport !== "acp";
    const deadline = since + ((canBePolled ? options.waitMs : void 0) ?? Number.POSITIVE_INFINITY);
    let record = await jobs.watch(this.caller.id, id, { ...options, waitMs: deadline - performance.now() });
    if (options.signal?.aborted && !record.job.exited && !started.deduplicated && !await jobs.isShared(id)) {
      record = await jobs.cancel(this.caller.id, id).catch((error) => {
        if (error.code !== "job-ended") throw error;
        return jobs.get(this.caller.id, id);
      });
    }
    const stdout = record.job.exited ? await this.#stdoutBy(deadline, record, options.signal) : null;
    const response = stdout === null ? null : responseOf(record, stdout, Boolean(request.optimizeResponse));
    if (!keepsJobs) files?.remove(id);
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
  /** For the answer that gives out a job's id. Unlike `watch`, it does not count as telling the caller of an orphan. */
  async firstProgress(jobId) {
    const { job, events } = await this.engine.jobs.get(this.caller.id, jobId);
    return { job: this.#shown(job), events };
  }
  async readOutput(jobId) {
    const { jobs, store } = this.engine;
    const record = await jobs.report(await jobs.get(this.caller.id, jobId));
    const text = (stream) => readText(store.jobs, record, stream);
    return this.#output(record, await text("stdout"), await text("stderr"), await store.jobs.prompt(jobId));
  }
  output(jobId) {
    const files = this.#files("output", "readOutput");
    const record = this.engine.jobs.ownedBy(this.caller.id, jobId, files.read(jobId));
    const text = (stream) => files.output(jobId, stream, 0, record.job[`${stream}Bytes`]).toString();
    return this.#output(record, text("stdout"), text("stderr"), files.prompt(jobId));
  }
  async pages(jobId) {
    const { jobs, store } = this.engine;
    const record = await jobs.report(await jobs.get(this.caller.id, jobId));
    const page = async (part, start, length) => {
      if (part !== "stderr" || !this.caller.isRemote) return readPart(store.jobs, record, part, start, length);
      return pageOfText(this.redactPaths(await readText(store.jobs, record, part)), start, length);
    };
    return { job: this.#shown(record.job), events: record.events, page };
  }
  async lookUpJob(correlationId) {
    return this.#found(correlationId, await this.engine.store.jobs.follow(correlationKey(this.caller, correlationId)));
  }
  findJob(correlationId) {
    const files = this.#files("findJob", "lookUpJob");
    return this.#found(correlationId, files.follow(correlationKey(this.caller, correlationId)));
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
      { path: (0, import_node_os3.homedir)(), alias: "home" }
    ];
    const longestFirst = named.filter((known) => known.path.length > 1).sort((a, b) => b.path.length - a.path.length);
    return longestFirst.reduce((rest, known) => rest.replaceAll(known.path, `<${known.alias}>`), text);
  }
  async #admit(given) {
    this.engine.jobs.refuseIfClosed();
    const request = callCore(
      () => core_exports.checkRequest(JSON.stringify(given ?? {}), this.caller.isRemote, this.#promptFileSuffices)
    );
    const resolved = await resolveRequest(this.engine, this.caller, request);
    const { correlationId } = resolved;
    const { record, deduplicated } = await admit(resolved);
    return { job: this.#shown(record.job), deduplicated, correlationId };
  }
  #shown(job) {
    const { exportPath, ...rest } = job;
    const warnings = job.warnings.map(({ code, message }) => ({ code, message: this.redactPaths(message) }));
    return { ...this.caller.isRemote ? rest : job, error: job.error && this.redactPaths(job.error), warnings };
  }
  /** Retries while the store is unavailable. An error would make the caller rerun the request, and pay again. */
  async #stdoutBy(deadline, record, signal) {
    for (; ; ) {
      try {
        return await readText(this.engine.store.jobs, record, "stdout");
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      }
      if (performance.now() >= deadline || signal?.aborted) return null;
      await (0, import_promises4.setTimeout)(POLL_MS);
    }
  }
  #output(record, stdout, stderr, prompt) {
    const response = responseOf(record, stdout);
    return { job: this.#shown(record.job), response, stdout, stderr: this.redactPaths(stderr), prompt };
  }
  #found(correlationId, stored) {
    if (!stored) refuse(`A request with the correlationId "${correlationId}" was not found.`, "unknown-job");
    return this.#shown(this.engine.jobs.ownedBy(this.caller.id, stored.record.job.id, stored).job);
  }
  #files(method, instead) {
    const message = `${method}() cannot wait for PostgreSQL, where jobs are kept. Use await ${instead}().`;
    return this.engine.files ?? refuse(message, "async-store");
  }
};
function registeredPaths(settingsPath2) {
  try {
    const { workspaces, roots } = readRegistry(settingsPath2);
    return [...workspaces, ...roots];
  } catch {
    return [];
  }
}

export {
  pageOfText,
  Engine,
  askLedger,
  LOCAL_CALLER,
  CallerRunner
};
