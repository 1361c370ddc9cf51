import {
  isMissing,
  require_node_fs,
  require_node_os,
  require_node_path
} from "./chunk-WIGT4YKX.js";
import {
  core_exports
} from "./chunk-7ND6F224.js";
import {
  __toESM,
  toByteSource
} from "./chunk-SKGIFPCM.js";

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
function cacheFolder(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_CACHE_HOME", ".cache"), "devin-ledger");
}
function stateFolder(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_STATE_HOME", ".local", "state"), "devin-ledger");
}
function xdgFolder(system, variable, ...underHome) {
  const { isAbsolute, join } = pathRules(system);
  const value = system.env[variable];
  return value && isAbsolute(value) ? value : join(system.home, ...underHome);
}
function pathRules({ platform }) {
  return platform === "win32" ? import_node_path.win32 : import_node_path.posix;
}

// js/node/config.ts
var import_node_fs = __toESM(require_node_fs(), 1);
function readConfig() {
  const [own, codeburn] = [configPath(), codeburnConfigPath()];
  return new core_exports.CoreConfig(own, configFile(own), codeburn, configFile(codeburn));
}
function configFile(path) {
  try {
    return toByteSource((0, import_node_fs.readFileSync)(path));
  } catch (error) {
    const read = () => {
      throw error;
    };
    return isMissing(error) ? void 0 : { size: 1, read };
  }
}

export {
  defaultLocations,
  runExportFolder,
  configPath,
  codeburnConfigPath,
  cacheFolder,
  stateFolder,
  readConfig,
  configFile
};
