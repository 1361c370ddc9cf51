import {
  isKnownDead,
  newServer
} from "./chunk-FSKJEDPK.js";
import {
  privateFolder,
  readRecord,
  writeRecord
} from "./chunk-3CY3UWFF.js";
import "./chunk-TZ6LHPVZ.js";
import {
  budgetRefusal,
  hasEnforcedBudget
} from "./chunk-ANPRBGNH.js";
import {
  require_node_worker_threads
} from "./chunk-H3Z33UNZ.js";
import "./chunk-5QF3XYZK.js";
import "./chunk-SNIBV3BG.js";
import {
  addInput,
  readLedger,
  statusAndKeepQuota,
  watchLedger
} from "./chunk-S5MGIMJP.js";
import "./chunk-6RRHPGFC.js";
import "./chunk-NPMN2YHT.js";
import {
  require_promises
} from "./chunk-3PRE3UGL.js";
import "./chunk-M6PAMDVK.js";
import "./chunk-3I2CRFPX.js";
import "./chunk-CX4C42XQ.js";
import "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import {
  atThisMoment
} from "./chunk-TZP2GAK5.js";
import "./chunk-ZSFDFXKZ.js";
import {
  budgetedRunsFolder
} from "./chunk-3EYBWHZL.js";
import {
  quietly,
  require_node_fs,
  require_node_path,
  stampOf,
  statsOf
} from "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import {
  core_exports
} from "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/runner/reading.worker.ts
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);

// js/runner/caps/followers.ts
var import_promises = __toESM(require_promises(), 1);

