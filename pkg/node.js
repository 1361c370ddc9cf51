import {
  readLedger
} from "./chunk-N5XXZ4GU.js";
import "./chunk-FTJQBECC.js";
import "./chunk-PYYUNU7U.js";
import "./chunk-RGD5CW3X.js";
import "./chunk-AIZW6DRI.js";
import {
  defaultLocations
} from "./chunk-5NTT3M4U.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-LLNZL7WN.js";
import "./chunk-SKGIFPCM.js";
export {
  defaultLocations,
  readLedger
};
