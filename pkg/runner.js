import {
  createRunner
} from "./chunk-CROAHMZH.js";
import "./chunk-3MDTL3FL.js";
import "./chunk-Q3YJQNPI.js";
import "./chunk-VBUJCCRL.js";
import "./chunk-DHWTGOR3.js";
import "./chunk-KZ4KCJYQ.js";
import "./chunk-RF7MYUGI.js";
import "./chunk-ALWL5H3E.js";
import "./chunk-5VVSEI5O.js";
import "./chunk-J4WQTWEX.js";
import "./chunk-7HEH2ZGK.js";
import "./chunk-PA4OLUYG.js";
import "./chunk-PIBUUODY.js";
import "./chunk-AIZW6DRI.js";
import "./chunk-TLDUYFWI.js";
import "./chunk-WIGT4YKX.js";
import "./chunk-P6PJDUYV.js";
import {
  LedgerError
} from "./chunk-SKGIFPCM.js";
export {
  LedgerError,
  createRunner
};
