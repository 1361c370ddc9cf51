import {
  CallerRunner,
  Engine,
  LOCAL_CALLER
} from "./chunk-QCJSHAMO.js";
import {
  refuseUnknownOptions
} from "./chunk-SKGIFPCM.js";

// js/runner/index.ts
async function createRunner(options = {}) {
  refuseUnknownOptions(options, ["configPath", "command", "log"]);
  return new CallerRunner(await Engine.open(options), LOCAL_CALLER);
}

export {
  createRunner
};
