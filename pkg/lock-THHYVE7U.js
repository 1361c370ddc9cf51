import {
  isLocked,
  pidSpace,
  processExists,
  withLock
} from "./chunk-TZ6LHPVZ.js";
import "./chunk-5QF3XYZK.js";
import "./chunk-NPMN2YHT.js";
import "./chunk-3PRE3UGL.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  isLocked,
  pidSpace,
  processExists,
  withLock
};
