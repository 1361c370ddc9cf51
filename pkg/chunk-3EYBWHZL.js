import {
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/node/locations.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function thisSystem() {
  return { platform: process.platform, home: (0, import_node_os.homedir)(), env: process.env };
}
function defaultLocations(system = thisSystem()) {
  const { platform, home, env } = system;
  const { join } = pathRules(system);
  const share = join(home, ".local", "share");
  const data = platform === "win32" ? env.APPDATA || join(home, "AppData", "Roaming") : xdgFolder(system, "XDG_DATA_HOME", ".local", "share");
  const override = env.DEVIN_SESSIONS_DIR;
  const locations = [
    ...["cli", "cli-next", "cli-federal"].map((name) => join(data, "devin", name)),
    ...platform === "win32" ? [] : [join(data, "cognition", "cli"), join(share, "cognition", "cli")],
    override && join(override, "cli"),
    env.CHISEL_SESSION_DB,
    runExportFolder(system)
  ];
  return [...new Set(locations.filter((location) => Boolean(location)))];
}
function runExportFolder(system = thisSystem()) {
  return pathRules(system).join(system.home, ".llm-cli-gateway", "devin-transcripts");
}
function configPath(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_CONFIG_HOME", ".config"), "devin-ledger", "config.json");
}
function codeburnConfigPath(system = thisSystem()) {
  return pathRules(system).join(system.home, ".config", "codeburn", "config.json");
}
function devinCacheFolder(system = thisSystem()) {
  const { platform, home, env } = system;
  const { join } = pathRules(system);
  const caches = platform === "win32" ? env.LOCALAPPDATA || join(home, "AppData", "Local") : xdgFolder(system, "XDG_CACHE_HOME", ".cache");
  return join(caches, "devin", "cli");
}
function cacheFolder(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_CACHE_HOME", ".cache"), "devin-ledger");
}
function stateFolder(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_STATE_HOME", ".local", "state"), "devin-ledger");
}
function gitConfigPaths(system = thisSystem()) {
  const { join } = pathRules(system);
  return [join(xdgFolder(system, "XDG_CONFIG_HOME", ".config"), "git", "config"), join(system.home, ".gitconfig")];
}
function archiveFolder(system = thisSystem()) {
  return pathRules(system).join(stateFolder(system), "archive");
}
function keptQuotaPath(system = thisSystem()) {
  return pathRules(system).join(stateFolder(system), "quota.json");
}
function grantsPath(system = thisSystem()) {
  return pathRules(system).join(stateFolder(system), "grants.json");
}
function sentAlertsPath(system = thisSystem()) {
  return pathRules(system).join(stateFolder(system), "alerts.json");
}
function budgetedRunsFolder(system = thisSystem()) {
  return pathRules(system).join(stateFolder(system), "budgeted-runs");
}
function xdgFolder(system, variable, ...underHome) {
  const { isAbsolute, join } = pathRules(system);
  const value = system.env[variable];
  return value && isAbsolute(value) ? value : join(system.home, ...underHome);
}
function pathRules({ platform }) {
  return platform === "win32" ? import_node_path.win32 : import_node_path.posix;
}

export {
  defaultLocations,
  runExportFolder,
  configPath,
  codeburnConfigPath,
  devinCacheFolder,
  cacheFolder,
  stateFolder,
  gitConfigPaths,
  archiveFolder,
  keptQuotaPath,
  grantsPath,
  sentAlertsPath,
  budgetedRunsFolder
};
