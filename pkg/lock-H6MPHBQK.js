import {
  isLocked,
  pidSpace,
  processExists,
  withLock
} from "./chunk-GPI2J6GJ.js";
import "./chunk-5QF3XYZK.js";
import "./chunk-NPMN2YHT.js";
import "./chunk-3PRE3UGL.js";
import "./chunk-YATN3AN5.js";
import "./chunk-OU5KUM4U.js";
import "./chunk-INYYH4SG.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  isLocked,
  pidSpace,
  processExists,
  withLock
};
