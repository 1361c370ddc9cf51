import {
  pidSpace,
  processExists
} from "./chunk-TZ6LHPVZ.js";
import {
  require_node_crypto
} from "./chunk-5QF3XYZK.js";
import {
  require_node_child_process
} from "./chunk-SNIBV3BG.js";
import {
  quietly,
  require_node_fs
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/runner/jobs/processes.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
function newServer() {
  return { host: (0, import_node_os.hostname)(), pid: process.pid, instance: (0, import_node_crypto.randomUUID)(), pidSpace: pidSpace() };
}
function isOnThisMachine(server) {
  return server.pidSpace ? server.pidSpace === pidSpace() : server.host === (0, import_node_os.hostname)();
}
function isKnownDead(server) {
  return isOnThisMachine(server) && !processExists(server.pid);
}
function identify(pid) {
  if (process.platform === "win32") return void 0;
  const [state = "", start] = quietly(() => process.platform === "linux" ? fromProc(pid) : fromPs(pid)) ?? [];
  return start && !/^[ZX]/.test(state) ? { pid, start } : void 0;
}
function isRunning({ pid, start }) {
  return identify(pid)?.start === start;
}
function fromProc(pid) {
  const stat = (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8");
  const [state = "", ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return [state, `${(0, import_node_fs.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${fields[18]}`];
}
function fromPs(pid) {
  const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" }, stdio: "pipe" };
  const line = (0, import_node_child_process.execFileSync)("/bin/ps", ["-o", "stat=", "-o", "lstart=", "-p", String(pid)], options);
  const [state = "", ...time] = line.trim().split(/\s+/);
  return [state, time.join(" ")];
}

export {
  newServer,
  isOnThisMachine,
  isKnownDead,
  identify,
  isRunning
};
