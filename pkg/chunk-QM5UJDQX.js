import {
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/node/write.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var BUSY = process.platform === "win32" ? ["EBUSY", "EPERM", "EACCES"] : ["EBUSY"];
var BUSY_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];
var CANNOT_SYNC = ["EINVAL", "ENOTSUP", "ENOSYS"];
function writeAll(descriptor, bytes) {
  for (let done = 0; done < bytes.length; ) {
    const count = (0, import_node_fs.writeSync)(descriptor, bytes, done, bytes.length - done);
    if (count === 0) throw new Error("the disk took no more bytes");
    done += count;
  }
}
function sync(descriptor) {
  try {
    (0, import_node_fs.fsyncSync)(descriptor);
  } catch (error) {
    if (!hasCode(error, ...CANNOT_SYNC)) throw error;
  }
}
function syncFolder(folder) {
  if (process.platform === "win32") return;
  try {
    withDescriptor((0, import_node_fs.openSync)(folder, "r"), sync);
  } catch (error) {
    if (!hasCode(error, "EACCES")) throw error;
  }
}
function withDescriptor(descriptor, use) {
  try {
    use(descriptor);
  } finally {
    (0, import_node_fs.closeSync)(descriptor);
  }
}
function whenNotBusy(attempt) {
  for (const pauseMs of BUSY_PAUSES_MS) {
    try {
      return attempt();
    } catch (error) {
      if (!hasCode(error, ...BUSY)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
  return attempt();
}
function unwritable(path, cause) {
  const problem = `${path} could not be written (${messageOf(cause)}), and was left as it is`;
  return new LedgerError("unwritable-file", `${problem}. ${remedyFor(cause, (0, import_node_path.dirname)(path))}`, { cause });
}
function remedyFor(error, place) {
  if (hasCode(error, "ENOSPC", "EDQUOT")) return "Free some space on its disk, and try again.";
  if (hasCode(error, "EFBIG")) return "Raise the limit on the size of a file (ulimit -f), or use another disk.";
  if (hasCode(error, ...BUSY)) return `Close any program that has it open, and check that you may write to ${place}.`;
  return `Check that you may write to ${place} and that its disk is sound, and try again.`;
}
function hasCode(error, ...codes) {
  return codes.includes(Object(error).code);
}

export {
  writeAll,
  sync,
  syncFolder,
  withDescriptor,
  whenNotBusy,
  unwritable,
  remedyFor,
  hasCode
};
