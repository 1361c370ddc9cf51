import {
  isMissing,
  quietly,
  require_node_fs,
  require_node_os,
  require_node_path
} from "./chunk-D7B6A3JE.js";
import {
  core_exports
} from "./chunk-NCQ2QIXN.js";
import {
  __toESM,
  toByteSource
} from "./chunk-D3527JVO.js";

// js/node/locations.ts
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function thisSystem() {
  return { platform: process.platform, home: (0, import_node_os.homedir)(), env: process.env };
}
function defaultLocations(system = thisSystem()) {
  const { platform, home, env } = system;
  const { join: join2 } = pathRules(system);
  const share = join2(home, ".local", "share");
  const data = platform === "win32" ? env.APPDATA || join2(home, "AppData", "Roaming") : xdgFolder(system, "XDG_DATA_HOME", ".local", "share");
  const override = env.DEVIN_SESSIONS_DIR;
  const locations = [
    ...["cli", "cli-next", "cli-federal"].map((name) => join2(data, "devin", name)),
    ...platform === "win32" ? [] : [join2(data, "cognition", "cli"), join2(share, "cognition", "cli")],
    override && join2(override, "cli"),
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
  const { join: join2 } = pathRules(system);
  const caches = platform === "win32" ? env.LOCALAPPDATA || join2(home, "AppData", "Local") : xdgFolder(system, "XDG_CACHE_HOME", ".cache");
  return join2(caches, "devin", "cli");
}
function cacheFolder(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_CACHE_HOME", ".cache"), "devin-ledger");
}
function stateFolder(system = thisSystem()) {
  return pathRules(system).join(xdgFolder(system, "XDG_STATE_HOME", ".local", "state"), "devin-ledger");
}
function xdgFolder(system, variable, ...underHome) {
  const { isAbsolute, join: join2 } = pathRules(system);
  const value = system.env[variable];
  return value && isAbsolute(value) ? value : join2(system.home, ...underHome);
}
function pathRules({ platform }) {
  return platform === "win32" ? import_node_path.win32 : import_node_path.posix;
}

// js/node/config.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var ACCOUNT_PRICES_NAME = /^model_configs_v\d+\..+\.bin$/;
function readConfig() {
  const [config, folder] = [readSettings(), devinCacheFolder()];
  const names = quietly(() => (0, import_node_fs.readdirSync)(folder)) ?? [];
  for (const path of names.filter((name) => ACCOUNT_PRICES_NAME.test(name)).map((name) => (0, import_node_path2.join)(folder, name))) {
    const file = configFile(path);
    if (file) config.addAccountPrices(path, file);
  }
  return config;
}
function readSettings() {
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
  readSettings,
  configFile
};
