import {
  createRunner
} from "./chunk-TWWQGPGT.js";
import "./chunk-GHG3TXNU.js";
import "./chunk-5Y5VP2KZ.js";
import "./chunk-MLWMCFRF.js";
import "./chunk-OK74KBJX.js";
import "./chunk-FFJQKTVU.js";
import "./chunk-VLUS7EAF.js";
import "./chunk-N5EKH4FW.js";
import "./chunk-KZ4KCJYQ.js";
import "./chunk-RF7MYUGI.js";
import "./chunk-UX7R65MX.js";
import "./chunk-PJYTPOXC.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-DA4YTWAV.js";
import "./chunk-3XKVQPZD.js";
import "./chunk-7HEH2ZGK.js";
import "./chunk-GLUNJDUE.js";
import "./chunk-IPVTJAEL.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createRunner
};
