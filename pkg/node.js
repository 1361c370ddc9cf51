import {
  budgetRefusal
} from "./chunk-OQBJSQ6T.js";
import {
  sendAlerts
} from "./chunk-26E77LWL.js";
import {
  readLedger,
  watchLedger
} from "./chunk-ULT7ZKR6.js";
import "./chunk-25CKMC7M.js";
import "./chunk-3PRE3UGL.js";
import "./chunk-M6PAMDVK.js";
import "./chunk-4YP5ZRXS.js";
import "./chunk-K5DOWEZ4.js";
import "./chunk-RMVHISNC.js";
import "./chunk-745WXDMQ.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-H347RK6D.js";
import {
  defaultLocations
} from "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import "./chunk-SNG75N7I.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  budgetRefusal,
  defaultLocations,
  readLedger,
  sendAlerts,
  watchLedger
};
