import {
  Disk,
  FolderScanner
} from "./chunk-6RRHPGFC.js";
import {
  writeAll
} from "./chunk-QM5UJDQX.js";
import "./chunk-3EYBWHZL.js";
import {
  require_node_fs
} from "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import "./chunk-LQR7L53K.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/node/git/git-scan.worker.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var { folders, need, knownConfigs } = JSON.parse((0, import_node_fs.readFileSync)(process.argv[2] ?? "", "utf8"));
var scanner = new FolderScanner(new Disk(), need, () => knownConfigs);
for (const folder of folders) writeAll(1, Buffer.from(`${JSON.stringify(scanner.scan(folder) ?? null)}
`));
