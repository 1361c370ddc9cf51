import {
  createLedger
} from "./chunk-RGD5CW3X.js";
import "./chunk-LLNZL7WN.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createLedger
};
