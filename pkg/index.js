import {
  createLedger
} from "./chunk-PJYTPOXC.js";
import "./chunk-IPVTJAEL.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createLedger
};
