import {
  codeburnConfigPath,
  configPath,
  devinCacheFolder,
  grantsPath
} from "./chunk-3EYBWHZL.js";
import {
  ACCOUNT_PRICES_NAME,
  isMissing,
  quietly,
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  core_exports
} from "./chunk-4SZ4DRAX.js";
import {
  toByteSource
} from "./chunk-LQR7L53K.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/node/config.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function readConfig() {
  const config = readSettings();
  for (const path of devinCacheFiles(ACCOUNT_PRICES_NAME)) {
    const file = configFile(path);
    if (file) config.addAccountPrices(path, file);
  }
  const grants = configFile(grantsPath());
  if (grants) config.addGrants(grantsPath(), grants);
  return config;
}
function configPaths() {
  return [configPath(), codeburnConfigPath(), grantsPath(), ...devinCacheFiles(ACCOUNT_PRICES_NAME)];
}
function devinCacheFiles(pattern) {
  const folder = devinCacheFolder();
  const names = quietly(() => (0, import_node_fs.readdirSync)(folder)) ?? [];
  return names.filter((name) => pattern.test(name)).map((name) => (0, import_node_path.join)(folder, name));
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
  readConfig,
  configPaths,
  devinCacheFiles,
  readSettings,
  configFile
};
