import {
  gitIn
} from "./chunk-76U4QL7K.js";
import {
  refuse
} from "./chunk-KBL7ZLRI.js";
import {
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  readRecord,
  writePrivately,
  writeRecord
} from "./chunk-3CY3UWFF.js";
import {
  require_node_crypto
} from "./chunk-5QF3XYZK.js";
import {
  appendToFile,
  syncFile
} from "./chunk-FCAVTIXO.js";
import {
  withDescriptor
} from "./chunk-QM5UJDQX.js";
import {
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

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
    const mustWait = !this.#hasFreeSlot() || this.#isBlocked(claim, [...this.#waiting.keys()]);
    if (mustWait && this.#waiting.size >= maxQueued) {
      const state = `${this.#running.size} jobs are running and ${this.#waiting.size} are waiting, which is the limit`;
      throw new LedgerError("queue-full", `${state}. Try again later, or raise [limits] in config.toml.`);
    }
    let [admit, refuse2] = [() => {
    }, (_error) => {
    }];
    const admitted = new Promise((resolve2, reject) => {
      [admit, refuse2] = [resolve2, reject];
    });
    admitted.catch(() => {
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
    const ticket = { claim, admitted, leave };
    this.#waiting.set(ticket, () => {
      clearTimeout(timer);
      admit();
    });
    this.#admitNext();
    return ticket;
  }
  isAwaited(sessionId) {
    return [...this.#waiting.keys()].some(({ claim }) => claim.sessionId === sessionId);
  }
  #admitNext() {
    for (const [ticket, admit] of this.#waiting) {
      if (!this.#hasFreeSlot()) return;
      if (this.#isBlocked(ticket.claim, this.#waitingBefore(ticket))) continue;
      this.#waiting.delete(ticket);
      this.#running.add(ticket);
      admit();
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

// js/runner/workspaces/worktrees.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var BRANCH_PREFIX = "gateway/";
var MARK_FILE = "devin-ledger-mark";
function worktreePath({ repository, name }) {
  return (0, import_node_path.join)(repository, ".worktrees", name);
}
function createWorktree(repository, options, locks) {
  return locks.holding(`repository ${repository}`, async () => {
    if (!(0, import_node_fs.existsSync)((0, import_node_path.join)(repository, ".git")))
      fail("A worktree needs a workspace that is the root of a git repository.");
    const git = await gitIn(repository);
    const ref = options.ref ?? "HEAD";
    const base = await git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).catch(
      (error) => fail(`The ref "${ref}" is not a commit of the workspace. Name a branch, tag or commit. (${messageOf(error)})`)
    );
    const name = options.name ?? (0, import_node_crypto.randomUUID)().replaceAll("-", "");
    const worktree = { repository, name, base, host: (0, import_node_os.hostname)(), mark: (0, import_node_crypto.randomUUID)() };
    const [path, branch] = [worktreePath(worktree), branchOf(worktree)];
    makeParent((0, import_node_path.join)(repository, ".worktrees"));
    if (pathExists(path) || await registrationAt(git, path) || await branchTip(git, branch)) {
      fail(`The worktree "${worktree.name}" or its branch ${branch} already exists. Choose another name.`);
    }
    try {
      await git("worktree", "add", "--no-checkout", "-b", branch, "--", path, base);
      const inside = await gitIn(path);
      await inside("reset", "--hard", "--quiet", "--no-recurse-submodules", base);
      writePrivately(await markPath(inside), worktree.mark);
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
  if (worktree.host !== (0, import_node_os.hostname)()) fail(`The session's worktree belongs to another host. ${remedy}`);
  if (!await registrationAt(await gitIn(repository), worktreePath(worktree)) || !await isIntact(worktree)) {
    fail(`Git no longer has the session's worktree "${worktree.name}". Restore it. ${remedy}`);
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
    if (host !== (0, import_node_os.hostname)()) fail("It belongs to another host.");
    const git = await gitIn(repository);
    const registration = await registrationAt(git, path);
    let lastBranch;
    if (registration && (!pathExists(path) || await isIntact(worktree))) {
      lastBranch = registration.branch ?? await saveDetachedWork(git, worktree, registration.commit);
      await git("worktree", "remove", "--force", "--", path);
    }
    if (pathExists(path) || await registrationAt(git, path)) {
      fail(`${path} is no longer the worktree that was made there, and is left alone. Remove it by hand.`);
    }
    const kept = [];
    if (lastBranch && lastBranch !== branch && await hasUnmergedCommits(git, lastBranch, base)) kept.push(lastBranch);
    if (await branchTip(git, branch)) {
      const isMerged = !await hasUnmergedCommits(git, branch, base);
      if (!isMerged || !await git("branch", "-D", branch).catch(() => void 0)) kept.push(branch);
    }
    const messages = kept.map((name) => `The branch ${name} has unmerged commits, and is kept in ${repository}.`);
    return kept[0] ? { keptBranch: kept[0], message: messages.join(" ") } : {};
  });
}
async function saveDetachedWork(git, worktree, commit) {
  if (!commit || commit === worktree.base) return void 0;
  const branch = `${branchOf(worktree)}-${commit.slice(0, 8)}`;
  const holders = await branchesWith(git, commit);
  if (holders.length === 0) await git("branch", branch, commit);
  return holders.length === 0 || holders.includes(branch) ? branch : void 0;
}
async function hasUnmergedCommits(git, branch, base) {
  const commit = await branchTip(git, branch);
  if (!commit || commit === base) return false;
  return (await branchesWith(git, commit)).every((holder) => holder === branch || holder.startsWith(BRANCH_PREFIX));
}
async function branchesWith(git, commit) {
  const names = await git("for-each-ref", "--format=%(refname:lstrip=2)", "--contains", commit, "refs/heads");
  return names.split("\n").filter(Boolean);
}
function makeParent(path) {
  if (!pathExists(path)) (0, import_node_fs.mkdirSync)(path, { mode: PRIVATE_FOLDER });
  if (!(0, import_node_fs.lstatSync)(path).isDirectory()) fail(`${path} must be a real directory, not a link or a file. Remove it.`);
}
async function isIntact(worktree) {
  const { repository, mark } = worktree;
  const path = worktreePath(worktree);
  if (!(0, import_node_fs.existsSync)((0, import_node_path.join)(path, ".git")) || import_node_fs.realpathSync.native(path) !== path) return false;
  const commonFolder = async (git, tree) => import_node_fs.realpathSync.native((0, import_node_path.resolve)(tree, await git("rev-parse", "--git-common-dir")));
  const expected = await commonFolder(await gitIn(repository), repository);
  try {
    const inside = await gitIn(path);
    if (await commonFolder(inside, path) !== expected) return false;
    const isOnOwnBranch = await inside("branch", "--show-current") === branchOf(worktree);
    return isOnOwnBranch || !mark || (0, import_node_fs.readFileSync)(await markPath(inside), "utf8") === mark;
  } catch {
    return false;
  }
}
async function markPath(inside) {
  return (0, import_node_path.join)(await inside("rev-parse", "--absolute-git-dir"), MARK_FILE);
}
async function registrationAt(git, path) {
  const all = (await git("worktree", "list", "--porcelain")).split("\n\n").map((entry) => ({
    path: (0, import_node_path.resolve)(entry.match(/^worktree (.*)$/m)?.[1] ?? ""),
    commit: entry.match(/^HEAD (.*)$/m)?.[1],
    branch: entry.match(/^branch refs\/heads\/(.*)$/m)?.[1]
  }));
  return all.find((known) => known.path === path);
}
function branchTip(git, branch) {
  return git("for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);
}
function branchOf({ name }) {
  return BRANCH_PREFIX + name;
}
function pathExists(path) {
  return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false }) !== void 0;
}
function fail(message) {
  return refuse(message, "worktree-refused");
}

// js/runner/sessions/sessions.ts
var Sessions = class {
  #store;
  #ttlMs;
  /** This machine's locks, which are all that a worktree needs: only the file store has sessions with one. */
  #locks;
  #log;
  constructor(store, ttlMs, locks, log) {
    this.#store = store;
    this.#ttlMs = ttlMs;
    this.#locks = locks;
    this.#log = log;
  }
  /** For a request that names a session. It is refused while a deleted session of that id still has its worktree. */
  async forRequest(key) {
    const record = await this.#store.read(key);
    if (!record || record.cleanupPending || !this.#isExpired(record)) return refuseTombstone(record);
    await this.#expire(record);
    return refuseTombstone(await this.#store.read(key));
  }
  /** The caller's sessions, the last used first. */
  async list(owner) {
    const own = (await this.#store.list(owner)).filter((record) => !record.cleanupPending);
    const expired = new Set(own.filter((record) => this.#isExpired(record)));
    for (const record of expired) await this.#expire(record);
    return own.filter((record) => !expired.has(record)).sort((a, b) => b.lastUsedAt.localeCompare(a.lastUsedAt));
  }
  /** Marks a session as used now, making it if need be. Nothing else changes it while `change` runs. */
  use(key, change) {
    return this.#store.locked(key, async (save) => {
      const now = (/* @__PURE__ */ new Date()).toISOString();
      const known = refuseTombstone(await this.#store.read(key));
      const record = { ...known ?? { ...key, description: "Devin session", createdAt: now }, lastUsedAt: now };
      const changed = { ...record, ...await change(record) };
      await save(changed);
      return changed;
    });
  }
  /** Whether the session still exists after its run. If it was deleted meanwhile, this removes its worktree. */
  async survivedRun(key) {
    const record = await this.#store.read(key);
    if (record?.cleanupPending) await this.#store.locked(key, () => this.#purge(record));
    return record !== void 0 && !record.cleanupPending;
  }
  delete(key) {
    return this.#store.locked(key, async (save) => this.#delete(await this.#store.read(key), save));
  }
  activeId(owner) {
    return this.#store.activeId(owner);
  }
  setActive(owner, id) {
    return this.#store.setActive(owner, id);
  }
  /** Deletes the sessions that have expired, and tries again to remove the worktrees of deleted ones. */
  async sweep() {
    for (const record of await this.#store.list()) {
      if (record.cleanupPending || this.#isExpired(record)) await this.#expire(record);
    }
  }
  async #expire(key) {
    const { message } = await this.#store.locked(key, async (save) => {
      const record = await this.#store.read(key);
      return record && (record.cleanupPending || this.#isExpired(record)) ? this.#delete(record, save) : {};
    });
    if (message) this.#log(`Session ${key.id} has ended. ${message}`);
  }
  async #delete(record, save) {
    if (!record) return {};
    if (await this.activeId(record.owner) === record.id) await this.setActive(record.owner, null);
    if (!record.worktree) {
      await this.#store.remove(record);
      return {};
    }
    await save({ ...record, cleanupPending: true });
    if (this.#locks.isHeld(sessionLockName(record.id))) {
      return { cleanupPending: true, message: "Devin is working in the worktree, which goes when that run ends." };
    }
    return this.#purge(record);
  }
  async #purge(record) {
    try {
      const removal = record.worktree ? await removeWorktree(record.worktree, this.#locks) : {};
      await this.#store.remove(record);
      return removal;
    } catch (error) {
      const message = `The worktree could not be removed, and the next start tries again. ${messageOf(error)}`;
      return { cleanupPending: true, message };
    }
  }
  #isExpired({ lastUsedAt }) {
    return Date.now() - Date.parse(lastUsedAt) > this.#ttlMs;
  }
};
function recordLockName({ owner, id }) {
  return `the record of ${owner}'s session ${id}`;
}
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

// js/runner/jobs/job-store.ts
var STREAMS = ["stdout", "stderr"];
var FLAGS = ["cancel", "shared", "reported", "released"];
function hasProcess({ job, process }) {
  return process !== void 0 && !job.exited;
}
function isJobId(text) {
  return /^[0-9a-f-]{36}$/.test(text);
}

// js/runner/stores/job-folder.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var JobFolder = class {
  path;
  constructor(parent, id) {
    this.path = (0, import_node_path2.join)(parent, id);
  }
  pathOf(file) {
    return (0, import_node_path2.join)(this.path, file);
  }
  record(log) {
    return readRecord(this.pathOf("job.json"), log);
  }
  save(record) {
    writeRecord(this.pathOf("job.json"), record);
  }
  append(stream, bytes) {
    appendToFile(this.pathOf(stream), bytes, PRIVATE_FILE);
  }
  syncOutput() {
    for (const stream of STREAMS) if (this.#sizeOf(stream) > 0) syncFile(this.pathOf(stream));
  }
  text(file) {
    return (0, import_node_fs2.existsSync)(this.pathOf(file)) ? (0, import_node_fs2.readFileSync)(this.pathOf(file), "utf8") : "";
  }
  output(stream, start, end) {
    const bytes = Buffer.alloc(Math.max(0, Math.min(end, this.#sizeOf(stream)) - start));
    if (bytes.length === 0) return bytes;
    let length = 0;
    withDescriptor((0, import_node_fs2.openSync)(this.pathOf(stream), "r"), (descriptor) => {
      for (let got = 1; got > 0 && length < bytes.length; length += got) {
        got = (0, import_node_fs2.readSync)(descriptor, bytes, length, bytes.length - length, start + length);
      }
    });
    return bytes.subarray(0, length);
  }
  /** Takes the output sizes from the files, since a running job's record lags behind them. */
  withSizes(record) {
    const sizes = { stdoutBytes: this.#sizeOf("stdout"), stderrBytes: this.#sizeOf("stderr") };
    return { ...record, job: { ...record.job, ...sizes } };
  }
  remove() {
    (0, import_node_fs2.rmSync)(this.path, { recursive: true, force: true });
  }
  #sizeOf(stream) {
    return (0, import_node_fs2.statSync)(this.pathOf(stream), { throwIfNoEntry: false })?.size ?? 0;
  }
};

export {
  Queue,
  conflicts,
  claimLockName,
  worktreePath,
  createWorktree,
  checkReusable,
  isPristine,
  removeWorktree,
  Sessions,
  recordLockName,
  unknownSession,
  STREAMS,
  FLAGS,
  hasProcess,
  isJobId,
  JobFolder
};
