import {
  require_node_crypto
} from "./chunk-5QF3XYZK.js";
import {
  onExit
} from "./chunk-NPMN2YHT.js";
import {
  require_promises
} from "./chunk-3PRE3UGL.js";
import {
  hasCode,
  unwritable,
  whenNotBusy
} from "./chunk-QM5UJDQX.js";
import {
  quietly,
  require_node_fs,
  require_node_path,
  stampOf,
  statsOf
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/node/lock.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var import_promises = __toESM(require_promises(), 1);
var POLL_MS = 25;
var RENEW_MS = 2e3;
var LEASE_MS = 1e4;
var SAY_WAITING_AFTER_MS = 1e3;
var LONGEST_POLL_MS = 500;
var CLAIM = /^(?<pid>\d+)@(?<host>.*)@(?<pidSpace>[0-9a-f]{8})@[0-9a-f]{8}$/;
async function withLock(path, options, use) {
  const claim = await acquire(path, options);
  const renewal = setInterval(() => {
    try {
      for (const folder of [claim, (0, import_node_path.dirname)(claim)]) (0, import_node_fs.utimesSync)(folder, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    } catch (error) {
      if (!hasCode(error, "ENOENT")) return;
      clearInterval(renewal);
      options.onLost?.();
    }
  }, RENEW_MS).unref();
  const forget = onExit(() => release(claim));
  try {
    return await use({ draft: (0, import_node_path.join)(claim, "draft") });
  } finally {
    clearInterval(renewal);
    release(claim);
    forget();
  }
}
function isLocked(path) {
  const folder = `${path}.lock`;
  const renewedAt = (0, import_node_fs.statSync)(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - renewedAt < LEASE_MS && !areDead(claimsIn(folder));
}
function processExists(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
async function acquire(path, { signal, onWait }) {
  const folder = `${path}.lock`;
  let [lastSign, lastPoll, silentMs, waitedMs] = ["", performance.now(), 0, 0];
  for (; ; ) {
    signal?.throwIfAborted();
    const claim = tryToClaim(folder, path);
    if (claim) return claim;
    const claims = claimsIn(folder);
    const sign = signOfLife(folder, claims);
    const elapsedMs = Math.min(performance.now() - lastPoll, LONGEST_POLL_MS);
    silentMs = sign === lastSign ? silentMs + elapsedMs : 0;
    [lastSign, lastPoll] = [sign, performance.now()];
    if (areDead(claims) || silentMs >= LEASE_MS) takeOver(folder, claims, path);
    if (waitedMs < SAY_WAITING_AFTER_MS && waitedMs + elapsedMs >= SAY_WAITING_AFTER_MS) onWait?.(holderOf(claims));
    waitedMs += elapsedMs;
    await (0, import_promises.setTimeout)(POLL_MS * (0.5 + Math.random()));
  }
}
function tryToClaim(folder, path) {
  try {
    makeSharedFolder(folder);
  } catch (error) {
    if (hasCode(error, "EEXIST")) return void 0;
    throw unwritable(path, error);
  }
  const host = (0, import_node_os.hostname)().replace(/[^\w.-]/g, "_");
  const claim = (0, import_node_path.join)(folder, [process.pid, host, pidSpace(), (0, import_node_crypto.randomBytes)(4).toString("hex")].join("@"));
  try {
    makeSharedFolder(claim);
    if ((0, import_node_fs.readdirSync)(folder).filter((name) => CLAIM.test(name)).length === 1) return claim;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return void 0;
    release(claim);
    throw unwritable(path, error);
  }
  release(claim);
  return void 0;
}
function makeSharedFolder(folder) {
  const { gid, mode } = (0, import_node_fs.statSync)((0, import_node_path.dirname)(folder));
  whenNotBusy(() => (0, import_node_fs.mkdirSync)(folder));
  quietly(() => (0, import_node_fs.chownSync)(folder, -1, gid));
  quietly(() => (0, import_node_fs.chmodSync)(folder, mode & 4095 | 448));
}
function release(claim) {
  quietly(() => (0, import_node_fs.rmSync)(claim, { recursive: true, force: true }));
  quietly(() => (0, import_node_fs.rmdirSync)((0, import_node_path.dirname)(claim)));
}
function takeOver(folder, claims, path) {
  try {
    for (const claim of claims) whenNotBusy(() => (0, import_node_fs.rmSync)((0, import_node_path.join)(folder, claim), { recursive: true, force: true }));
    whenNotBusy(() => (0, import_node_fs.rmdirSync)(folder));
  } catch (error) {
    const entries = quietly(() => (0, import_node_fs.readdirSync)(folder)) ?? [];
    const isOvertaken = hasCode(error, "ENOTEMPTY", "EEXIST") && entries.every((name) => CLAIM.test(name));
    if (isOvertaken || hasCode(error, "ENOENT")) return;
    const problem = `${folder} is in the way, and could not be removed (${messageOf(error)})`;
    throw new LedgerError("unwritable-file", `${path} was left as it is. ${problem}. Delete it, and try again.`);
  }
}
function claimsIn(folder) {
  return quietly(() => (0, import_node_fs.readdirSync)(folder))?.filter((name) => CLAIM.test(name)) ?? [];
}
function signOfLife(folder, claims) {
  const paths = [folder, ...claims.flatMap((claim) => [(0, import_node_path.join)(folder, claim), (0, import_node_path.join)(folder, claim, "draft")])];
  return paths.map((path) => stampOf(quietly(() => statsOf(path)))).join();
}
function areDead(claims) {
  const isDead = (claim) => {
    const holder = CLAIM.exec(claim)?.groups;
    return holder?.pidSpace === pidSpace() && !processExists(Number(holder.pid));
  };
  return claims.length > 0 && claims.every(isDead);
}
function holderOf([claim = ""]) {
  const holder = CLAIM.exec(claim)?.groups;
  return holder ? `process ${holder.pid} on ${holder.host}` : "another process";
}
function pidSpace() {
  const namespace = quietly(() => (0, import_node_fs.readlinkSync)("/proc/self/ns/pid"));
  return (0, import_node_crypto.createHash)("sha256").update([(0, import_node_os.hostname)(), process.platform, namespace].join()).digest("hex").slice(0, 8);
}

export {
  withLock,
  isLocked,
  processExists,
  pidSpace
};