// js/runner/caps/register.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var RENEW_MS = 5e3;
var LEASE_MS = 3e4;
var KEEP_MS = 36e5;
function registerStamp() {
  return stampOf(quietly(() => statsOf(budgetedRunsFolder())));
}
var RunEntry = class {
  #name;
  #entry;
  #onProblem;
  #renewal = setInterval(() => quietly(() => (0, import_node_fs.utimesSync)(this.#path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date())), RENEW_MS);
  constructor(id, activity, onProblem) {
    [this.#name, this.#onProblem] = [`${id}.json`, onProblem];
    const startedAt = (/* @__PURE__ */ new Date()).toISOString();
    this.#entry = { activity, startedAt, reported: null, server: newServer(), hasEnded: false };
    this.#save();
  }
  report(sessionId, reported) {
    Object.assign(this.#entry, { reported, activity: { ...this.#entry.activity, sessionId } });
    this.#save();
  }
  /** Deletes the files that no longer count. */
  others() {
    const names = quietly(() => (0, import_node_fs.readdirSync)(budgetedRunsFolder())) ?? [];
    return names.flatMap((name) => {
      const path = (0, import_node_path.join)(budgetedRunsFolder(), name);
      const isOther = name.endsWith(".json") && name !== this.#name;
      const entry = isOther && quietly(() => readRecord(path, () => {
      }));
      if (!entry) return [];
      const { server, hasEnded, ...run } = entry;
      const ageMs = Date.now() - (quietly(() => (0, import_node_fs.statSync)(path).mtimeMs) ?? 0);
      const isRunning = !hasEnded && ageMs < LEASE_MS && !isKnownDead(server);
      const isEarlier = run.startedAt + name < this.#entry.startedAt + this.#name;
      if (ageMs < KEEP_MS) return [{ ...run, isAhead: isRunning && isEarlier }];
      quietly(() => (0, import_node_fs.rmSync)(path));
      return [];
    });
  }
  /** The file stays if the run has reported more calls than Devin has stored. */
  close(storedCalls = 0) {
    if (this.#entry.hasEnded) return;
    this.#entry.hasEnded = true;
    clearInterval(this.#renewal);
    if ((this.#entry.reported?.calls ?? 0) > storedCalls) this.#save();
    else quietly(() => (0, import_node_fs.rmSync)(this.#path));
  }
  get #path() {
    return (0, import_node_path.join)(budgetedRunsFolder(), this.#name);
  }
  #save() {
    try {
      privateFolder(budgetedRunsFolder());
      writeRecord(this.#path, this.#entry);
    } catch (error) {
      this.#onProblem(error);
    }
  }
};

// js/runner/caps/followers.ts
var POLL_MS = 50;
var RECHECK_MS = 2e3;
var FIRST_CALL_WAIT_MS = 3e4;
var UNREADABLE_FOR_MS = 1500;
var NOT_FOUND_AFTER_MS = 3e4;
var WARNINGS = {
  noStore: "Devin has no sessions.db here yet. Unless this run makes one, its spend is known only when it ends, and no cap or budget can stop it. `devin-ledger doctor` shows where it looked.",
  notFound: "Devin has stored no session with this run's prompt so far, so its limits hold only if it has reworded that, or stores one later.",
  ambiguous: "Several sessions began in this folder with the same prompt, so the run is held to the costliest of them."
};
var Followers = class {
  #ledger;
  #all = /* @__PURE__ */ new Set();
  #timer;
  #seen = "";
  constructor(ledger2) {
    this.#ledger = ledger2;
  }
  add(port) {
    const follower = new Follower(this.#ledger, port);
    this.#all.add(follower);
    this.#timer ??= setInterval(() => this.#recheckIfDue(), POLL_MS);
    port.once("close", () => {
      follower.close();
      this.#all.delete(follower);
      if (this.#all.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = void 0;
    });
  }
  /** Call this when the ledger has changed. */
  recheck() {
    this.#seen = this.#stamp();
    for (const follower of this.#all) follower.recheck();
  }
  #recheckIfDue() {
    if (this.#stamp() !== this.#seen) this.recheck();
  }
  #stamp() {
    return [this.#ledger.revision, registerStamp(), Math.floor(Date.now() / RECHECK_MS)].join();
  }
};
var Follower = class {
  #ledger;
  #port;
  #warnings = /* @__PURE__ */ new Map();
  #guard;
  #entry;
  #startedAt = 0;
  #unreadableSince;
  #isClosed = false;
  constructor(ledger2, port) {
    [this.#ledger, this.#port] = [ledger2, port];
    port.on("message", (message) => {
      if (message.type === "admit") void this.#admit(message.id, message.order);
      else if (message.type === "end") this.#end(message.sessionId);
      else this.#report(message.sessionId, message.reports);
    });
  }
  recheck() {
    if (!this.#guard) return;
    const state = this.#check(this.#guard);
    if (state.sessionIds.length > 1) this.#warn(WARNINGS.ambiguous);
    if (!state.isFound && performance.now() - this.#startedAt > NOT_FOUND_AFTER_MS) this.#warn(WARNINGS.notFound);
    this.#unreadableSince = state.refusal?.cause === "unreadable" ? this.#unreadableSince ?? performance.now() : void 0;
    const mayPass = performance.now() - (this.#unreadableSince ?? Number.NEGATIVE_INFINITY) < UNREADABLE_FOR_MS;
    this.#send("changed", mayPass ? { ...state, refusal: null } : state);
  }
  close() {
    this.#isClosed = true;
    this.#guard?.free();
    this.#guard = void 0;
    this.#entry?.close();
  }
  async #admit(id, order) {
    const onProblem = (error) => this.#warn(`Other runs cannot keep room for this one under a budget. ${messageOf(error)}`);
    if (hasEnforcedBudget()) this.#entry = new RunEntry(id, order.activity ?? {}, onProblem);
    for (const since = performance.now(); !this.#isClosed; await (0, import_promises.setTimeout)(4 * POLL_MS)) {
      this.#ledger.refresh();
      const guard = this.#ledger.ask((ledger2) => new core_exports.CoreRunGuard(ledger2, order, atThisMoment({})));
      const state = this.#ledger.ask((ledger2) => guard.admit(ledger2, this.#others(), atThisMoment({})));
      if (state.refusal || state.shouldWait && performance.now() - since < FIRST_CALL_WAIT_MS) {
        guard.free();
        if (state.refusal) return this.#send("admitted", state);
        continue;
      }
      const hasStore = this.#ledger.inputs().some(({ kind }) => kind === "database" || kind === "session-log");
      if (order.directory && !hasStore) this.#warn(WARNINGS.noStore);
      [this.#guard, this.#startedAt] = [guard, performance.now()];
      return this.#send("admitted", state);
    }
  }
  #report(sessionId, reports) {
    const guard = this.#guard;
    if (!guard) return;
    const spend = this.#ledger.ask((ledger2) => guard.report(ledger2, sessionId, reports, atThisMoment({})));
    this.recheck();
    this.#entry?.report(sessionId, spend);
  }
  /** `sessionId` comes from the run's export, so it is authoritative. */
  #end(sessionId) {
    const guard = this.#guard;
    if (!guard) return;
    this.#ledger.refresh();
    if (sessionId) this.#ledger.ask((ledger2) => guard.report(ledger2, sessionId, {}, atThisMoment({})));
    const state = this.#check(guard);
    this.#entry?.close(state.usage?.calls ?? 0);
    this.#send("ended", state);
  }
  #check(guard) {
    const counting = atThisMoment({});
    const paths = this.#ledger.ask((ledger2) => guard.pathsToSearch(ledger2, counting));
    for (const input of paths.length > 0 ? this.#ledger.diskInputs : []) {
      if (paths.includes(input.file.path)) quietly(() => addInput(guard, input));
    }
    return this.#ledger.ask((ledger2) => guard.check(ledger2, this.#others(), counting));
  }
  #others() {
    return this.#entry?.others() ?? [];
  }
  #warn(message) {
    if (!this.#warnings.has(message)) this.#warnings.set(message, { isSaid: false });
  }
  #send(type, state) {
    const unsaid = [...this.#warnings].filter(([, warning]) => !warning.isSaid);
    for (const [, warning] of unsaid) warning.isSaid = true;
    this.#port.postMessage({ type, state, warnings: unsaid.map(([message]) => message) });
  }
};

// js/runner/reading.worker.ts
var ledger = await readLedger({ lazy: true });
var followers = new Followers(ledger);
var QUESTIONS = {
  budgetRefusal: async (run) => budgetRefusal(ledger, run),
  status: (options) => statusAndKeepQuota(ledger, options),
  async report(options) {
    const { search } = options;
    const matches = search === void 0 ? void 0 : ledger.searchPrompts({ ...options, search });
    const report = ledger.report({ ...options, promptMatches: matches?.sessions });
    return { ...report, diagnostics: [...matches?.diagnostics ?? [], ...report.diagnostics] };
  },
  advice: async (options) => ledger.advice(options),
  async explain(sessionId, options) {
    return ledger.explain(sessionId, { ...options, textLimit: 0 });
  }
};
import_node_worker_threads.parentPort?.on("message", async (message) => {
  if (message instanceof import_node_worker_threads.MessagePort) return followers.add(message);
  const { name, args } = message;
  try {
    ledger.refresh();
    import_node_worker_threads.parentPort?.postMessage({ value: await Reflect.apply(QUESTIONS[name], void 0, args) });
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    import_node_worker_threads.parentPort?.postMessage({ refusal: { code: error.code, message: error.message } });
  }
});
for await (const _ of watchLedger({ ledger, since: "today", onChange: () => followers.recheck() })) ;
