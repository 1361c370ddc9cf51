import {
  createRunner
} from "./chunk-SGPQHIC2.js";
import "./chunk-YSHYYMHH.js";
import "./chunk-JKBVWF7L.js";
import "./chunk-MLWMCFRF.js";
import "./chunk-OK74KBJX.js";
import "./chunk-FFJQKTVU.js";
import "./chunk-5B677OAW.js";
import "./chunk-5XPOU7LA.js";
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
