import {
  __commonJS
} from "./chunk-JVW46F7G.js";

// builtin:node:fs/promises
var require_promises = __commonJS({
  "builtin:node:fs/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:fs/promises");
  }
});

export {
  require_promises
};
