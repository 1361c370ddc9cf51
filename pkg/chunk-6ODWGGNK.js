import {
  _default,
  _enum,
  array,
  count,
  describeIssues,
  flag,
  object,
  readToml,
  string
} from "./chunk-76U4QL7K.js";
import {
  _regex,
  refuse
} from "./chunk-KBL7ZLRI.js";
import {
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/runner/workspaces/workspaces.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var SECRET_FOLDERS = [".ssh", ".aws", ".azure", ".config", ".gnupg", ".kube", ".password-store", ".llm-cli-gateway"];
var ALIAS = string().check(_regex(/^[A-Za-z][\w.-]{0,63}$/, 'An alias is a letter, then up to 63 letters, digits and "._-"'));
var WORKSPACE = object({
  alias: ALIAS,
  path: string(),
  providers: _default(array(string()), ["devin"]),
  allow_worktree: flag(true),
  allow_add_dir: flag(),
  kind: _default(_enum(["git", "folder"]), "git")
});
var ROOT = object({
  alias: ALIAS,
  path: string(),
  allow_register_existing_git_repos: flag(),
  allow_create_directories: flag(),
  allow_init_git_repos: flag(),
  max_create_depth: count(2)
});
function readRegistry(settingsPath) {
  const table = Object(readToml(settingsPath).tables.workspaces);
  const problems = [];
  const entries = (key, listed, shape) => {
    const usable = [];
    for (const [index, entry] of listed.entries()) {
      const alias = ALIAS.safeParse(Object(entry).alias).data ?? null;
      const found = usable.some((known) => known.alias === alias) ? "Its alias is taken" : readEntry(entry, shape);
      const name = `Entry ${index + 1}${alias ? ` ("${alias}")` : ""} of [[workspaces.${key}]] in config.toml`;
      if (typeof found === "string") problems.push({ alias, message: `${name} is disabled. ${found}.` });
      else usable.push(found);
    }
    return usable;
  };
  const workspaces = entries("repos", [table.repos ?? []].flat(), WORKSPACE);
  const roots = entries("allowed_roots", withAliases([table.allowed_roots ?? []].flat()), ROOT);
  const fallback = table.default === void 0 ? null : String(table.default);
  if (fallback !== null && ![...workspaces, ...problems].some(({ alias }) => alias === fallback)) {
    problems.push({ alias: fallback, message: `The default workspace "${fallback}" is not in config.toml.` });
  }
  return { default: fallback, workspaces, roots, problems };
}
function findWorkspace(registry, alias) {
  const found = registry.workspaces.find((workspace) => workspace.alias === alias);
  if (found) return found;
  const known = registry.workspaces.map((workspace) => workspace.alias).join(", ") || "none";
  const problem = registry.problems.find((entry) => entry.alias === alias)?.message;
  return refuseWorkspace(problem ?? `There is no workspace "${alias}". Those registered in config.toml are: ${known}.`);
}
function directoryInside(root, given) {
  const path = (0, import_node_path.isAbsolute)(given) ? void 0 : realDirectory((0, import_node_path.join)(root, given));
  if (path === void 0 || !isInside(root, path) || isSecret(path)) {
    refuseWorkspace("workingDir must be the relative path of an existing directory inside the workspace.");
  }
  return path;
}
function realDirectory(path) {
  try {
    return (0, import_node_fs.statSync)(path).isDirectory() ? import_node_fs.realpathSync.native(path) : void 0;
  } catch {
    return void 0;
  }
}
function isInside(root, path) {
  const way = (0, import_node_path.relative)(root, path);
  return way.split(import_node_path.sep)[0] !== ".." && !(0, import_node_path.isAbsolute)(way);
}
function isSecret(path) {
  return path.split(import_node_path.sep).some((part) => SECRET_FOLDERS.includes(part.toLowerCase()));
}
function refuseWorkspace(message) {
  return refuse(message, "workspace-refused");
}
function withAliases(roots) {
  const taken = new Set(roots.map((root) => Object(root).alias));
  return roots.map((root, index) => {
    const { alias, path } = Object(root);
    if (alias !== void 0 || typeof path !== "string") return root;
    const name = (0, import_node_path.basename)(path);
    const chosen = ALIAS.safeParse(name).success && !taken.has(name) ? name : `root-${index + 1}`;
    taken.add(chosen);
    return { ...Object(root), alias: chosen };
  });
}
function readEntry(entry, shape) {
  const parsed = shape.safeParse(entry);
  if (!parsed.success) return describeIssues(parsed.error);
  const given = parsed.data.path.replace(/^~(?=$|[/\\])/, import_node_os.homedir);
  const path = (0, import_node_path.isAbsolute)(given) ? realDirectory(given) : void 0;
  if (path === void 0) return "Its path must be the absolute path of an existing directory";
  if (isSecret(given) || isSecret(path)) return `Its path may not pass through ${SECRET_FOLDERS.join(", ")}`;
  return { ...parsed.data, path };
}

export {
  ALIAS,
  readRegistry,
  findWorkspace,
  directoryInside,
  realDirectory,
  isInside,
  isSecret,
  refuseWorkspace
};
