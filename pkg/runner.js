import {
  createRunner
} from "./chunk-KDYDDNP2.js";
import "./chunk-HXM2ASEK.js";
import "./chunk-6T7QRSMS.js";
import "./chunk-IKJYDGIC.js";
import "./chunk-OK74KBJX.js";
import "./chunk-FFJQKTVU.js";
import "./chunk-CA2H54ZO.js";
import "./chunk-AYWDLFSN.js";
import "./chunk-KZ4KCJYQ.js";
import "./chunk-RF7MYUGI.js";
import "./chunk-XTQ3KVO3.js";
import "./chunk-6M4I6ILL.js";
import "./chunk-S6LMWCRQ.js";
import "./chunk-FZ37QNV4.js";
import "./chunk-3XKVQPZD.js";
import "./chunk-7HEH2ZGK.js";
import "./chunk-GLUNJDUE.js";
import "./chunk-C2WTO7XC.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createRunner
};
