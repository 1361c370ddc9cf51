import {
  readLedger
} from "./chunk-2U7AAOO6.js";
import "./chunk-IPC6NOIK.js";
import "./chunk-HLVWRAUY.js";
import "./chunk-IH4NTAHB.js";
import "./chunk-VAZMSZI6.js";
import {
  defaultLocations
} from "./chunk-WAQMMZWG.js";
import "./chunk-D7B6A3JE.js";
import "./chunk-NCQ2QIXN.js";
import "./chunk-D3527JVO.js";
export {
  defaultLocations,
  readLedger
};
