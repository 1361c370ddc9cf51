import {
  require_node_child_process
} from "./chunk-SNIBV3BG.js";
import {
  require_node_events
} from "./chunk-TFE7M4DC.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  __commonJS,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// builtin:node:stream/promises
var require_promises = __commonJS({
  "builtin:node:stream/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:stream/promises");
  }
});

// js/node/notify.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_events = __toESM(require_node_events(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_promises = __toESM(require_promises(), 1);
var WAIT_MS = 3e4;
async function notify(command, input, waits) {
  const [program = "", ...args] = [command].flat();
  try {
    const child = (0, import_node_child_process.spawn)(program, args, {
      shell: typeof command === "string",
      cwd: (0, import_node_os.homedir)(),
      stdio: ["pipe", "ignore", "ignore"],
      detached: !waits,
      windowsHide: true
    });
    await (0, import_node_events.once)(child, "spawn");
    const ended = waits ? (0, import_node_events.once)(child, "exit", { signal: AbortSignal.timeout(WAIT_MS) }).catch(() => [0]) : [0];
    await (0, import_promises.finished)(child.stdin.end(input), { readable: false }).catch(() => {
    });
    const [code, signal] = await ended;
    child.unref();
    return code === 0 ? void 0 : `failed (${signal ?? `exit code ${code}`})`;
  } catch (error) {
    return `could not be started (${messageOf(error)})`;
  }
}
export {
  notify
};
