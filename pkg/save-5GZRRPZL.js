import {
  appendToFile,
  makeFolder,
  saveFile,
  syncFile,
  updateFile
} from "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-K25LSUAN.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  appendToFile,
  makeFolder,
  saveFile,
  syncFile,
  updateFile
};
