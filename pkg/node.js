import {
  readLedger
} from "./chunk-QCYEQWW7.js";
import "./chunk-C42BSSTL.js";
import "./chunk-XFAMUSR3.js";
import "./chunk-3LHPTYOU.js";
import "./chunk-AIZW6DRI.js";
import {
  defaultLocations
} from "./chunk-7SLMQXSC.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-7ND6F224.js";
import "./chunk-SKGIFPCM.js";
export {
  defaultLocations,
  readLedger
};
