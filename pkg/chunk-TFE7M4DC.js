import {
  __commonJS
} from "./chunk-JVW46F7G.js";

// builtin:node:events
var require_node_events = __commonJS({
  "builtin:node:events"(exports, module) {
    module.exports = process.getBuiltinModule("node:events");
  }
});

export {
  require_node_events
};
