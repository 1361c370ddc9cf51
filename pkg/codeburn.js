import {
  configFile
} from "./chunk-ZSFDFXKZ.js";
import {
  codeburnConfigPath
} from "./chunk-3EYBWHZL.js";
import {
  DATABASE_NAME,
  DatabaseOnDisk,
  closing,
  openFile,
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  callCore,
  core_exports,
  freeing,
  loadCore
} from "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/codeburn.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function createDevinProvider(cliDir = (0, import_node_path.join)((0, import_node_os.homedir)(), ".local", "share", "devin", "cli")) {
  async function ask(question) {
    await loadCore();
    const path = codeburnConfigPath();
    try {
      return freeing(
        new core_exports.CoreConfig("", void 0, path, configFile(path)),
        (config) => closing(
          new DatabaseOnDisk((0, import_node_path.join)(cliDir, DATABASE_NAME)),
          (database) => callCore(() => question(config, database))
        )
      );
    } catch (error) {
      if (error instanceof Error && "errno" in error) return [];
      throw error;
    }
  }
  function transcriptPaths() {
    const folder = (0, import_node_path.join)(cliDir, "transcripts");
    const entries = (0, import_node_fs.readdirSync)(folder, { withFileTypes: true });
    const files = entries.filter((entry) => entry.name.endsWith(".json") && (entry.isFile() || entry.isSymbolicLink()));
    return files.map(({ name }) => (0, import_node_path.join)(folder, name)).sort();
  }
  return {
    name: "devin",
    displayName: "Devin",
    modelDisplayName: (model) => model,
    toolDisplayName: (tool) => tool,
    discoverSessions: () => ask((config, database) => core_exports.codeburnSources(config, transcriptPaths(), database)),
    createSessionParser: ({ path, project }, seenKeys) => ({
      async *parse() {
        const turns = await ask(
          (config, database) => closing(openFile(path), (file) => core_exports.codeburnCalls(config, path, project, file, database))
        );
        for (const { userMessage, calls } of turns) {
          for (const call of calls) {
            if (seenKeys.has(call.deduplicationKey)) continue;
            seenKeys.add(call.deduplicationKey);
            yield { ...call, userMessage };
          }
        }
      }
    })
  };
}
export {
  createDevinProvider
};
