import {
  readLedger
} from "./chunk-5VVSEI5O.js";
import "./chunk-J4WQTWEX.js";
import "./chunk-PA4OLUYG.js";
import "./chunk-PIBUUODY.js";
import "./chunk-AIZW6DRI.js";
import {
  defaultLocations
} from "./chunk-TLDUYFWI.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-P6PJDUYV.js";
import "./chunk-SKGIFPCM.js";
export {
  defaultLocations,
  readLedger
};
