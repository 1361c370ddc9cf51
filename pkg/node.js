import {
  budgetRefusal
} from "./chunk-ANPRBGNH.js";
import {
  sendAlerts
} from "./chunk-K7AAG7OT.js";
import {
  readLedger,
  watchLedger
} from "./chunk-S5MGIMJP.js";
import "./chunk-6RRHPGFC.js";
import "./chunk-3PRE3UGL.js";
import "./chunk-M6PAMDVK.js";
import "./chunk-3I2CRFPX.js";
import "./chunk-CX4C42XQ.js";
import "./chunk-RMVHISNC.js";
import "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-ZSFDFXKZ.js";
import {
  defaultLocations
} from "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  budgetRefusal,
  defaultLocations,
  readLedger,
  sendAlerts,
  watchLedger
};
