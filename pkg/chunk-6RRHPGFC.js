import {
  withDescriptor
} from "./chunk-QM5UJDQX.js";
import {
  gitConfigPaths
} from "./chunk-3EYBWHZL.js";
import {
  isMissing,
  quietly,
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/node/git/disk.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var MOST_LINKS = 40;
var RemoteMountError = class extends Error {
  mount;
  constructor(mount) {
    super(`${mount} is not a local disk`);
    this.mount = mount;
  }
};
var Disk = class {
  #remoteMountOf;
  #found = /* @__PURE__ */ new Map();
  constructor(remoteMountOf = () => void 0) {
    this.#remoteMountOf = remoteMountOf;
  }
  /** Links are followed one by one, since any of them may lead onto another mount. */
  find(path, links = 0) {
    const known = this.#found.get(path);
    if (known) return known;
    const parent = (0, import_node_path.dirname)(path) === path ? void 0 : this.find((0, import_node_path.dirname)(path), links);
    const real = parent ? (0, import_node_path.join)(parent.path, (0, import_node_path.basename)(path)) : path;
    let found = { path: real, stats: !parent || parent.stats?.isDirectory() ? this.statsOf(real) : void 0 };
    if (found.stats?.isSymbolicLink()) {
      if (links === MOST_LINKS) throw new Error(`${real} is in a circle of links`);
      found = this.find((0, import_node_path.resolve)((0, import_node_path.dirname)(real), (0, import_node_fs.readlinkSync)(real)), links + 1);
    }
    this.#found.set(path, found);
    return found;
  }
  /** For a path that is known to have no links. */
  statsOf(path) {
    const mount = this.#remoteMountOf(path);
    if (mount !== void 0) throw new RemoteMountError(mount);
    try {
      return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
    } catch (error) {
      if (isMissing(error)) return void 0;
      throw error;
    }
  }
  /** `undefined` if there is no such file. */
  text(...parts) {
    const { path, stats } = this.find((0, import_node_path.join)(...parts));
    if (!stats) return void 0;
    let text = "";
    withDescriptor((0, import_node_fs.openSync)(path, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NONBLOCK), (descriptor) => {
      if (!(0, import_node_fs.fstatSync)(descriptor).isFile()) throw new Error(`${path} is not a file`);
      text = (0, import_node_fs.readFileSync)(descriptor, "utf8");
    });
    return text;
  }
};
function stampOf(stats) {
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "missing";
}

// js/node/git/scan.ts
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);

