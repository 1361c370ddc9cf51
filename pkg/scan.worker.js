import {
  require_node_worker_threads
} from "./chunk-7HEH2ZGK.js";
import {
  DatabaseOnDisk
} from "./chunk-GLUNJDUE.js";
import {
  core_exports
} from "./chunk-IPVTJAEL.js";
import {
  __toESM
} from "./chunk-SKGIFPCM.js";

// js/node/scan.worker.ts
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var { path, module, port } = import_node_worker_threads.workerData;
core_exports.initSync({ module });
var bytesRead = 0;
var database = new DatabaseOnDisk(path, (bytes) => {
  bytesRead += bytes;
});
core_exports.readFromTheEnd(path, database, (stretch) => {
  port.postMessage({ stretch, bytesRead }, [stretch.buffer]);
  bytesRead = 0;
});
database.close();
