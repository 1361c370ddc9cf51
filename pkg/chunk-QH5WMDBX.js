import {
  CallerRunner,
  Engine,
  LOCAL_CALLER
} from "./chunk-E7EUD3NF.js";
import {
  refuseUnknownOptions
} from "./chunk-D3527JVO.js";

// js/runner/index.ts
async function createRunner(options = {}) {
  refuseUnknownOptions(options, ["configPath", "command", "log"]);
  return new CallerRunner(await Engine.open(options), LOCAL_CALLER);
}

export {
  createRunner
};