// js/node/git/reflogs.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var GIT_MS = 4e3;
function reflogsOf(disk, worktree, withBranches) {
  const { gitDir, commonDir } = worktree;
  const rebasing = disk.text(gitDir, "rebase-merge", "head-name") ?? disk.text(gitDir, "rebase-apply", "head-name");
  if (isReftable(disk, worktree)) return { ...fromGit(gitDir, withBranches), rebasing };
  return {
    head: disk.text(gitDir, "HEAD") ?? "",
    headLog: disk.text(gitDir, "logs", "HEAD") ?? "",
    rebasing,
    branchLogs: withBranches ? branchLogs(disk, (0, import_node_path2.join)(commonDir, "logs", "refs", "heads")) : void 0
  };
}
function isReftable(disk, { commonDir }) {
  return disk.find((0, import_node_path2.join)(commonDir, "reftable")).stats !== void 0;
}
function branchLogs(disk, folder) {
  const { path, stats } = disk.find(folder);
  const names = stats?.isDirectory() ? (0, import_node_fs2.readdirSync)(path, { recursive: true, encoding: "utf8" }) : [];
  const logs = names.filter((name) => disk.find((0, import_node_path2.join)(path, name)).stats?.isFile());
  return Object.fromEntries(logs.map((name) => [name.replaceAll(import_node_path2.sep, "/"), disk.text(path, name) ?? ""]));
}
function fromGit(gitDir, withBranches) {
  const head = git(gitDir, "symbolic-ref", "--quiet", "HEAD");
  const format = ["--no-show-signature", "--no-notes", "--no-patch", "--date=raw", "--format=%H %gd%x09%gs"];
  const refs = ["--ignore-missing", "HEAD", ...withBranches ? ["--branches"] : [], "--"];
  const logs = /* @__PURE__ */ new Map();
  for (const line of git(gitDir, "log", "--walk-reflogs", ...format, ...refs).split("\n").reverse()) {
    const [, commit, ref, time, message] = /^(\S+) (\S+)@\{(.+?)\}\t(.*)/s.exec(line) ?? [];
    if (ref) logs.set(ref, `${logs.get(ref) ?? ""}- ${commit} ${time}	${message}
`);
  }
  const headLog = logs.get("HEAD") ?? "";
  logs.delete("HEAD");
  return { head: head && `ref: ${head}`, headLog, branchLogs: withBranches ? Object.fromEntries(logs) : void 0 };
}
function git(gitDir, ...args) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name));
  const settings = { GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: import_node_os.devNull, GIT_ALLOW_PROTOCOL: "none", LC_ALL: "C" };
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { error, status, stdout, stderr } = spawnSync("git", ["--no-pager", `--git-dir=${gitDir}`, ...args], {
    cwd: gitDir,
    env: { ...Object.fromEntries(inherited), ...settings, GIT_NO_LAZY_FETCH: "1" },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: GIT_MS,
    killSignal: "SIGKILL",
    windowsHide: true
  });
  if (!error && (status === 0 || status === 1)) return stdout;
  throw new Error(`its reflog is a reftable, which takes git 2.45 or later: ${error?.message ?? stderr.trim()}`);
}

// js/node/git/worktree.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
function worktreeOf(disk, folder) {
  const dotGit = disk.find((0, import_node_path3.join)(folder, ".git"));
  const pointer = dotGit.stats?.isFile() ? /^gitdir: (.+)/.exec(disk.text(dotGit.path) ?? "")?.[1] : void 0;
  const gitDir = pointer === void 0 ? dotGit : disk.find((0, import_node_path3.resolve)(folder, pointer));
  if (gitDir.stats?.isDirectory() && disk.find((0, import_node_path3.join)(gitDir.path, "HEAD")).stats) {
    return worktreeAt(disk, folder, gitDir.path);
  }
  return pointer !== void 0 || (0, import_node_path3.dirname)(folder) === folder ? void 0 : worktreeOf(disk, (0, import_node_path3.dirname)(folder));
}
function linkedWorktrees(disk, commonDir) {
  const list = disk.find((0, import_node_path3.join)(commonDir, "worktrees"));
  return (list.stats?.isDirectory() ? (0, import_node_fs3.readdirSync)(list.path) : []).flatMap((name) => {
    const gitDir = (0, import_node_path3.join)(list.path, name);
    const dotGit = disk.text(gitDir, "gitdir")?.trim();
    return dotGit ? [worktreeAt(disk, (0, import_node_path3.dirname)((0, import_node_path3.resolve)(gitDir, dotGit)), gitDir)] : [];
  });
}
function folderInMain({ root, main }, folder) {
  return (0, import_node_path3.join)(main, (0, import_node_path3.relative)(root, folder));
}
function worktreeAt(disk, root, gitDir) {
  const common = disk.text(gitDir, "commondir")?.trim();
  if (!common) return { root, main: root, gitDir, commonDir: gitDir };
  const commonDir = disk.find((0, import_node_path3.resolve)(gitDir, common)).path;
  return { root, main: /^\.(git|bare)$/.test((0, import_node_path3.basename)(commonDir)) ? (0, import_node_path3.dirname)(commonDir) : commonDir, gitDir, commonDir };
}

