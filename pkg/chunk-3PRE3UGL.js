import {
  __commonJS
} from "./chunk-JVW46F7G.js";

// builtin:node:timers/promises
var require_promises = __commonJS({
  "builtin:node:timers/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:timers/promises");
  }
});

export {
  require_promises
};
