import {
  hasCode,
  remedyFor,
  sync,
  syncFolder,
  unwritable,
  whenNotBusy,
  withDescriptor,
  writeAll
} from "./chunk-QM5UJDQX.js";
import {
  isMissing,
  quietly,
  realPathOf,
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  LedgerError,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/node/save.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var MOST_LOST_LOCKS = 3;
function saveFile(path, content, { mode, lock } = {}) {
  const target = realPathOf(path);
  const { randomBytes } = process.getBuiltinModule("node:crypto");
  const draft = lock?.draft ?? (0, import_node_path.join)((0, import_node_path.dirname)(target), `.${randomBytes(8).toString("hex")}.tmp`);
  try {
    const old = (0, import_node_fs.statSync)(target, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error("it is not a file");
    writeDraft(draft, content, mode ?? (old && old.mode & 4095), old);
    whenNotBusy(() => (0, import_node_fs.renameSync)(draft, target));
  } catch (error) {
    quietly(() => (0, import_node_fs.rmSync)(draft, { force: true }));
    throw lock && hasCode(error, "ENOENT", "ESTALE") ? new LockLost(path) : unwritable(path, error);
  }
  syncing(path, () => syncFolder((0, import_node_path.dirname)(target)));
}
async function updateFile(path, change, say) {
  const { withLock } = await import("./lock-THHYVE7U.js");
  const onWait = (holder) => say(`Waiting for ${holder}, which is saving ${path}.`);
  for (let lostLocks = 0; ; ) {
    const old = readIfExists(path);
    const changed = change(old);
    if (changed === void 0) return false;
    const content = bytesOf(changed);
    if (old?.equals(content)) return false;
    try {
      const isSaved = await withLock(realPathOf(path), { onWait }, (lock) => {
        const current = readIfExists(path);
        const isSame = current && old ? current.equals(old) : current === old;
        if (isSame) saveFile(path, content, { lock });
        return isSame;
      });
      if (isSaved) return true;
    } catch (error) {
      if (!(error instanceof LockLost) || ++lostLocks === MOST_LOST_LOCKS) throw error;
    }
  }
}
function appendToFile(path, bytes, mode) {
  try {
    withDescriptor((0, import_node_fs.openSync)(path, "a", mode), (descriptor) => {
      const { size } = (0, import_node_fs.fstatSync)(descriptor);
      try {
        writeAll(descriptor, bytes);
      } catch (error) {
        quietly(() => (0, import_node_fs.ftruncateSync)(descriptor, size));
        throw error;
      }
    });
  } catch (error) {
    throw unwritable(path, error);
  }
}
function syncFile(path) {
  syncing(path, () => withDescriptor((0, import_node_fs.openSync)(path, "r+"), sync));
}
function makeFolder(path, mode) {
  try {
    const first = (0, import_node_fs.mkdirSync)(path, { recursive: true, mode });
    if (first === void 0) return;
    for (let made = (0, import_node_path.resolve)(path); made.length >= (0, import_node_path.resolve)(first).length; made = (0, import_node_path.dirname)(made))
      syncFolder((0, import_node_path.dirname)(made));
  } catch (cause) {
    const message = `The folder ${path} could not be made (${messageOf(cause)}). ${remedyFor(cause, (0, import_node_path.dirname)(path))}`;
    throw new LedgerError("unwritable-file", message, { cause });
  }
}
var LockLost = class extends LedgerError {
  constructor(path) {
    super("unwritable-file", `${path} was left as it is: another process took its lock over meanwhile. Try again.`);
  }
};
function writeDraft(draft, content, mode, old) {
  withDescriptor((0, import_node_fs.openSync)(draft, "wx", mode), (descriptor) => {
    if (old) quietly(() => (0, import_node_fs.fchownSync)(descriptor, -1, old.gid));
    if (old) quietly(() => (0, import_node_fs.fchownSync)(descriptor, old.uid, -1));
    if (mode !== void 0) quietly(() => (0, import_node_fs.fchmodSync)(descriptor, mode));
    writeAll(descriptor, bytesOf(content));
    sync(descriptor);
  });
}
function syncing(path, attempt) {
  try {
    attempt();
  } catch (cause) {
    const problem = `${path} was written, but may not have reached the disk (${messageOf(cause)})`;
    throw new LedgerError("unwritable-file", `${problem}. ${remedyFor(cause, (0, import_node_path.dirname)(path))}`, { cause });
  }
}
function readIfExists(path) {
  try {
    return whenNotBusy(() => (0, import_node_fs.readFileSync)(path));
  } catch (cause) {
    if (isMissing(cause)) return void 0;
    const problem = `${path} was left as it is, since it could not be read (${messageOf(cause)})`;
    throw new LedgerError("unreadable-file", `${problem}. Make it a file that you may read.`, { cause });
  }
}
function bytesOf(content) {
  return typeof content === "string" ? Buffer.from(content) : content;
}

export {
  saveFile,
  updateFile,
  appendToFile,
  syncFile,
  makeFolder
};
