import {
  createLedger
} from "./chunk-3LHPTYOU.js";
import "./chunk-7ND6F224.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createLedger
};
