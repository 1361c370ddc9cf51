import {
  createLedger
} from "./chunk-IH4NTAHB.js";
import "./chunk-NCQ2QIXN.js";
import {
  LedgerError
} from "./chunk-D3527JVO.js";
export {
  LedgerError,
  createLedger
};
