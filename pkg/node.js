import {
  readLedger
} from "./chunk-CA2H54ZO.js";
import "./chunk-AYWDLFSN.js";
import "./chunk-XTQ3KVO3.js";
import "./chunk-6M4I6ILL.js";
import "./chunk-S6LMWCRQ.js";
import {
  defaultLocations
} from "./chunk-FZ37QNV4.js";
import "./chunk-3XKVQPZD.js";
import "./chunk-GLUNJDUE.js";
import "./chunk-C2WTO7XC.js";
import "./chunk-SKGIFPCM.js";
export {
  defaultLocations,
  readLedger
};
