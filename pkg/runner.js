import {
  createRunner
} from "./chunk-F7KJMHHO.js";
import "./chunk-26HECW54.js";
import "./chunk-FJ7S7PLE.js";
import "./chunk-VBUJCCRL.js";
import "./chunk-DHWTGOR3.js";
import "./chunk-KZ4KCJYQ.js";
import "./chunk-RF7MYUGI.js";
import "./chunk-WRM3YBU3.js";
import "./chunk-N5XXZ4GU.js";
import "./chunk-FTJQBECC.js";
import "./chunk-7HEH2ZGK.js";
import "./chunk-PYYUNU7U.js";
import "./chunk-RGD5CW3X.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-5NTT3M4U.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-LLNZL7WN.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createRunner
};
