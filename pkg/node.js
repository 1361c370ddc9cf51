import {
  readLedger
} from "./chunk-VLUS7EAF.js";
import "./chunk-N5EKH4FW.js";
import "./chunk-UX7R65MX.js";
import "./chunk-PJYTPOXC.js";
import "./chunk-AIZW6DRI.js";
import {
  defaultLocations
} from "./chunk-DA4YTWAV.js";
import "./chunk-3XKVQPZD.js";
import "./chunk-GLUNJDUE.js";
import "./chunk-IPVTJAEL.js";
import "./chunk-SKGIFPCM.js";
export {
  defaultLocations,
  readLedger
};