// js/node/git/scan.ts
var FolderScanner = class {
  #disk;
  #need;
  #knownConfigs;
  #worktreesRead = /* @__PURE__ */ new Set();
  #clonesRead = /* @__PURE__ */ new Set();
  #userConfigs;
  #linked;
  /** `knownConfigs` lists the config files of known clones, which are searched for deleted worktrees. */
  constructor(disk, need, knownConfigs) {
    this.#disk = disk;
    this.#need = need;
    this.#knownConfigs = knownConfigs;
  }
  /** `undefined` if nothing has changed. It throws only a `RemoteMountError`. */
  scan({ folder, isNew, unless }) {
    try {
      if (unless && stampOf(this.#disk.statsOf(unless[0])) === unless[1]) return void 0;
      if (!(0, import_node_path4.isAbsolute)(folder)) return { folder };
      const { path, stats } = this.#disk.find((0, import_node_path4.resolve)(folder));
      const mayBeListed = isNew || this.#need === "branches";
      const own = stats ? worktreeOf(this.#disk, path) : mayBeListed ? this.#listedWorktree(path) : void 0;
      if (own) return this.#infoOf(folder, path, own);
      const around = stats ? void 0 : worktreeOf(this.#disk, path);
      const isItsOwn = around && (0, import_node_path4.dirname)(around.root) !== around.root && around.root !== this.#disk.find((0, import_node_os2.homedir)()).path;
      return { folder, isGone: !stats, worktree: isItsOwn ? this.#cloneInfo(path, around) : void 0 };
    } catch (error) {
      if (error instanceof RemoteMountError) throw error;
      return { folder, problem: problem("repository", error) };
    }
  }
  /** Whether the folder is new and already deleted. Scan those last, as another folder's clone may list them. */
  isNewAndMissing({ folder, isNew }) {
    return isNew && quietly(() => this.#disk.find((0, import_node_path4.resolve)(folder)).stats === void 0) === true;
  }
  #infoOf(folder, path, worktree) {
    const clone = this.#cloneInfo(path, worktree);
    try {
      return { folder, worktree: { ...clone, reflogs: this.#reflogs(worktree) } };
    } catch (error) {
      if (error instanceof RemoteMountError) throw error;
      return { folder, worktree: clone, problem: this.#need === "branches" ? problem("branches", error) : void 0 };
    }
  }
  #cloneInfo(path, worktree) {
    const { root, main, commonDir } = worktree;
    const [clone, config] = [this.#disk.find(commonDir).stats, this.#disk.find((0, import_node_path4.join)(commonDir, "config"))];
    this.#userConfigs ??= gitConfigPaths().flatMap((path2) => quietly(() => this.#disk.text(path2)) ?? []);
    return {
      root,
      main,
      folderInMain: folderInMain(worktree, path),
      cloneId: `${clone?.ino} ${clone?.birthtimeMs}`,
      configPath: config.path,
      configStamp: stampOf(config.stats),
      configs: [...this.#userConfigs, this.#disk.text(config.path) ?? ""]
    };
  }
  /** A linked worktree's reflog is deleted with it, so read it before it is needed, unless that means running git. */
  #reflogs(worktree) {
    const { root, main, commonDir } = worktree;
    const isWanted = this.#need === "branches" || root !== main && !isReftable(this.#disk, worktree);
    if (!isWanted || this.#worktreesRead.has(root)) return void 0;
    this.#worktreesRead.add(root);
    const reflogs = reflogsOf(this.#disk, worktree, !this.#clonesRead.has(commonDir));
    this.#clonesRead.add(commonDir);
    return reflogs;
  }
  #listedWorktree(path) {
    const linkedTo = (config) => quietly(() => linkedWorktrees(this.#disk, (0, import_node_path4.dirname)(config))) ?? [];
    this.#linked ??= [...new Set(this.#knownConfigs())].flatMap(linkedTo);
    return this.#linked.find(({ root }) => path === root || path.startsWith(root + import_node_path4.sep));
  }
};
function problem(what, error) {
  return `Its ${what} could not be read (${messageOf(error)}). Check that git works in that folder.`;
}

export {
  RemoteMountError,
  Disk,
  FolderScanner
};
