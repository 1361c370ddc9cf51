import {
  createLedger
} from "./chunk-6M4I6ILL.js";
import "./chunk-C2WTO7XC.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createLedger
};
