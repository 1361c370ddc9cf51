import {
  createRunner
} from "./chunk-QH5WMDBX.js";
import "./chunk-E7EUD3NF.js";
import "./chunk-CS3P2BK7.js";
import "./chunk-SM7POY5C.js";
import "./chunk-ZTGBME6C.js";
import "./chunk-A6S4N7PB.js";
import "./chunk-4GZDENXW.js";
import "./chunk-XKED3R5L.js";
import "./chunk-2U7AAOO6.js";
import "./chunk-IPC6NOIK.js";
import "./chunk-YZIDUG3G.js";
import "./chunk-HLVWRAUY.js";
import "./chunk-IH4NTAHB.js";
import "./chunk-VAZMSZI6.js";
import "./chunk-WAQMMZWG.js";
import "./chunk-D7B6A3JE.js";
import "./chunk-NCQ2QIXN.js";
import {
  LedgerError
} from "./chunk-D3527JVO.js";
export {
  LedgerError,
  createRunner
};
