import {
  appendToFile,
  makeFolder,
  saveFile,
  syncFile,
  updateFile
} from "./chunk-ZYVTDYUQ.js";
import "./chunk-YATN3AN5.js";
import "./chunk-OU5KUM4U.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  appendToFile,
  makeFolder,
  saveFile,
  syncFile,
  updateFile
};
