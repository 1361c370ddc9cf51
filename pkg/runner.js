import {
  createRunner
} from "./chunk-OFY3JCX6.js";
import "./chunk-QCJSHAMO.js";
import "./chunk-GF76G4PJ.js";
import "./chunk-VBUJCCRL.js";
import "./chunk-DHWTGOR3.js";
import "./chunk-KZ4KCJYQ.js";
import "./chunk-RF7MYUGI.js";
import "./chunk-NQCOV7N5.js";
import "./chunk-QCYEQWW7.js";
import "./chunk-C42BSSTL.js";
import "./chunk-7HEH2ZGK.js";
import "./chunk-XFAMUSR3.js";
import "./chunk-3LHPTYOU.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-7SLMQXSC.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-7ND6F224.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createRunner
};
