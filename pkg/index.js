import {
  createLedger
} from "./chunk-PIBUUODY.js";
import "./chunk-P6PJDUYV.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createLedger
};
